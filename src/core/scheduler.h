#pragma once

#include "grouptable.h"
#include "inbox.h"
#include "keytable.h"
#include "optionspool.h"
#include "outbox.h"
#include "progresspoller.h"
#include "queueorder.h"
#include "timerqueue.h"

#include <cuewatch/gate.h>
#include <cuewatch/queueextension.h>
#include <cuewatch/random.h>

namespace cue {

/// The rules of a TaskQueue.
///
/// Every entry point holds a Change. No user code runs until the outermost one ends, and the
/// scheduler outlives its queue for as long as such code is on the stack.
class Scheduler
{
public:
    /// Keeps the scheduler alive. All are on one thread, which spares them a shared_ptr's atomics.
    class KeepAlive
    {
    public:
        explicit KeepAlive(Scheduler &scheduler) : m_scheduler(scheduler)
        {
            ++scheduler.m_references;
        }
        ~KeepAlive() { m_scheduler.release(); }
        Q_DISABLE_COPY_MOVE(KeepAlive)

    protected:
        Scheduler &m_scheduler;
    };

    /// The scope of one change. When the outermost one ends, the outbox is delivered.
    class Change : KeepAlive
    {
    public:
        explicit Change(Scheduler &scheduler) : KeepAlive(scheduler) { ++scheduler.m_depth; }
        ~Change() { m_scheduler.endChange(); }
        Q_DISABLE_COPY_MOVE(Change)
    };

    /// The settings that the scheduler only reads.
    struct Settings
    {
        int limit = 1;
        bool paused = false;
        qsizetype capacity = 0;
        Overflow overflow = Overflow::DropOldest;
        std::chrono::milliseconds minGap{0};
        Gate *gate = nullptr;
        AttemptInterceptor *interceptor = nullptr;
    };

    /// It starts with one reference, which \a queue has to release() after shutDown().
    Scheduler(TaskQueue *queue, Clock *clock, Phase startPhase);
    void shutDown();
    void release()
    {
        if (--m_references == 0)
            destroy();
    }

    // These are called inside a Change.
    TaskId enqueue(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf);
    TaskId enqueueEnded(std::shared_ptr<Job> &&job, const TaskOptions &options, Answer &&answer,
                        TaskId copyOf);
    void cancel(TaskRecord &task, bool isTeardown = false);
    /// Without \a before, the task goes ahead of all others.
    void jump(TaskRecord &task, TaskRecord *before);
    void touch(TaskRecord &task) { setState(task, TaskState::Queued); }
    void skipBackoff(TaskRecord &task);
    void releaseFinishedKeys(TaskRecord &task);
    void loseRunningAttempts();
    /// Returns whether that is a change.
    bool setSupersede(bool on);
    void report(Event &&event);
    void reportSettings() { report(status()); }
    void reportGate() { report(gateStatus()); }

    // Each of these is a change of its own.
    void answer(qint64 number, int attempt, Answer &&answer);
    void attemptDropped(qint64 number, int attempt);
    void releaseSlot(qint64 number, int attempt);
    void watch(qint64 number, int attempt, QFuture<void> future);
    /// Returns false, and does nothing, if the timer is not that of the progress.
    bool pollProgress(int timerId);

    /// The unfinished task that \a id names, or null. An id of another queue gets a warning.
    TaskRecord *find(TaskId id);
    bool isOwnId(TaskId id) const;
    qsizetype unfinishedCount() const { return qsizetype(m_tasks.size()); }
    int runningCount() const { return int(m_running.size()); }
    bool isKeyHeld(const QString &key) const { return m_keys.isHeld(key); }
    bool supersedes() const { return m_supersede; }
    std::vector<TaskId> waitingTasks() const;
    std::vector<Event> snapshot();
    QFuture<void> whenIdle();

