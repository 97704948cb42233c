#pragma once

#include <QDeadlineTimer>
#include <QSet>
#include <QString>

namespace cue::standin {

/// Decides which pages may connect: those from loopback, and those that the user has allowed.
class OriginPolicy
{
public:
    /// \a text as a browser writes an origin, or an empty string if it is none.
    static QString normalised(const QString &text);
    /// Whether a Host header names this machine. Any other name that leads here is DNS rebinding.
    static bool isLoopbackHost(const QString &header);

    /// Returns false if \a origin is not one.
    bool allow(const QString &origin);
    /// \a origin is normalised.
    bool allows(const QString &origin) const;
    /// Whether to tell the user that \a origin was turned away. Each origin is reported once a
    /// minute, and only a few are, so that a page cannot flood the user.
    bool shouldReport(const QString &origin);

private:
    QSet<QString> m_allowed;
    QSet<QString> m_reported;
    QDeadlineTimer m_forgetReported;
};

} // namespace cue::standin
