#pragma once

#include <cuewatch/events.h>

#include <QHash>
#include <QMap>

namespace cue {

/// Everything about a run, at one moment, that does not belong to a task.
struct Conditions
{
    /// No more keys than this are kept, so that a source with ever-new keys cannot fill memory.
    static constexpr qsizetype maxKeys = 4096;

    std::optional<GateChanged> gate; ///< Nothing if the source has no gate.
    QueueChanged queue;
    LayoutChanged layout;
    /// Leaves out keys that hold and want nothing, and those that a new layout did away with.
    QMap<QString, KeyChanged> keys;

    /// Whether the gate, if there is one, lets tasks start.
    bool isOpen() const { return !gate || gate->state == GateState::Open; }
    /// Takes in \a event, unless it is about a task.
    void apply(const Event &event);
    /// Events that lead to these conditions.
    std::vector<Event> toEvents() const;
};

/// The present Conditions and the changes that led to them.
class ConditionsLog
{
public:
    const Conditions &present() const { return m_present; }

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
    bool m_isComplete = true;
};

} // namespace cue
