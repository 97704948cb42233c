#pragma once

#include "rundata.h"

namespace cue {

/// Turns a run back into its events, in order of time. Within one instant the conditions come
/// first, and then the tasks by number.
class RunReplayer
{
public:
    explicit RunReplayer(const RunData &run);

    /// See RunRecord::replay().
    void replay(const std::function<bool(const Event &, double)> &sink) const;

private:
    /// Says where the run stores an event of a task. It is a fifth of the size of the event.
    struct EventRef
    {
        enum class Kind : quint8 { Submission, Entry, AttemptEnd, RetryAtOnce, Progress, End };

        Time at{};
        quint32 place = 0;
        quint32 entry = noIndex;
        Kind kind = Kind::Entry;
    };

    void addEventsOf(const RecordedTask &task);
    Event eventOf(const EventRef &ref) const;

    const RunData &m_run;
    std::vector<EventRef> m_events; ///< Sorted by time.
};

} // namespace cue
