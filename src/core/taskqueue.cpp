#include "scheduler.h"

#include <cuewatch/realclock.h>
#include <cuewatch/taskqueue.h>

#include <QEvent>
#include <QMetaMethod>

namespace cue {

using Change = Scheduler::Change;

TaskQueue::TaskQueue(QObject *parent) : TaskQueue(nullptr, Phase::Dispatch, parent) {}

TaskQueue::TaskQueue(Clock &clock, QObject *parent) : TaskQueue(&clock, Phase::Dispatch, parent) {}

TaskQueue::TaskQueue(Clock *clock, Phase startPhase, QObject *parent)
    : EventSource(parent),
      m_scheduler(new Scheduler(this, clock ? clock : new RealClock(this), startPhase))
{}

TaskQueue::~TaskQueue()
{
    m_scheduler->shutDown();
    setGate(nullptr);
    m_scheduler->release();
}

TaskId TaskQueue::enqueue(std::shared_ptr<Job> job, const TaskOptions &options, TaskId copyOf)
{
    const Change change(*m_scheduler);
    return m_scheduler->enqueue(std::move(job), options, copyOf);
}

TaskId TaskQueue::enqueueEnded(std::shared_ptr<Job> job, const TaskOptions &options, Answer answer,
                               TaskId copyOf)
{
    const Change change(*m_scheduler);
    return m_scheduler->enqueueEnded(std::move(job), options, std::move(answer), copyOf);
}

bool TaskQueue::cancel(TaskId id)
{
    const Change change(*m_scheduler);
    TaskRecord *task = m_scheduler->find(id);
    if (task)
        m_scheduler->cancel(*task);
    return task != nullptr;
}

void TaskQueue::clear()
{
    const Change change(*m_scheduler);
    for (const TaskId id : waitingTasks())
        m_scheduler->cancel(*m_scheduler->find(id));
}

std::vector<TaskId> TaskQueue::waitingTasks() const
{
    return m_scheduler->waitingTasks();
}

bool TaskQueue::jump(TaskId id)
{
    TaskRecord *task = m_scheduler->find(id);
    if (task)
        m_scheduler->jump(*task, nullptr);
    return task != nullptr;
}

bool TaskQueue::jump(TaskId id, TaskId before)
{
    TaskRecord *task = m_scheduler->find(id);
    TaskRecord *next = m_scheduler->find(before);
    if (!task || !next || task == next)
        return false;
    m_scheduler->jump(*task, next);
    return true;
}

bool TaskQueue::touch(TaskId id)
{
    if (state(id) != TaskState::Queued)
        return false;
    const Change change(*m_scheduler);
    m_scheduler->touch(*m_scheduler->find(id));
    return true;
}

bool TaskQueue::retry(TaskId id)
{
    if (state(id) != TaskState::Retrying)
        return false;
    const Change change(*m_scheduler);
    m_scheduler->skipBackoff(*m_scheduler->find(id));
    return true;
}

TaskId TaskQueue::retry(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    if (state(id))
        return retry(id) ? id : TaskId();
    return recipe ? recipe->resubmit(recipe, *this, id) : TaskId();
}

void TaskQueue::releaseFinishedKeys(TaskId id)
{
    const Change change(*m_scheduler);
    if (state(id) == TaskState::Retrying)
        m_scheduler->releaseFinishedKeys(*m_scheduler->find(id));
}

void TaskQueue::report(Event event)
{
    const Change change(*m_scheduler);
    m_scheduler->report(std::move(event));
}

void TaskQueue::batch(const std::function<void()> &changes)
{
    const Change change(*m_scheduler);
    changes();
}

void TaskQueue::addObserver(EventObserver *observer, EventKinds kinds)
{
    m_scheduler->outbox().addObserver(observer, kinds);
}

void TaskQueue::removeObserver(EventObserver *observer)
{
    m_scheduler->outbox().removeObserver(observer);
}

EventKinds TaskQueue::wantedEvents() const
{
    return m_scheduler->outbox().wanted();
}

QFuture<void> TaskQueue::whenIdle()
{
    return m_scheduler->whenIdle();
}

std::optional<TaskState> TaskQueue::state(TaskId id) const
{
    const TaskRecord *task = m_scheduler->find(id);
    return task ? std::optional(task->state) : std::nullopt;
}

qsizetype TaskQueue::unfinishedCount() const
{
    return m_scheduler->unfinishedCount();
}

int TaskQueue::runningCount() const
{
    return m_scheduler->runningCount();
}

bool TaskQueue::isKeyHeld(const QString &key) const
{
    return m_scheduler->isKeyHeld(key);
}

int TaskQueue::limit() const
{
    return m_scheduler->settings().limit;
}

bool TaskQueue::isPaused() const
{
    return m_scheduler->settings().paused;
}

Gate *TaskQueue::gate() const
{
    return m_scheduler->settings().gate;
}

Clock *TaskQueue::clock() const
{
    return m_scheduler->clock();
}

std::vector<Event> TaskQueue::snapshot() const
{
    return m_scheduler->snapshot();
}

template<typename Value>
static void changeSetting(Scheduler &scheduler, Value &setting, Value value)
{
    const Change change(scheduler);
    if (std::exchange(setting, value) != value)
        scheduler.reportSettings();
}

void TaskQueue::setLimit(int limit)
{
    changeSetting(*m_scheduler, m_scheduler->settings().limit, std::max(limit, 1));
}

void TaskQueue::setPaused(bool paused)
{
    changeSetting(*m_scheduler, m_scheduler->settings().paused, paused);
}

void TaskQueue::setMinGap(std::chrono::milliseconds gap)
{
    changeSetting(*m_scheduler, m_scheduler->settings().minGap, gap);
}

void TaskQueue::setGate(Gate *gate)
{
    if (Gate *previous = std::exchange(m_scheduler->settings().gate, gate))
        std::erase(previous->m_queues, this);
    if (gate)
        gate->m_queues.emplace_back(this);
    report(gate ? gate->status() : GateChanged{.state = GateState::Open});
}

void TaskQueue::followGate(const GateChanged &change, bool lost)
{
    const Change scope(*m_scheduler);
    m_scheduler->report(change);
    if (lost)
        m_scheduler->loseRunningAttempts();
}

void TaskQueue::setCapacity(qsizetype capacity, Overflow overflow)
{
    m_scheduler->settings().capacity = capacity;
    m_scheduler->settings().overflow = overflow;
}

void TaskQueue::setSupersede(bool on)
{
    m_scheduler->setSupersede(on);
}

void TaskQueue::setBreaker(int failures, std::chrono::milliseconds coolDown)
{
    const Change change(*m_scheduler);
    m_scheduler->setBreaker(failures, coolDown);
}

void TaskQueue::setSeed(quint64 seed)
{
    m_scheduler->setSeed(seed);
}

bool TaskQueue::event(QEvent *event)
{
    if (event->type() == QEvent::ThreadChange)
        m_scheduler->inbox().setOwnThread(false);
    return EventSource::event(event);
}

void TaskQueue::connectNotify(const QMetaMethod &signal)
{
    static const QMetaMethod idleSignal = QMetaMethod::fromSignal(&TaskQueue::idle);
    if (signal != idleSignal && signal.enclosingMetaObject() != &QObject::staticMetaObject)
        m_scheduler->outbox().startSignalling();
}

} // namespace cue
