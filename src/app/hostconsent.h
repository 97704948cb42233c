#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

namespace cue {

struct Settings;

/// Remembers, for each scenario file, which servers a person has let it contact and which variables
/// it may send there. A file from someone else could name any server.
class HostConsent
{
    Q_DECLARE_TR_FUNCTIONS(cue::HostConsent)

public:
    HostConsent(const QString &path, const Settings &settings);

    /// Whether all that the file asks for has been allowed.
    bool isGiven() const;
    void give() const;
    /// For people: a line for each server, with the variables that go there.
    QStringList describe() const;

private:
    QString m_settingsKey;
    QMap<QString, QStringList> m_variablesByServer;
    QStringList m_requests; // One for each server, variable and accepted certificate.
};

} // namespace cue
