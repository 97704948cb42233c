#pragma once

#include <cuewatch/attempt.h>
#include <cuewatch/taskoptions.h>

#include <memory>

namespace cue {

class TaskQueue;
struct TaskProgressed;

/// How a task ended.
struct Ending
{
    TaskState state = TaskState::Succeeded;
    DropReason reason = DropReason::None;
    Answer answer{}; ///< The success, or the last failure with its outcome.
    bool isTeardown =
        false; ///< It was cancelled because its queue or its owner is being destroyed.
};

/// All that it takes to submit a task again. The queue keeps none for an ended task.
class Recipe
{
public:
    Recipe() = default;
    virtual ~Recipe() = default;
    Q_DISABLE_COPY_MOVE(Recipe)

    /// Submits a copy that is linked to \a original. \a self owns this recipe.
    virtual TaskId resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue,
                            TaskId original) = 0;
};

/// The work of one task. TaskQueue::post() and submit() make jobs. Derive from this only for a new
/// kind of task, and submit it through a QueueExtension. All calls come on the queue's thread.
class Job : public Recipe
{
public:
    /// Set by the queue on submission.
    const std::shared_ptr<const TaskOptions> &options() const { return m_options; }

    /// Starts an attempt. It may call anything, and what it throws fails the attempt.
    virtual void start(Attempt attempt) = 0;
    /// The work's progress has changed. It must not run any user's code.
    virtual void progressed(const TaskProgressed & /*progress*/) {}
    /// Called once, after the task has ended and before taskEnded(). It may call anything.
    virtual void settle(Ending && /*ending*/) {}

    /// \name Bookkeeping
    /// These are called in the middle of a change, and may only use QueueExtension::report().
    ///@{
    /// The job has become the task \a id.
    virtual void accepted(TaskId /*id*/) {}
    /// Whether nobody waits for the task any more. It is then cancelled in place of an attempt.
    virtual bool isCancelled() const { return false; }
    /// The failures before this task that its backoff goes on from. With any, it starts in backoff.
    virtual int earlierFailures() const { return 0; }
    /// The keys that a retry no longer needs.
    virtual QStringList finishedKeys() const { return {}; }
    /// The task has ended. settle() follows when the change is complete.
    virtual void ended(const Ending & /*ending*/) {}
    /// What watchers keep in order to retry the task; by default the job itself.
    virtual std::shared_ptr<Recipe> recipe(const std::shared_ptr<Job> &self) const { return self; }
    ///@}

    /// Submits a task that starts this job's work again.
    TaskId resubmit(const std::shared_ptr<Recipe> &self, TaskQueue &queue,
                    TaskId original) override;

private:
    friend class Scheduler;
    std::shared_ptr<const TaskOptions> m_options;
};

} // namespace cue
