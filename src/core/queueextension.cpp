#include "scheduler.h"

#include <cuewatch/queueextension.h>

namespace cue {

TaskId QueueExtension::enqueue(std::shared_ptr<Job> job, const TaskOptions &options,
                               TaskId copyOf) const
{
    return m_queue.enqueue(std::move(job), options, copyOf);
}

TaskId QueueExtension::enqueueEnded(std::shared_ptr<Job> job, const TaskOptions &options,
                                    Answer answer, TaskId copyOf) const
{
    const Scheduler::Change change(*m_queue.m_scheduler);
    return m_queue.m_scheduler->enqueueEnded(std::move(job), options, std::move(answer), copyOf);
}

TaskId QueueExtension::retry(TaskId id, const std::shared_ptr<Recipe> &recipe) const
{
    if (!m_queue.m_scheduler->isOwnId(id))
        return {};
    if (m_queue.state(id))
        return m_queue.retry(id) ? id : TaskId();
    return recipe ? recipe->resubmit(recipe, m_queue, id) : TaskId();
}

void QueueExtension::releaseFinishedKeys(TaskId id) const
{
    Scheduler &scheduler = *m_queue.m_scheduler;
    const Scheduler::Change change(scheduler);
    if (TaskRecord *task = scheduler.find(id); task && task->state == TaskState::Retrying)
        scheduler.releaseFinishedKeys(*task);
}

void QueueExtension::report(Event event) const
{
    const Scheduler::Change change(*m_queue.m_scheduler);
    m_queue.m_scheduler->report(std::move(event));
}

void QueueExtension::batch(const std::function<void()> &changes) const
{
    const Scheduler::Change change(*m_queue.m_scheduler);
    changes();
}

EventKinds QueueExtension::wantedEvents() const
{
    return m_queue.m_scheduler->outbox().wanted();
}

void QueueExtension::announce() const
{
    const Scheduler::Change change(*m_queue.m_scheduler);
    m_queue.m_scheduler->outbox().announce();
}

void QueueExtension::setInterceptor(AttemptInterceptor *interceptor) const
{
    m_queue.m_scheduler->settings().interceptor = interceptor;
}

AttemptInterceptor *QueueExtension::interceptor() const
{
    return m_queue.m_scheduler->settings().interceptor;
}

} // namespace cue
