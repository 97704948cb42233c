#pragma once

#include "intrusivelist.h"
#include "poolallocator.h"

#include <cuewatch/job.h>

#include <map>

namespace cue {

class QueuedAttempt;
struct TaskKeys;
struct TaskRecord;

/// Tasks by the time at which something is due for them. Equal times keep their order of arrival.
using TimerMap = std::multimap<Time, TaskRecord *, std::less<>,
                               PoolAllocator<std::pair<const Time, TaskRecord *>>>;

/// All that the queue holds of an unfinished task.
struct TaskRecord
{
    explicit TaskRecord(qint64 number) : number(number) {}

    const TaskOptions &options() const { return *job->options(); }

    std::shared_ptr<Job> job;
    std::shared_ptr<QueuedAttempt> attempt; ///< Set while it runs.
    qint64 number;
    Time deadline = Time::max();
    Links<TaskRecord> inState; ///< Among the tasks of its state.
    int attempts = 0;
    TaskState state = TaskState::Queued;
    bool isInBackoff : 1 = false;
    bool isTrial : 1 = false; ///< Its attempt started while its breaker was half open.

    // Kept by ReadyQueue.
    enum class Readiness : quint8 { NotReady, InSequence, OutOfSequence };
    Readiness readiness = Readiness::NotReady;

    // Kept by TimerQueue.
    bool hasTimer = false;
    TimerMap::iterator timer;

    Links<TaskRecord> inSequence; ///< Kept by ReadyQueue.
    TaskKeys *keys = nullptr;     ///< Kept by KeyTable. Null for a task without keys.

    // Kept by QueueOrder.
    Links<TaskRecord> inOrder;
    qint64 priority = 0; ///< That of its options, unless it has jumped.
    qint64 label = 0;    ///< Rises along the tasks of one priority.
};

/// Compares tasks by their place in the queue.
struct ByPlace
{
    bool operator()(const TaskRecord *a, const TaskRecord *b) const
    {
        return a->priority != b->priority ? a->priority > b->priority : a->label < b->label;
    }
};

/// Whichever of two tasks comes first by \a isBefore. Either may be null.
template<typename Order>
TaskRecord *firstOf(TaskRecord *a, TaskRecord *b, Order isBefore)
{
    return !b || (a && isBefore(a, b)) ? a : b;
}

} // namespace cue
