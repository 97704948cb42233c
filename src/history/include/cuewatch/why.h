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
        RetryAfter, ///< The error asked for a longer wait than the backoff.
        Init,
        InitFailed,
        Pause,
        Key,
        HeldKey,      ///< Work that was given up on holds the key, because it has not returned.
        Breaker,      ///< That of its group, or else that of the tasks without one.
        BreakerTrial, ///< Another task is trying alone.
        GroupSlot,    ///< Its group runs as many attempts as the group limit allows.
        Slot,
        HeldSlot, ///< No slot is free, and work that has not returned holds some.
        Gap,
        Turn, ///< Nothing holds it back, so it is about to start.
    };

    Kind kind = Kind::Nothing;
    /// When a backoff, a cool-down or the gap ends, or a running attempt times out.
    Time until = notYet;
    TaskId behind;          ///< The task that holds the key.
    QString group{};        ///< The group whose breaker or limit it waits for, if it has one.
    Time deadline = notYet; ///< When it fails, if it has not ended by then.

    /// Whether words for this change as time passes.
    bool hasCountdown() const { return until != notYet || deadline != notYet; }
};

/// Works out what \a task of \a run is waiting for at the time \a now.
Why whyOf(const RunRecord &run, const RecordedTask &task, Time now);

} // namespace cue
