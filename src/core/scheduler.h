#pragma once

#include "breaker.h"
#include "inbox.h"
#include "keytable.h"
#include "line.h"
#include "optionspool.h"
#include "outbox.h"
#include "timetable.h"

#include <cuewatch/gate.h>
#include <cuewatch/random.h>

namespace cue {

/// The rules of a TaskQueue. scheduler.cpp has how tasks join, move in and leave the line, and
/// schedulerattempts.cpp how attempts start and end.
///
/// Every entry point holds a Change. No user code runs until the outermost one ends, and the
/// scheduler outlives its queue for as long as such code is on the stack.
class Scheduler
{
public:
    /// Keeps the scheduler alive. All are on one thread, which spares them a shared_ptr's atomics.
    class Hold
    {
    public:
        explicit Hold(Scheduler &scheduler) : m_scheduler(scheduler) { ++scheduler.m_holds; }
        ~Hold() { m_scheduler.release(); }
        Q_DISABLE_COPY_MOVE(Hold)

    protected:
        Scheduler &m_scheduler;
    };

    class Change : Hold
    {
    public:
        explicit Change(Scheduler &scheduler) : Hold(scheduler) { ++scheduler.m_depth; }
        ~Change() { m_scheduler.endChange(); }
        Q_DISABLE_COPY_MOVE(Change)
    };

    /// The settings that need nothing done when they change.
    struct Settings
    {
        int limit = 1;
        bool paused = false;
        qsizetype capacity = 0;
        Overflow overflow = Overflow::DropOldest;
        std::chrono::milliseconds minGap{0};
        Gate *gate = nullptr;
    };

    /// It starts with one hold, which \a queue has to release().
    Scheduler(TaskQueue *queue, Clock *clock, Phase startPhase);
    void shutDown();
    void release()
    {
        if (--m_holds == 0)
            destroy();
    }

    // Inside a Change.
    TaskId enqueue(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf);
    TaskId enqueueEnded(std::shared_ptr<Job> &&job, const TaskOptions &options, Answer &&answer,
                        TaskId copyOf);
    void cancel(TaskRecord &task);
    void jump(TaskRecord &task, TaskRecord *before);
    void touch(TaskRecord &task);
    void skipBackoff(TaskRecord &task);
    void releaseFinishedKeys(TaskRecord &task);
    void loseRunningAttempts();
    void setSupersede(bool on);
    void setBreaker(int failures, std::chrono::milliseconds coolDown);
    void report(Event &&event);
    void reportSettings() { report(status()); }

    // Changes of their own.
    void answer(TaskId id, int attempt, Answer &&answer);

    TaskRecord *find(TaskId id) const { return m_tasks.find(id); }
    qsizetype unfinishedCount() const { return m_tasks.size(); }
    int runningCount() const { return int(m_running.size()); }
    bool isKeyHeld(const QString &key) const { return m_keys.isHeld(key); }
    std::vector<TaskId> waitingTasks() const;
    std::vector<Event> snapshot() const;
    QFuture<void> whenIdle();

    Clock *clock() const { return m_clock; }
    Inbox &inbox() { return *m_inbox; }
    Outbox &outbox() { return m_outbox; }
    Settings &settings() { return m_settings; }
    void setSeed(quint64 seed) { m_random = Random(seed); }

private:
    class Turn;
    using StateList = IntrusiveList<TaskRecord, &TaskRecord::inState>;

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
    QueueChanged status() const;

    TaskRecord &admit(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf);
    void startWaiting(TaskRecord &task);
    void stopWaiting(TaskRecord &task);
    void enforceCapacity(TaskRecord &newcomer);
    void updateFollowers(const KeyTable::Tasks &followers);
    void drop(TaskRecord &task, DropReason reason);
    void end(TaskRecord &task, Ending &&ending);
    void finish(TaskRecord &task, Ending &&ending);

    int freeSlots() const;
    bool canStart() const
    {
        return m_line.firstReady() && freeSlots() > 0 && m_breaker.allowsStart();
    }
    void dispatch();
    void start(TaskRecord &task);
    void onDeadline();
    void endAttempt(TaskRecord &task, Outcome outcome, const QString &error);
    void retryOrEnd(TaskRecord &task, Answer &&failure);
    std::chrono::milliseconds drawBackoff(const TaskRecord &task);

    TaskQueue *m_queue; ///< Null from its destructor on.
    Clock *m_clock;
    bool m_realTime;
    Settings m_settings;
    bool m_supersede = false;

    TaskSlab m_tasks;
    Line m_line;
    KeyTable m_keys;
    Timetable m_timetable;
    StateList m_queued; ///< Least recently submitted or touched first, without the repairs.
    StateList m_running;
    OptionsPool m_options;
    qint64 m_lastNumber = 0;

    Breaker m_breaker;
    std::chrono::milliseconds m_coolDown{0};
    Time m_breakerUntil{};
    std::optional<Time> m_lastStart;
    Random m_random;
    Alarm m_dispatchAlarm;
    Alarm m_coolDownAlarm;

    std::shared_ptr<Inbox> m_inbox;
    Outbox m_outbox;
    std::optional<Time> m_now;
    int m_holds = 1;
    int m_depth = 0;
    bool m_becameIdle = false;
    std::vector<QPromise<void>> m_idlePromises;
    QString m_timeoutText = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "timed out"));
};

} // namespace cue
