#include "taskjob.h"

#include "scheduler.h"

#include <cuewatch/queueextension.h>

namespace cue {

TaskId Job::resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue, TaskId original)
{
    auto copy = std::make_shared<TaskJob>(queue, std::static_pointer_cast<Job>(self), std::nullopt,
                                          nullptr);
    return QueueExtension(queue).enqueue(std::move(copy), *m_options, original);
}

std::shared_ptr<TaskJob> TaskJob::copy(TaskQueue &queue,
                                       std::shared_ptr<detail::TaskFuturesBase> futures) const
{
    return std::make_shared<TaskJob>(queue, m_work, m_owner, std::move(futures));
}

TaskId TaskJob::resubmit(const std::shared_ptr<Recipe> & /*self*/, TaskQueue &queue,
                         TaskId original)
{
    return isOwnerGone() ? TaskId()
                         : QueueExtension(queue).enqueue(copy(queue, {}), *options(), original);
}

void TaskJob::accepted(TaskId id)
{
    if (!m_owner || isOwnerGone())
        return;
    const QObject *owner = *m_owner;
    m_ownerWatch = QObject::connect(owner, &QObject::destroyed, &m_queue, [=, queue = &m_queue] {
        // The owner's slots are still connected, and would hear of the cancellation.
        QObject::disconnect(queue, nullptr, owner, nullptr);
        Scheduler &scheduler = *queue->m_scheduler;
        const Scheduler::Change change(scheduler);
        if (TaskRecord *task = scheduler.find(id))
            scheduler.cancel(*task, true);
    });
}

bool TaskJob::isCancelled() const
{
    return isOwnerGone() || (m_futures && m_futures->isCancelled());
}

void TaskJob::progressed(const TaskProgressed &progress)
{
    if (m_futures)
        m_futures->setProgress(progress);
}

void TaskJob::ended(const Ending & /*ending*/)
{
    if (m_futures)
        m_futures->markAsEnded();
    if (m_ownerWatch)
        QObject::disconnect(m_ownerWatch);
}

void TaskJob::settle(Ending &&ending)
{
    // The handlers of an owner that is being destroyed would use members that are gone.
    const auto runsHandlers = [this, isTeardown = ending.isTeardown] {
        return !m_owner || !(isTeardown || isOwnerGone());
    };
    // A result that no handler will get is left untaken, so that it is cleaned up.
    if (ending.state == TaskState::Succeeded && !runsHandlers())
        ending = {TaskState::Cancelled, DropReason::None, {Outcome::Aborted}};
    if (const auto futures = std::exchange(m_futures, {}))
        futures->settle(std::move(ending), runsHandlers);
}

} // namespace cue
