#pragma once

#include <cuewatch/detail/taskfutures.h>

namespace cue {

/// The handle to a task from TaskQueue::submit(). Dropping it does not affect the task.
template<typename T>
class Task
{
public:
    /// A handle to no task.
    Task() = default;

    TaskId id() const { return m_id; }
    /// A future that shows the work's progress, and finishes when the task ends: with its result,
    /// or with a TaskError that tells which end it was. Each call gives a future of its own, so
    /// each can have its own handlers; only a result that cannot be copied has just one.
    ///
    /// Once any of them is cancelled, the task starts no further attempt. To end it at once, use
    /// TaskQueue::cancel(). The task remembers each future until it ends, so keep the one that you
    /// poll, and do not ask for a new one each time.
    QFuture<T> future() const { return m_futures ? m_futures->future() : QFuture<T>(); }

private:
    friend class TaskQueue;

    TaskId m_id;
    std::shared_ptr<detail::TaskFutures<T>> m_futures;
    std::shared_ptr<Job> m_job;
};

} // namespace cue
