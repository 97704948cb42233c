#pragma once

#include <cuewatch/eventkinds.h>
#include <cuewatch/eventsource.h>
#include <cuewatch/task.h>

#include <QPointer>

namespace cue {

class Gate;
class Scheduler;

namespace detail {
/// Empty for a task without an owner, and a null pointer once the owner has gone.
using Owner = std::optional<QPointer<const QObject>>;
} // namespace detail

/// Runs tasks in order, a limited number at a time, with time-outs and retries.
///
/// Call it on its own thread; work may answer from any. A command from another thread gets a
/// warning and is passed on, so it takes effect later and returns false or an invalid id.
///
/// Signals come after a change is complete and in the order of the changes, and a change made by a
/// handler is signalled after that handler returns. Handlers, continuations and work may call
/// anything, and may delete the queue.
class TaskQueue : public EventSource
{
    Q_OBJECT
    Q_PROPERTY(qsizetype unfinishedCount READ unfinishedCount NOTIFY countsChanged)
    Q_PROPERTY(int runningCount READ runningCount NOTIFY countsChanged)
    Q_PROPERTY(qsizetype waitingCount READ waitingCount NOTIFY countsChanged)
    Q_PROPERTY(bool isIdle READ isIdle NOTIFY countsChanged)
    Q_PROPERTY(int limit READ limit WRITE setLimit NOTIFY settingsChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY settingsChanged)
    Q_PROPERTY(int groupLimit READ groupLimit WRITE setGroupLimit NOTIFY settingsChanged)
    Q_PROPERTY(bool supersede READ supersedes WRITE setSupersede NOTIFY settingsChanged)
    Q_PROPERTY(qsizetype capacity READ capacity NOTIFY settingsChanged)
    Q_PROPERTY(cue::Overflow overflow READ overflow NOTIFY settingsChanged)
    Q_PROPERTY(double minGapMs READ minGapMs NOTIFY settingsChanged)
    Q_PROPERTY(int breakerFailures READ breakerFailures NOTIFY settingsChanged)
    Q_PROPERTY(double breakerCoolDownMs READ breakerCoolDownMs NOTIFY settingsChanged)
    Q_PROPERTY(cue::Gate *gate READ gate WRITE setGate NOTIFY settingsChanged)
    Q_MOC_INCLUDE("cuewatch/gate.h")

public:
    /// A queue on real time, with a limit of 1. It needs a running event loop.
    explicit TaskQueue(QObject *parent = nullptr);
    /// A queue on \a clock, which must outlive it.
    explicit TaskQueue(Clock &clock, QObject *parent = nullptr);
    /// Cancels every unfinished task and settles its future, without signals. The handlers of a
    /// task without an owner run inside this call, so make the queue the last member of its class.
    /// What they submit is cancelled in turn, so they must not submit again after a cancellation.
    ~TaskQueue() override;

    /// \name Submitting
    /// Work is called once for each attempt, and never inside these calls. It is one of:
    /// - a callable that takes an Attempt, and answers through it;
    /// - a callable that returns a new QFuture, and may take an AbortToken;
    /// - a callable that returns a new QNetworkReply, with <cuewatch/network.h>;
    /// - blocking() around a callable that does not return until it is done.
    ///
    /// When an \a owner is destroyed its tasks are cancelled, and their work never runs again. When
    /// it or the queue is destroyed, the handlers on those tasks' futures do not run either.
    ///@{
    /// Submits a task whose result nobody needs.
    template<typename Work>
    TaskId post(Work work, const TaskOptions &options = {})
    {
        return enqueue(detail::makeJob(std::move(work)), options, {});
    }
    template<typename Work>
    TaskId post(const QObject *owner, Work work, const TaskOptions &options = {})
    {
        return enqueue(wrap(detail::makeJob(std::move(work)), owner, {}), options, {});
    }

    /// Submits a task, and returns a handle that gives its futures.
    template<typename Work>
    Task<detail::ResultOf<Work>> submit(Work work, const TaskOptions &options = {})
    {
        return submitFor(std::nullopt, std::move(work), options);
    }
    template<typename Work>
    Task<detail::ResultOf<Work>> submit(const QObject *owner, Work work,
                                        const TaskOptions &options = {})
    {
        return submitFor(owner, std::move(work), options);
    }
    ///@}

    /// \name Commands
    /// Each returns false, and does nothing, where the task's state rules it out. An id that
    /// another queue gave out also gets a warning.
    ///@{
    /// Ends a task at once, and frees its slot and keys.
    Q_INVOKABLE bool cancel(cue::TaskId id);
    /// Moves a task ahead of every other. Its keys still hold.
    Q_INVOKABLE bool jump(cue::TaskId id);
    /// Moves a task directly before \a before.
    Q_INVOKABLE bool jump(cue::TaskId id, cue::TaskId before);
    /// Restarts a queued task's time to live, and makes it the last to be dropped for overflow.
    Q_INVOKABLE bool touch(cue::TaskId id);
    /// Ends a task's backoff now.
    Q_INVOKABLE bool retry(cue::TaskId id);
    ///@}

