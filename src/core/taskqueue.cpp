#include "ownthread.h"
#include "scheduler.h"
#include "taskjob.h"

#include <cuewatch/realclock.h>
#include <cuewatch/taskqueue.h>

#include <QAbstractEventDispatcher>
#include <QEvent>
#include <QLoggingCategory>
#include <QMetaMethod>

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcGate, "cuewatch.gate")
Q_LOGGING_CATEGORY(lcOwner, "cuewatch.queue")

/// Returns whether that changed \a setting.
template<typename Value>
bool assign(Value &setting, Value value)
{
    return std::exchange(setting, value) != value;
}

/// The event loop of withVirtualTime() has its clock as a child.
Clock *defaultClock(QObject *owner)
{
    const auto *dispatcher = QAbstractEventDispatcher::instance();
    Clock *clock = dispatcher
                       ? dispatcher->findChild<Clock *>(QString(), Qt::FindDirectChildrenOnly)
                       : nullptr;
    return clock ? clock : new RealClock(owner);
}

} // namespace

TaskQueue::TaskQueue(QObject *parent) : TaskQueue(nullptr, Phase::Dispatch, parent) {}

TaskQueue::TaskQueue(Clock &clock, QObject *parent) : TaskQueue(&clock, Phase::Dispatch, parent) {}

TaskQueue::TaskQueue(Clock *clock, Phase startPhase, QObject *parent)
    : EventSource(parent),
      m_scheduler(new Scheduler(this, clock ? clock : defaultClock(this), startPhase))
{}

TaskQueue::~TaskQueue()
{
    m_scheduler->shutDown();
    replaceGate(nullptr);
    m_scheduler->release();
}

// Runs a command, which is `bool(Scheduler &)`, as one change on the queue's own thread.
template<typename Command>
bool TaskQueue::command(const char *name, Command command)
{
    const auto run = [this, command] {
        const Scheduler::Change change(*m_scheduler);
        return command(*m_scheduler);
    };
    if (isOwnThread(this))
        return run();
    passToOwnThread(this, name, run);
    return false;
}

// The setter is a command that returns whether it changed anything.
template<typename Setter>
void TaskQueue::changeSetting(const char *name, Setter setter)
{
    command(name, [setter](Scheduler &scheduler) {
        if (!setter(scheduler))
            return false;
        scheduler.reportSettings();
        scheduler.outbox().signalSettings();
        return true;
    });
}

Scheduler &TaskQueue::read(const char *name) const
{
    if (!isOwnThread(this))
        warnOfOtherThread(this, name, "That is a data race.");
    return *m_scheduler;
}

std::shared_ptr<Job> TaskQueue::wrap(std::shared_ptr<Job> work, const detail::Owner &owner,
                                     Futures futures)
{
    if (owner && owner->isNull())
        qCWarning(lcOwner, "This task's owner is null, so the task will be cancelled.");
    return std::make_shared<TaskJob>(*this, std::move(work), owner, std::move(futures));
}

std::shared_ptr<Job> TaskQueue::copyOf(const Job &job, Futures futures)
{
    return static_cast<const TaskJob &>(job).copy(*this, std::move(futures));
}

TaskId TaskQueue::enqueue(std::shared_ptr<Job> job, const TaskOptions &options, TaskId copyOf)
{
    if (!isOwnThread(this)) {
        // If the queue goes before the call arrives, the task's futures must still settle.
        const std::shared_ptr<Job> pending(job.get(), [job](Job *) {
            if (!job->options())
                job->settle({TaskState::Cancelled, DropReason::None, {Outcome::Aborted}, true});
        });
        passToOwnThread(this, "post() or submit",
                        [this, job, pending, options, copyOf] { enqueue(job, options, copyOf); });
        return {};
    }
    const Scheduler::Change change(*m_scheduler);
    return m_scheduler->enqueue(std::move(job), options, copyOf);
}

