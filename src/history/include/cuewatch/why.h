#pragma once

#include <cuewatch/runrecord.h>

namespace cue {

/// What a task is waiting for.
struct Why
{
    /// Where several hold, the first of these is given.
    enum class Kind : quint8 {
        Nothing, ///< It is running or has ended.
        Caller,  ///< Someone outside decides on the retry, as a watched page does.
        Backoff,
        Init,
        InitFailed,
        Pause,
        Key,
        Breaker,
        BreakerTrial, ///< Another task is trying alone.
        Slot,
        Gap,
        Turn, ///< Nothing holds it back, so it is about to start.
    };

    Kind kind = Kind::Nothing;
    /// When a backoff, a cool-down or the gap ends, or a running attempt times out.
    Time until = notYet;
    TaskId behind; ///< The task that holds the key.
};

/// Works out what \a task of \a run is waiting for at the time \a now.
Why whyOf(const RunRecord &run, const RecordedTask &task, Time now);

} // namespace cue
