#pragma once

#include <cuewatch/conditions.h>

#include <QHash>

#include <functional>

namespace cue {

/// The present Conditions and the changes that led to them.
class ConditionsLog
{
public:
    const Conditions &present() const { return m_present; }
    /// How many old changes it has forgotten.
    qint64 evictedCount() const { return m_evictedCount; }

    /// Adds a change, and forgets old ones once there are well over \a capacity. Zero: keeps all.
    void append(const Event &event, qsizetype capacity);
    /// Forgets the changes after \a time.
    void rewind(Time time);
    /// Gives \a sink the events that lead to the present, in order.
    void replay(const std::function<void(const Event &)> &sink) const;

private:
    /// A KeyChanged as four indexes into its page's texts, or an index into the other events.
    struct Change
    {
        Time at{};
        quint16 key = 0, actual = 0, wanted = 0, fault = 0;
    };
    struct Page
    {
        Conditions before;
        QList<Change> changes;
        QStringList texts;
        QList<Event> others;

        Event event(const Change &change) const;
    };

    Conditions m_present;
    QList<Page> m_pages;
    QHash<QString, quint16> m_textIndexes; ///< Of the last page.
    qint64 m_evictedCount = 0;
};

} // namespace cue
