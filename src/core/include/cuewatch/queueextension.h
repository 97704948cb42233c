#pragma once

#include <cuewatch/taskqueue.h>

namespace cue {

/// The calls on a queue that only a new kind of task or a watcher needs, as Wall and History do.
/// Make one where it is used. It is for the queue's own thread alone.
class QueueExtension
{
public:
    explicit QueueExtension(TaskQueue &queue) : m_queue(queue) {}

    /// Submits a job, which must be new.
    TaskId enqueue(std::shared_ptr<Job> job, const TaskOptions &options, TaskId copyOf = {}) const;
    /// Submits a job that ends at once as \a answer says, with no attempt.
    TaskId enqueueEnded(std::shared_ptr<Job> job, const TaskOptions &options, Answer answer,
                        TaskId copyOf = {}) const;
    /// Ends the backoff of an unfinished task, or submits a linked copy of an ended one from the
    /// recipe in its TaskSubmitted. Returns the task that will run, or an invalid id.
    TaskId retry(TaskId id, const std::shared_ptr<Recipe> &recipe) const;
    /// Gives up the Job::finishedKeys() of a task that is between attempts.
    void releaseFinishedKeys(TaskId id) const;
    /// Sends \a event through happened(), in order with the queue's own.
    void report(Event event) const;
    /// Makes the calls in \a changes one change: their signals come when it has returned.
    void batch(const std::function<void()> &changes) const;
    /// The kinds that an observer or a signal's receiver may hear. Others need not be reported.
    EventKinds wantedEvents() const;

private:
    TaskQueue &m_queue;
};

} // namespace cue