    /// Ends the backoff of an unfinished task and returns \a task, or else submits a linked copy of
    /// the ended task and returns the copy's handle.
    template<typename T>
    Task<T> retry(const Task<T> &task)
    {
        if (!task.m_job || !task.m_futures->hasEnded()) {
            retry(task.id());
            return task;
        }
        Task<T> copy;
        copy.m_futures = std::make_shared<detail::TaskFutures<T>>();
        copy.m_job = copyOf(*task.m_job, copy.m_futures);
        copy.m_id = enqueue(copy.m_job, *task.m_job->options(), task.id());
        return copy;
    }

    /// A future of its own that finishes at the next idle(), or has finished if the queue is idle.
    /// It also finishes when the queue is destroyed.
    QFuture<void> whenIdle();

    /// The state of an unfinished task; nothing for one that has ended.
    std::optional<TaskState> state(TaskId id) const;
    /// The tasks that clear() would cancel, in the order in which it would.
    std::vector<TaskId> waitingTasks() const;
    /// The tasks that are queued, running or retrying.
    qsizetype unfinishedCount() const;
    int runningCount() const;
    /// The tasks that are queued or retrying.
    qsizetype waitingCount() const { return unfinishedCount() - runningCount(); }
    bool isIdle() const { return unfinishedCount() == 0; }
    /// Whether an unfinished task has this key, or work that was given up on and has not returned.
    bool isKeyHeld(const QString &key) const;

    Clock *clock() const override;
    std::vector<Event> snapshot() const override;

    /// \name Settings
    /// Each getter gives what its setter was last given.
    ///@{
    int limit() const;
    bool isPaused() const;

    Gate *gate() const;
    /// Tasks start only while \a gate is open. Null, the default, removes it; so does deleting it.
    void setGate(Gate *gate);

    int groupLimit() const;
    /// At most \a limit attempts of each TaskOptions::group run. Zero, the default: any number.
    void setGroupLimit(int limit);

    qsizetype capacity() const;
    Overflow overflow() const;
    /// How many tasks may be queued beyond the free slots. Zero, the default: any number.
    void setCapacity(qsizetype capacity, Overflow overflow = Overflow::DropOldest);

    bool supersedes() const;
    /// Whether a new task drops the waiting tasks whose keys are all among its own. Off by default.
    void setSupersede(bool on);

    std::chrono::milliseconds minGap() const;
    /// The least time between two starts.
    void setMinGap(std::chrono::milliseconds gap);

    int breakerFailures() const;
    std::chrono::milliseconds breakerCoolDown() const;
    /// After \a failures errors or time-outs in a row in one group, nothing of that group starts
    /// for \a coolDown. The tasks without a group share a breaker. Zero, the default: off.
    void setBreaker(int failures, std::chrono::milliseconds coolDown);

    quint64 seed() const;
    /// Makes jitter repeatable. By default a queue on real time draws its own seed.
    void setSeed(quint64 seed);
    ///@}

    /// An observer hears of the \a kinds that it was last added with, and events that nobody hears
    /// are not made. It must be removed before it goes, unless the queue goes first.
    void addObserver(EventObserver *observer, EventKinds kinds = EventKinds::all());
    void removeObserver(EventObserver *observer);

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
    void taskProgressed(const cue::TaskProgressed &event);
    void attemptEnded(const cue::AttemptEnded &event);
    void retryScheduled(const cue::RetryScheduled &event);
    void lateAnswer(const cue::LateAnswer &event);
    /// Comes after the task's future has settled.
    void taskEnded(const cue::TaskEnded &event);
    void queueChanged(const cue::QueueChanged &event);
    void groupChanged(const cue::GroupChanged &event);

    /// Follows each event that changes how many tasks are unfinished, running or waiting.
    void countsChanged();
    /// A setter has changed a setting.
    void settingsChanged();
    /// The last unfinished task has ended, and its handlers have added no other.
    void idle();

protected:
    bool event(QEvent *event) override;
    void connectNotify(const QMetaMethod &signal) override;

private:
    friend class Gate;
    friend class QueueExtension;
    friend class TaskJob;
    using Futures = std::shared_ptr<detail::TaskFuturesBase>;

    TaskQueue(Clock *clock, Phase startPhase, QObject *parent);

    template<typename Work>
    auto submitFor(const detail::Owner &owner, Work work, const TaskOptions &options)
    {
        Task<detail::ResultOf<Work>> task;
        task.m_futures = std::make_shared<detail::TaskFutures<detail::ResultOf<Work>>>();
        task.m_job = wrap(detail::makeJob(std::move(work)), owner, task.m_futures);
        task.m_id = enqueue(task.m_job, options, {});
        return task;
    }
    std::shared_ptr<Job> wrap(std::shared_ptr<Job> work, const detail::Owner &owner,
                              Futures futures);
    std::shared_ptr<Job> copyOf(const Job &job, Futures futures);
    TaskId enqueue(std::shared_ptr<Job> job, const TaskOptions &options, TaskId copyOf);

    template<typename Command>
    bool command(const char *name, Command command);
    template<typename Setter>
    void changeSetting(const char *name, Setter setter);
    Scheduler &read(const char *name) const;
    double minGapMs() const { return toMilliseconds(minGap()); }
    double breakerCoolDownMs() const { return toMilliseconds(breakerCoolDown()); }
    void replaceGate(Gate *gate);
    void followGate(bool lost);

    Scheduler *m_scheduler; ///< Outlives the queue for as long as a handler is on the stack.
};

} // namespace cue
