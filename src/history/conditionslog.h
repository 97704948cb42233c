#pragma once

#include <cuewatch/conditions.h>
#include <cuewatch/outage.h>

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
    void append(const Event &event, qint64 serial, qsizetype capacity);
    /// Forgets the changes after \a moment.
    void rewind(Moment moment);
    /// Gives \a sink the events that lead to the present, in order.
    void replay(const std::function<void(const Event &)> &sink) const;

    /// Events that lead to the conditions before the first change that is kept.
    std::vector<Event> evictedAsEvents() const;
    /// The changes that are kept, oldest first.
    quint32 size() const;
    Moment momentAt(quint32 index) const;
    Event eventAt(quint32 index) const;
    /// See RunRecord::outages().
    QList<Outage> outages() const;

private:
    /// A KeyChanged as four indexes into its page's texts, or an index into the other events.
    struct Change
    {
        Moment moment;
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
    QList<std::pair<Moment, GateChanged>> m_gateChanges; ///< Those in the pages, to find outages.
    QHash<QString, quint16> m_textIndexes;               ///< Of the last page.
    qint64 m_evictedCount = 0;
};

} // namespace cue
