#pragma once

#include <cuewatch/eventkinds.h>
#include <cuewatch/eventsource.h>
#include <cuewatch/recycler.h>
#include <cuewatch/task.h>
#include <cuewatch/work.h>

namespace cue {

class Gate;
class Scheduler;

/// Which task a full queue drops.
enum class Overflow : quint8 { DropOldest, Reject };

/// Runs tasks in order, a limited number at a time, with time-outs and retries.
///
/// Call it on its own thread only; work may answer from any. Signals come after a change is
/// complete and in the order of the changes, and a change made by a handler is signalled after that
/// handler returns. Handlers, continuations and work may call anything, and may delete the queue.
class TaskQueue : public EventSource
{
    Q_OBJECT
    Q_PROPERTY(int limit READ limit WRITE setLimit NOTIFY queueChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY queueChanged)

public:
    /// A queue on real time, with a limit of 1. It needs a running event loop.
    explicit TaskQueue(QObject *parent = nullptr);
    /// A queue on \a clock, which must outlive it.
    explicit TaskQueue(Clock &clock, QObject *parent = nullptr);
    /// Cancels every unfinished task and settles its future, without signals. What continuations
    /// submit meanwhile is cancelled in turn, so they must not submit again after a cancellation.
    ~TaskQueue() override;

    /// Submits callback-style work, `void(Attempt)`, which is called once for each attempt and
    /// never inside this call.
    template<std::invocable<Attempt> Work>
    TaskId post(Work work, const TaskOptions &options = {})
    {
        return enqueue(detail::makeRecycled<detail::CallbackJob<Work>>(std::move(work)), options);
    }

    /// Submits work that returns a new QFuture for each attempt, and may take an AbortToken.
    template<typename Work>
    Task<detail::ResultOf<Work>> submit(Work work, const TaskOptions &options = {})
    {
        auto job = detail::makeRecycled<detail::FutureJob<Work>>(std::move(work));
        const TaskId id = enqueue(job, options);
        return {id, job->future(), job};
    }

    /// \name Commands
    /// Each returns false, and does nothing, where the task's state rules it out.
    ///@{
    /// Ends a task at once, and frees its slot and keys.
    bool cancel(TaskId id);
    /// Moves a task ahead of every other. Its keys still hold.
    bool jump(TaskId id);
    /// Moves a task directly before \a before.
    bool jump(TaskId id, TaskId before);
    /// Restarts a queued task's time to live, and makes it the last to be dropped for overflow.
    bool touch(TaskId id);
    /// Ends a task's backoff now.
    bool retry(TaskId id);
    ///@}

    /// Ends the backoff of an unfinished task, or submits a linked copy of an ended one from the
    /// recipe in its TaskSubmitted. Returns the task that will run, or an invalid id.
    TaskId retry(TaskId id, const std::shared_ptr<Recipe> &recipe);

    /// The same for a handle. Returns the handle of the copy, or \a task if it has not ended.
    template<typename T>
    Task<T> retry(const Task<T> &task)
    {
        if (!task.m_work || state(task.id())) {
            retry(task.id());
            return task;
        }
        auto job = std::make_shared<detail::RepeatedJob<T>>(task.m_work);
        const TaskId id = enqueue(job, *task.m_work->options(), task.id());
        return {id, job->future(), task.m_work};
    }

    /// A future of its own that finishes at the next idle(), or has finished if the queue is idle.
    /// It also finishes when the queue is destroyed.
    QFuture<void> whenIdle();

    /// The state of an unfinished task; nothing for one that has ended.
    std::optional<TaskState> state(TaskId id) const;
    /// The tasks that clear() would cancel, in the order in which it would.
    std::vector<TaskId> waitingTasks() const;
    qsizetype unfinishedCount() const;
    int runningCount() const;
    bool isIdle() const { return unfinishedCount() == 0; }
    /// Whether an unfinished task has this key.
    bool isKeyHeld(const QString &key) const;

    int limit() const;
    bool isPaused() const;
    Gate *gate() const;
    Clock *clock() const override;
    std::vector<Event> snapshot() const override;

    /// Tasks start only while \a gate is open. Null, the default, removes it; so does deleting it.
    void setGate(Gate *gate);
    /// How many tasks may be queued beyond the free slots. Zero, the default: any number.
    void setCapacity(qsizetype capacity, Overflow overflow = Overflow::DropOldest);
    /// Whether a new task drops the waiting tasks whose keys are all among its own. Off by default.
    void setSupersede(bool on);
    /// The least time between two starts.
    void setMinGap(std::chrono::milliseconds gap);
    /// After \a failures errors or time-outs in a row, nothing starts for \a coolDown. Zero: off.
    void setBreaker(int failures, std::chrono::milliseconds coolDown);
    /// Makes jitter repeatable. By default a queue on real time draws its own seed.
    void setSeed(quint64 seed);

    /// \name For new kinds of task
    ///@{
    /// Submits a job, which must be new.
    TaskId enqueue(std::shared_ptr<Job> job, const TaskOptions &options, TaskId copyOf = {});
    /// Submits a job that ends at once as \a answer says, with no attempt.
    TaskId enqueueEnded(std::shared_ptr<Job> job, const TaskOptions &options, Answer answer,
                        TaskId copyOf = {});
    /// Gives up the Job::finishedKeys() of a task that is between attempts.
    void releaseFinishedKeys(TaskId id);
    /// Sends \a event through happened(), in order with the queue's own.
    void report(Event event);
    /// Makes the calls in \a changes one change: their signals come when it has returned.
    void batch(const std::function<void()> &changes);
    /// An observer hears of the \a kinds that it was last added with. It must be removed before it
    /// goes, unless the queue goes first.
    void addObserver(EventObserver *observer, EventKinds kinds = EventKinds::all());
    void removeObserver(EventObserver *observer);
    /// The kinds that an observer or a signal's receiver may hear. Others need not be reported.
    EventKinds wantedEvents() const;
    ///@}

public Q_SLOTS:
    /// At most \a limit attempts run, and at least one. Lowering it interrupts nothing.
    void setLimit(int limit);
    /// Pausing interrupts nothing.
    void setPaused(bool paused);
    void pause() { setPaused(true); }
    void resume() { setPaused(false); }
    /// Cancels every task that is not running.
    void clear();

Q_SIGNALS:
    // Each of these follows the happened() that carries the same event.
    void taskSubmitted(const cue::TaskSubmitted &event);
    void attemptStarted(const cue::AttemptStarted &event);
    void attemptEnded(const cue::AttemptEnded &event);
    void retryScheduled(const cue::RetryScheduled &event);
    void lateAnswer(const cue::LateAnswer &event);
    /// Comes after the task's future has settled.
    void taskEnded(const cue::TaskEnded &event);
    void queueChanged(const cue::QueueChanged &event);

    /// The last unfinished task has ended, and its handlers have added no other.
    void idle();

protected:
    bool event(QEvent *event) override;
    void connectNotify(const QMetaMethod &signal) override;

private:
    friend class Gate;
    TaskQueue(Clock *clock, Phase startPhase, QObject *parent);
    void followGate(const GateChanged &change, bool lost);

    Scheduler *m_scheduler; ///< Outlives the queue for as long as a handler is on the stack.
};

} // namespace cue
