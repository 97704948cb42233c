#pragma once

#include <cuewatch/attempt.h>
#include <cuewatch/taskoptions.h>

#include <memory>

namespace cue {

class TaskQueue;

/// How a task ended.
struct Ending
{
    TaskState state = TaskState::Succeeded;
    DropReason reason = DropReason::None;
    Answer answer{}; ///< The success, or the last failure with its outcome.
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

/// The work of one task. TaskQueue::post() and submit() make jobs; derive from this only for a new
/// kind of task. All calls come on the queue's thread.
class Job : public Recipe
{
public:
    /// Set by the queue on submission.
    const std::shared_ptr<const TaskOptions> &options() const { return m_options; }

    /// Starts an attempt. It may call anything, and what it throws fails the attempt.
    virtual void start(Attempt attempt) = 0;
    /// Called once, after the task has ended and before taskEnded(). It may call anything.
    virtual void settle(Ending && /*ending*/) {}

    /// \name Bookkeeping
    /// These are called in the middle of a change, and may only use TaskQueue::report().
    ///@{
    virtual void accepted(TaskId /*id*/) {}
    /// The keys that a retry no longer needs.
    virtual QStringList finishedKeys() const { return {}; }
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
