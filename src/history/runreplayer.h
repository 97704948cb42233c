#pragma once

#include "rundata.h"

namespace cue {

/// Turns a run back into its events, in order of time.
///
/// No task has an event before its submission. So the replayer reads the tasks a few at a time,
/// and sorts only the events of those that overlap.
class RunReplayer
{
public:
    explicit RunReplayer(const RunData &run) : m_run(run) {}

    /// See RunRecord::replay().
    void replay(const std::function<bool(const Event &, double)> &sink);

private:
    /// Says where the run stores an event. It is a fifth of the size of the event.
    struct EventRef
    {
        enum class Kind : quint8 { Submission, Entry, AttemptEnd, RetryAtOnce, End };

        Time at{};
        quint32 place = 0;
        quint32 entry = noIndex;
        Kind kind = Kind::Entry;
    };

    /// The next event of a task, if it comes before \a time.
    std::optional<Event> takeBefore(Time time);
    void readMoreTasks();
    void addEventsOf(const RecordedTask &task);
    Event eventOf(const EventRef &ref) const;
    double share() const;

    const RunData &m_run;
    quint32 m_position = 0;          ///< Of the next task to read, in the run's order.
    std::vector<EventRef> m_pending; ///< Sorted by time. Those before m_next have been taken.
    size_t m_next = 0;
    qint64 m_taken = 0;
    Time m_completeUntil = Time::min(); ///< No unread task has an event before this.
};

} // namespace cue
