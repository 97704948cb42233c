#pragma once

#include <cuewatch/taskqueue.h>

namespace cue {

/// Runs the work of another job for a task that has futures or an owner, or that is a copy. Once
/// the task has ended it holds the work alone, so a watcher that keeps it keeps no result.
class TaskJob final : public Job
{
public:
    TaskJob(TaskQueue &queue, std::shared_ptr<Job> work, detail::Owner owner,
            std::shared_ptr<detail::TaskFuturesBase> futures)
        : m_queue(queue), m_work(std::move(work)), m_owner(std::move(owner)),
          m_futures(std::move(futures))
    {}

    /// A new job with the same work and owner.
    std::shared_ptr<TaskJob> copy(TaskQueue &queue,
                                  std::shared_ptr<detail::TaskFuturesBase> futures) const;

    void start(Attempt attempt) override { m_work->start(std::move(attempt)); }
    void progressed(const TaskProgressed &progress) override;
    void settle(Ending &&ending) override;
    void accepted(TaskId id) override;
    bool isCancelled() const override;
    void ended(const Ending &ending) override;
    TaskId resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue,
                    TaskId original) override;

private:
    bool isOwnerGone() const { return m_owner && m_owner->isNull(); }

    TaskQueue &m_queue; ///< It is only used until the task has ended.
    std::shared_ptr<Job> m_work;
    detail::Owner m_owner;
    std::shared_ptr<detail::TaskFuturesBase> m_futures;
    QMetaObject::Connection m_ownerWatch;
};

} // namespace cue