bool TaskQueue::cancel(TaskId id)
{
    return command("cancel", [id](Scheduler &scheduler) {
        TaskRecord *task = scheduler.find(id);
        if (task)
            scheduler.cancel(*task);
        return task != nullptr;
    });
}

void TaskQueue::clear()
{
    command("clear", [](Scheduler &scheduler) {
        for (const TaskId id : scheduler.waitingTasks())
            scheduler.cancel(*scheduler.find(id));
        return true;
    });
}

bool TaskQueue::jump(TaskId id)
{
    return command("jump", [id](Scheduler &scheduler) {
        TaskRecord *task = scheduler.find(id);
        if (task)
            scheduler.jump(*task, nullptr);
        return task != nullptr;
    });
}

bool TaskQueue::jump(TaskId id, TaskId before)
{
    return command("jump", [id, before](Scheduler &scheduler) {
        TaskRecord *task = scheduler.find(id);
        TaskRecord *next = scheduler.find(before);
        if (!task || !next || task == next)
            return false;
        scheduler.jump(*task, next);
        return true;
    });
}

bool TaskQueue::touch(TaskId id)
{
    return command("touch", [id](Scheduler &scheduler) {
        TaskRecord *task = scheduler.find(id);
        if (!task || task->state != TaskState::Queued)
            return false;
        scheduler.touch(*task);
        return true;
    });
}

bool TaskQueue::retry(TaskId id)
{
    return command("retry", [id](Scheduler &scheduler) {
        TaskRecord *task = scheduler.find(id);
        if (!task || task->state != TaskState::Retrying)
            return false;
        scheduler.skipBackoff(*task);
        return true;
    });
}

void TaskQueue::addObserver(EventObserver *observer, EventKinds kinds)
{
    read("addObserver").outbox().addObserver(observer, kinds);
}

void TaskQueue::removeObserver(EventObserver *observer)
{
    m_scheduler->outbox().removeObserver(observer);
}

QFuture<void> TaskQueue::whenIdle()
{
    if (isOwnThread(this))
        return m_scheduler->whenIdle();
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    passToOwnThread(this, "whenIdle",
                    [this, promise] { whenIdle().then([promise] { promise->finish(); }); });
    return promise->future();
}

std::optional<TaskState> TaskQueue::state(TaskId id) const
{
    const TaskRecord *task = read("state").find(id);
    return task ? std::optional(task->state) : std::nullopt;
}

std::vector<TaskId> TaskQueue::waitingTasks() const
{
    return read("waitingTasks").waitingTasks();
}

qsizetype TaskQueue::unfinishedCount() const
{
    return read("unfinishedCount").unfinishedCount();
}

int TaskQueue::runningCount() const
{
    return read("runningCount").runningCount();
}

bool TaskQueue::isKeyHeld(const QString &key) const
{
    return read("isKeyHeld").isKeyHeld(key);
}

Clock *TaskQueue::clock() const
{
    return m_scheduler->clock();
}

std::vector<Event> TaskQueue::snapshot() const
{
    return read("snapshot").snapshot();
}

int TaskQueue::limit() const
{
    return read("limit").settings().limit;
}

void TaskQueue::setLimit(int limit)
{
    changeSetting("setLimit", [limit](Scheduler &scheduler) {
        return assign(scheduler.settings().limit, std::max(limit, 1));
    });
}

bool TaskQueue::isPaused() const
{
    return read("isPaused").settings().paused;
}

void TaskQueue::setPaused(bool paused)
{
    changeSetting("setPaused", [paused](Scheduler &scheduler) {
        return assign(scheduler.settings().paused, paused);
    });
}

int TaskQueue::groupLimit() const
{
    return read("groupLimit").groups().limit();
}

void TaskQueue::setGroupLimit(int limit)
{
    changeSetting("setGroupLimit",
                  [limit](Scheduler &scheduler) { return scheduler.groups().setLimit(limit); });
}

qsizetype TaskQueue::capacity() const
{
    return read("capacity").settings().capacity;
}

