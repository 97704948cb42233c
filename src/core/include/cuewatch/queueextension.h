#pragma once

#include <cuewatch/taskqueue.h>

namespace cue {

/// Stands between a queue and the work of its tasks, in order to inject faults.
class AttemptInterceptor
{
public:
    /// Returns true if it takes over the attempt. It must then answer \a attempt or start \a job,
    /// but must not start it once the attempt is aborted. It may call anything.
    virtual bool intercept(TaskId task, const std::shared_ptr<Job> &job,
                           const Attempt &attempt) = 0;

protected:
    ~AttemptInterceptor() = default;
};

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
    /// Has the observers report what snapshot() lacks, such as the windows of a Wall.
    void announce() const;
    /// A queue has one interceptor at most. Set null before it goes, unless the queue goes first.
    void setInterceptor(AttemptInterceptor *interceptor) const;
    AttemptInterceptor *interceptor() const;

private:
    TaskQueue &m_queue;
};

} // namespace cue