    Clock *clock() const { return m_clock; }
    Inbox &inbox() { return *m_inbox; }
    Outbox &outbox() { return m_outbox; }
    GroupTable &groups() { return m_groups; }
    Settings &settings() { return m_settings; }
    quint64 seed() const { return m_seed; }
    void setSeed(quint64 seed) { m_random = Random(m_seed = seed); }

private:
    class Turn;
    using StateList = IntrusiveList<TaskRecord, &TaskRecord::inState>;
    /// What an attempt that was given up on keeps until its work returns.
    struct HeldSlot
    {
        QString group;
        KeyTable::Lock keys;
    };

    Q_NEVER_INLINE void destroy() { delete this; }
    void endChange();
    void deliver();
    /// Events are only made if somebody listens for them.
    template<typename Kind>
    bool isWanted() const
    {
        return m_outbox.wanted().has<Kind>();
    }
    /// The one time of the present change, read only if it is needed.
    Time now() { return m_now ? *m_now : *(m_now = m_clock->now()); }
    TaskId idOf(qint64 number) const { return {number, number > 0 ? m_serial : 0}; }
    TaskRecord *find(qint64 number);
    TaskRecord *findRunning(qint64 number, int attempt);
    std::vector<TaskRecord *> allTasks();
    QueueChanged status() const;
    GateChanged gateStatus();
    void watchClosedGate();

    // How tasks join, wait and end.
    TaskRecord &admit(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf);
    StateList &listOf(const TaskRecord &task);
    void enterState(TaskRecord &task, TaskState state);
    void setState(TaskRecord &task, TaskState state);
    void updateReadiness(TaskRecord &task);
    void updateFollowers(const KeyTable::Tasks &followers);
    void reportBlocker(const TaskRecord &task);
    void enforceCapacity(TaskRecord &newcomer);
    void drop(TaskRecord &task, DropReason reason);
    void failAtDeadline(TaskRecord &task, Answer &&lastFailure);
    void end(TaskRecord &task, Ending &&ending);
    void finish(TaskRecord &task, Ending &&ending);

    // How attempts start and end.
    int freeSlots() const;
    bool canStart() const { return m_groups.next() && freeSlots() > 0; }
    void dispatch();
    void start(TaskRecord &task);
    void onTimers();
    void onTimer(TaskRecord &task);
    void reportProgress(const TaskProgressed &progress);
    void endAttempt(TaskRecord &task, Outcome outcome, const QString &error, bool isAnswered);
    void giveUpAttempt(TaskRecord &task, Outcome outcome, const QString &error);
    void retryOrEnd(TaskRecord &task, Answer &&failure);
    std::chrono::milliseconds drawBackoff(const TaskRecord &task);
    void backOff(TaskRecord &task, Time until);

    TaskQueue *m_queue; ///< Null from its destructor on.
    Clock *m_clock;
    bool m_realTime;
    quint32 m_serial; ///< Tells this queue's ids from those of others.
    Settings m_settings;
    bool m_supersede = false;
    quint64 m_seed;
    Random m_random;

    /// The unfinished tasks by number. Each is also in exactly one of the three lists.
    std::unordered_map<qint64, TaskRecord, std::hash<qint64>, std::equal_to<>,
                       PoolAllocator<std::pair<const qint64, TaskRecord>>>
        m_tasks;
    StateList m_queued; ///< Least recently submitted or touched first, without the repairs.
    StateList m_running;
    StateList m_otherWaiting; ///< Those that are retrying, and the queued repairs.
    qint64 m_lastNumber = 0;
    QueueOrder m_order;
    GroupTable m_groups;
    KeyTable m_keys;
    TimerQueue m_timers;
    OptionsPool m_options;
    ProgressPoller m_progress;
    std::map<std::pair<qint64, int>, HeldSlot> m_heldSlots; ///< By task and attempt.

    std::optional<Time> m_lastStart;
    Alarm m_dispatchAlarm;
    Alarm m_closedGateAlarm;
    bool m_hasWarnedOfGate = false;

    std::shared_ptr<Inbox> m_inbox;
    Outbox m_outbox;
    std::optional<Time> m_now;
    int m_references = 1;
    int m_depth = 0;
    bool m_becameIdle = false;
    std::vector<QPromise<void>> m_idlePromises;
};

} // namespace cue