Overflow TaskQueue::overflow() const
{
    return read("overflow").settings().overflow;
}

void TaskQueue::setCapacity(qsizetype capacity, Overflow overflow)
{
    changeSetting("setCapacity", [capacity, overflow](Scheduler &scheduler) {
        const bool isNewCapacity = assign(scheduler.settings().capacity, capacity);
        return assign(scheduler.settings().overflow, overflow) || isNewCapacity;
    });
}

bool TaskQueue::supersedes() const
{
    return read("supersedes").supersedes();
}

void TaskQueue::setSupersede(bool on)
{
    changeSetting("setSupersede",
                  [on](Scheduler &scheduler) { return scheduler.setSupersede(on); });
}

std::chrono::milliseconds TaskQueue::minGap() const
{
    return read("minGap").settings().minGap;
}

void TaskQueue::setMinGap(std::chrono::milliseconds gap)
{
    changeSetting("setMinGap",
                  [gap](Scheduler &scheduler) { return assign(scheduler.settings().minGap, gap); });
}

int TaskQueue::breakerFailures() const
{
    return read("breakerFailures").groups().breakerFailures();
}

std::chrono::milliseconds TaskQueue::breakerCoolDown() const
{
    return read("breakerCoolDown").groups().breakerCoolDown();
}

void TaskQueue::setBreaker(int failures, std::chrono::milliseconds coolDown)
{
    changeSetting("setBreaker", [failures, coolDown](Scheduler &scheduler) {
        return scheduler.groups().setBreaker(failures, coolDown);
    });
}

quint64 TaskQueue::seed() const
{
    return read("seed").seed();
}

void TaskQueue::setSeed(quint64 seed)
{
    command("setSeed", [seed](Scheduler &scheduler) {
        scheduler.setSeed(seed);
        return true;
    });
}

Gate *TaskQueue::gate() const
{
    return read("gate").settings().gate;
}

void TaskQueue::setGate(Gate *gate)
{
    if (gate && gate->clock() != clock() && !(gate->clock()->isReal() && clock()->isReal())) {
        qCWarning(lcGate, "This queue and its gate are on different clocks, and one is virtual. "
                          "Tasks wait until the gate's own clock has run its init. Give both the "
                          "same clock.");
    }
    command("setGate", [this, gate = QPointer(gate)](Scheduler & /*scheduler*/) {
        replaceGate(gate);
        return true;
    });
}

void TaskQueue::replaceGate(Gate *gate)
{
    const Scheduler::Change change(*m_scheduler);
    Gate *previous = std::exchange(m_scheduler->settings().gate, gate);
    if (previous)
        std::erase(previous->m_queues, this);
    if (gate)
        gate->m_queues.emplace_back(this);
    m_scheduler->reportGate();
    if (gate != previous)
        m_scheduler->outbox().signalSettings();
}

void TaskQueue::followGate(bool lost)
{
    command("followGate", [lost](Scheduler &scheduler) {
        scheduler.reportGate();
        if (lost)
            scheduler.loseRunningAttempts();
        return true;
    });
}

bool TaskQueue::event(QEvent *event)
{
    if (event->type() == QEvent::ThreadChange)
        m_scheduler->inbox().setOwnThread(false);
    // The handlers of this change may delete the queue.
    if (event->type() == QEvent::Timer
        && m_scheduler->pollProgress(static_cast<QTimerEvent *>(event)->timerId()))
        return true;
    return EventSource::event(event);
}

// Making and emitting a task's events takes longer than scheduling it, so that starts only when
// somebody connects to one of them.
void TaskQueue::connectNotify(const QMetaMethod &signal)
{
    static const QMetaMethod idleSignal = QMetaMethod::fromSignal(&TaskQueue::idle);
    if (signal != idleSignal && signal.enclosingMetaObject() != &QObject::staticMetaObject)
        m_scheduler->outbox().startSignalling();
}

} // namespace cue
