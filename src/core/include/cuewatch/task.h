#pragma once

#include <cuewatch/job.h>

#include <QFuture>

namespace cue {

/// The handle to a task from TaskQueue::submit(). Dropping it does not affect the task.
template<typename T>
class Task
{
public:
    Task() = default;

    TaskId id() const { return m_id; }
    /// Finishes when the task ends: with its result, or with a TaskError that tells which end it
    /// was. Cancelling this future does not cancel the task; TaskQueue::cancel() does.
    QFuture<T> future() const { return m_future; }

private:
    friend class TaskQueue;
    Task(TaskId id, QFuture<T> future, std::shared_ptr<Job> work)
        : m_id(id), m_future(std::move(future)), m_work(std::move(work))
    {}

    TaskId m_id;
    QFuture<T> m_future;
    std::shared_ptr<Job> m_work;
};

} // namespace cue
