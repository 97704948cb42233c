#pragma once

#include <cuewatch/types.h>

namespace cue {

/// A command for a queue on another thread, or in another program.
struct QueueCommand
{
    /// Restore takes back what Pause, Resume and Limit have changed.
    enum class Kind : quint8 {
        Cancel,
        Retry,
        Jump,
        Touch,
        Clear,
        Pause,
        Resume,
        Limit,
        Init,
        Restore
    };

    Kind kind = Kind::Cancel;
    TaskId task{};
    TaskId before{}; ///< For Jump. Invalid: ahead of every other task.
    int limit = 0;
    QString queue{}; ///< For the kinds that name no task. Empty: every queue.

    bool namesTask() const { return kind <= Kind::Touch; }
};

} // namespace cue
