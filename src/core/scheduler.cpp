#include "scheduler.h"

#include "after.h"
#include "queuedattempt.h"

#include <QLoggingCategory>
#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace cue {

namespace {

Q_LOGGING_CATEGORY(lcQueue, "cuewatch.queue")

constexpr auto closedGatePatience = 5s;
constexpr size_t mostIdleBuckets = 4096;

quint32 nextQueueSerial()
{
    static std::atomic<quint32> last = 0;
    return ++last;
}

} // namespace

/// A call from the clock. It may come from an event loop that a handler runs, and so sets aside
/// the changes that are open further up the stack.
class Scheduler::Turn : KeepAlive
{
public:
    explicit Turn(Scheduler &scheduler)
        : KeepAlive(scheduler), m_outerDepth(std::exchange(scheduler.m_depth, 1)),
          m_start(scheduler.m_clock->now())
    {
        scheduler.m_inbox->setOwnThread(scheduler.m_queue != nullptr);
        scheduler.deliver();
    }
    ~Turn()
    {
        m_scheduler.m_now.reset();
        m_scheduler.m_depth += m_outerDepth - 1;
    }
    Q_DISABLE_COPY_MOVE(Turn)

    /// On real time the event loop gets a turn every few milliseconds.
    bool isOver() const { return m_scheduler.now() - m_start > 4ms; }

private:
    int m_outerDepth;
    Time m_start;
};

Scheduler::Scheduler(TaskQueue *queue, Clock *clock, Phase startPhase)
    : m_queue(queue), m_clock(clock), m_realTime(clock->isReal()), m_serial(nextQueueSerial()),
      m_seed(m_realTime ? QRandomGenerator::global()->generate64() : 1), m_random(m_seed),
      m_groups({.clock = clock,
                .report =
                    [this](const GroupChanged &change) {
                        report(change.group.isEmpty() ? Event(status()) : Event(change));
                    },
                .change =
                    [this](const std::function<void()> &call) {
                        const Change change(*this);
                        call();
                    }}),
      m_timers(clock, [this] { onTimers(); }), m_progress(queue),
      m_dispatchAlarm(clock, startPhase, [this] { dispatch(); }),
      m_closedGateAlarm(clock, Phase::Settled,
                        [this] {
                            m_hasWarnedOfGate = true;
                            qCWarning(
                                lcQueue,
                                "Tasks have waited for %d s at a gate that nobody has opened. "
                                "Call Gate::open() to run its init.",
                                int(closedGatePatience.count()));
                        }),
      m_inbox(std::make_shared<Inbox>(this, queue)), m_outbox(queue)
{}

void Scheduler::shutDown()
{
    m_queue = nullptr;
    m_outbox.mute();
    ++m_depth;
    m_inbox->close();
    // Continuations may submit more.
    do {
        for (TaskRecord *task : allTasks())
            cancel(*task, true);
        m_becameIdle = true;
        deliver();
    } while (!m_tasks.empty());
    // The clock may be gone by the time that the last reference is released.
    m_timers.updateAlarm();
    m_groups.setBreaker(0, {});
    m_progress.stop();
    m_dispatchAlarm.stop();
    m_closedGateAlarm.stop();
}

void Scheduler::endChange()
{
    // Inside another change, a handler's own event loop may be what delivers.
    const bool nested = m_depth > 1;
    if (m_queue && (canStart() || (nested && m_realTime)))
        m_dispatchAlarm.startNow();
    if (m_queue)
        watchClosedGate();
    if (nested || (m_outbox.isEmpty() && !m_becameIdle))
        m_now.reset();
    else
        deliver();
    --m_depth;
}

void Scheduler::deliver()
{
    m_now.reset();
    for (m_outbox.deliver(); std::exchange(m_becameIdle, false); m_outbox.deliver()) {
        auto promises = std::exchange(m_idlePromises, {});
        m_options.release();
        // The table would otherwise keep the size of the largest backlog for ever.
        if (m_tasks.bucket_count() > mostIdleBuckets)
            m_tasks.rehash(0);
        if (m_queue) {
            m_timers.updateAlarm();
            watchClosedGate();
            Q_EMIT m_queue->idle();
        }
        for (QPromise<void> &promise : promises)
            promise.finish();
    }
}

void Scheduler::watchClosedGate()
{
    const bool isStranded = m_settings.gate && m_settings.gate->state() == GateState::Closed
                            && !m_tasks.empty() && !m_hasWarnedOfGate;
    if (isStranded == m_closedGateAlarm.isActive())
        return;
    m_closedGateAlarm.start(isStranded ? now() + closedGatePatience : Time::max());
}

QFuture<void> Scheduler::whenIdle()
{
    QPromise<void> promise;
    promise.start();
    QFuture<void> future = promise.future();
    if (m_tasks.empty() && !m_becameIdle)
        promise.finish();
    else
        m_idlePromises.push_back(std::move(promise));
    return future;
}

bool Scheduler::isOwnId(TaskId id) const
{
    if (id.m_queue == 0 || id.m_queue == m_serial)
        return true;
    qCWarning(lcQueue, "Task %lld belongs to another queue, so this queue ignores it.",
              id.number());
    return false;
}

TaskRecord *Scheduler::find(TaskId id)
{
    return isOwnId(id) ? find(id.number()) : nullptr;
}

TaskRecord *Scheduler::find(qint64 number)
{
    const auto found = m_tasks.find(number);
    return found == m_tasks.end() ? nullptr : &found->second;
}

TaskRecord *Scheduler::findRunning(qint64 number, int attempt)
{
    TaskRecord *task = find(number);
    return task && task->attempt && task->attempts == attempt ? task : nullptr;
}

// They come in order of submission.
std::vector<TaskRecord *> Scheduler::allTasks()
{
    std::vector<TaskRecord *> tasks;
    tasks.reserve(m_tasks.size());
    for (auto &entry : m_tasks)
        tasks.push_back(&entry.second);
    std::ranges::sort(tasks, {}, &TaskRecord::number);
    return tasks;
}

// The last comes first, so that no task is told of a new blocker just before it is cancelled.
std::vector<TaskId> Scheduler::waitingTasks() const
{
    std::vector<TaskId> ids;
    for (const StateList *list : {&m_queued, &m_otherWaiting}) {
        for (const TaskRecord *task = list->last(); task; task = task->inState.previous)
            ids.push_back(idOf(task->number));
    }
    std::ranges::sort(ids, std::greater(), &TaskId::number);
    return ids;
}

void Scheduler::report(Event &&event)
{
    if (!m_outbox.wanted().has(event))
        return;
    std::visit([this](auto &change) { change.at = now(); }, event);
    m_outbox.signal(std::move(event));
}

QueueChanged Scheduler::status() const
{
    return {.limit = m_settings.limit,
            .paused = m_settings.paused,
            .minGap = m_settings.minGap,
            .breaker = m_groups.statusOfUngrouped().breaker,
            .breakerUntil = m_groups.statusOfUngrouped().breakerUntil,
            .groupLimit = m_groups.limit(),
            .heldSlots = int(m_heldSlots.size())};
}

GateChanged Scheduler::gateStatus()
{
    const Gate *gate = m_settings.gate;
    GateChanged status = gate ? gate->status() : GateChanged{.state = GateState::Open};
    // A gate may have a clock of its own, which started at another time.
    if (status.retryAt && *status.retryAt != Time::max() && gate->clock() != m_clock)
        *status.retryAt += m_clock->now() - gate->clock()->now();
    return status;
}

std::vector<Event> Scheduler::snapshot()
{
    const Time at = m_clock->now();
    std::vector<Event> events{status()};
    if (m_settings.gate)
        events.emplace_back(gateStatus());
    std::ranges::copy(m_groups.restrictedGroups(), std::back_inserter(events));
    for (Event &event : events)
        std::visit([at](auto &change) { change.at = at; }, event);

    for (const TaskRecord *task : allTasks()) {
        const TaskId id = idOf(task->number);
        const auto &job = task->job;
        events.emplace_back(TaskSubmitted{at, id, job->options(), {}, job->recipe(job)});
        if (task->state == TaskState::Running) {
            events.emplace_back(AttemptStarted{at, id, task->attempts});
        } else if (task->state == TaskState::Retrying) {
            const Time due = task->hasTimer ? task->timer->first : Time::max();
            events.emplace_back(RetryScheduled{at, id, task->isInBackoff ? due : at});
        }
        if (const qint64 blocker = KeyTable::blockerOf(*task))
            events.emplace_back(TaskBlocked{at, id, idOf(blocker)});
    }
    return events;
}

TaskRecord &Scheduler::admit(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf)
{
    job->m_options = m_options.share(options);

    const qint64 number = ++m_lastNumber;
    TaskRecord &task = m_tasks.try_emplace(number, number).first->second;
    task.job = std::move(job);
    m_becameIdle = false;
    if (isWanted<TaskSubmitted>()) {
        m_outbox.signal(TaskSubmitted{now(), idOf(task.number), task.job->options(), copyOf,
                                      task.job->recipe(task.job)});
    }
    task.job->accepted(idOf(task.number));
    return task;
}

TaskId Scheduler::enqueue(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf)
{
    TaskRecord &task = admit(std::move(job), options, copyOf);
    const TaskId id = idOf(task.number);
    if (options.deadline > 0ms && !options.repair)
        task.deadline = after(now(), options.deadline);
    m_order.append(task);
    m_groups.add(task);
    enterState(task, TaskState::Queued);
    if (!options.keys.isEmpty()) {
        m_keys.add(task);
        KeyTable::setSupersedable(task, m_supersede || options.yields);
        if (KeyTable::blockerOf(task) != 0)
            reportBlocker(task);
        for (TaskRecord *victim : m_keys.supersededBy(task))
            drop(*victim, DropReason::Superseded);
    }
    if (task.job->earlierFailures() > 0) {
        setState(task, TaskState::Retrying);
        backOff(task, after(now(), drawBackoff(task)));
        return id;
    }
    updateReadiness(task);
    if (m_settings.capacity > 0 && !options.repair)
        enforceCapacity(task);
    return id;
}

TaskId Scheduler::enqueueEnded(std::shared_ptr<Job> &&job, const TaskOptions &options,
                               Answer &&answer, TaskId copyOf)
{
    TaskRecord &task = admit(std::move(job), options, copyOf);
    const TaskId id = idOf(task.number);
    const TaskState state =
        answer.outcome == Outcome::Ok ? TaskState::Succeeded : TaskState::Failed;
    finish(task, {state, DropReason::None, std::move(answer)});
    return id;
}

Scheduler::StateList &Scheduler::listOf(const TaskRecord &task)
{
    if (task.state == TaskState::Running)
        return m_running;
    return task.state == TaskState::Queued && !task.options().repair ? m_queued : m_otherWaiting;
}

// This starts the state's timer, which is the time to live or the time-out.
void Scheduler::enterState(TaskRecord &task, TaskState state)
{
    task.state = state;
    StateList &list = listOf(task);
    list.append(&task);
    const auto duration = &list == &m_queued    ? task.options().timeToLive
                          : &list == &m_running ? task.options().timeout
                                                : 0ms;
    m_timers.set(task, duration > 0ms ? after(now(), duration) : Time::max());
}

void Scheduler::setState(TaskRecord &task, TaskState state)
{
    listOf(task).remove(&task);
    enterState(task, state);
}

void Scheduler::updateReadiness(TaskRecord &task)
{
    m_groups.setReady(task, task.state != TaskState::Running && !task.isInBackoff
                                && KeyTable::blockerOf(task) == 0);
}

void Scheduler::updateFollowers(const KeyTable::Tasks &followers)
{
    for (TaskRecord *follower : followers) {
        updateReadiness(*follower);
        reportBlocker(*follower);
    }
}

void Scheduler::reportBlocker(const TaskRecord &task)
{
    if (isWanted<TaskBlocked>())
        m_outbox.signal(TaskBlocked{now(), idOf(task.number), idOf(KeyTable::blockerOf(task))});
}

void Scheduler::enforceCapacity(TaskRecord &newcomer)
{
    if (m_queued.size() - freeSlots() > m_settings.capacity) {
        drop(m_settings.overflow == Overflow::Reject ? newcomer : *m_queued.first(),
             DropReason::Overflow);
    }
}

void Scheduler::jump(TaskRecord &task, TaskRecord *before)
{
    m_groups.setReady(task, false);
    m_order.remove(task);
    if (before)
        m_order.insertBefore(task, *before);
    else
        m_order.prepend(task);
    updateReadiness(task);
}

void Scheduler::releaseFinishedKeys(TaskRecord &task)
{
    if (const QStringList keys = task.keys ? task.job->finishedKeys() : QStringList();
        !keys.isEmpty())
        updateFollowers(m_keys.release(task, keys));
}

bool Scheduler::setSupersede(bool on)
{
    if (std::exchange(m_supersede, on) == on)
        return false;
    for (TaskRecord *task : allTasks()) {
        if (task->keys)
            KeyTable::setSupersedable(*task, on || task->options().yields);
    }
    return true;
}

void Scheduler::cancel(TaskRecord &task, bool isTeardown)
{
    end(task, {TaskState::Cancelled, DropReason::None, {Outcome::Aborted}, isTeardown});
}

void Scheduler::drop(TaskRecord &task, DropReason reason)
{
    end(task, {TaskState::Dropped, reason, {Outcome::Aborted}});
}

void Scheduler::failAtDeadline(TaskRecord &task, Answer &&lastFailure)
{
    lastFailure.outcome = Outcome::Aborted;
    lastFailure.error = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "deadline exceeded"));
    end(task, {TaskState::Failed, DropReason::None, std::move(lastFailure)});
}

void Scheduler::end(TaskRecord &task, Ending &&ending)
{
    if (task.attempt)
        endAttempt(task, Outcome::Aborted, {}, false);
    m_timers.remove(task);
    listOf(task).remove(&task);
    m_groups.setReady(task, false);
    m_groups.remove(task);
    m_order.remove(task);
    if (!task.keys)
        return finish(task, std::move(ending));
    const KeyTable::Tasks followers = m_keys.remove(task);
    finish(task, std::move(ending));
    updateFollowers(followers);
}

void Scheduler::finish(TaskRecord &task, Ending &&ending)
{
    Q_ASSERT(!task.attempt && !task.keys && !task.hasTimer);
    const qint64 number = task.number;
    task.job->ended(ending);
    if (isWanted<TaskEnded>()) {
        TaskEnded event{now(),         idOf(number),        ending.state,
                        ending.reason, ending.answer.error, task.attempts};
        m_outbox.settle(std::move(task.job), std::move(ending));
        m_outbox.signal(std::move(event));
    } else {
        m_outbox.settle(std::move(task.job), std::move(ending));
    }
    m_tasks.erase(number);
    m_becameIdle = m_tasks.empty();
}

int Scheduler::freeSlots() const
{
    if (m_settings.paused || (m_settings.gate && m_settings.gate->state() != GateState::Open))
        return 0;
    return std::max(m_settings.limit - runningCount() - int(m_heldSlots.size()), 0);
}

void Scheduler::dispatch()
{
    const Turn turn(*this);
    while (m_queue && canStart()) {
        if (m_settings.minGap > 0ms && m_lastStart) {
            if (const Time allowed = after(*m_lastStart, m_settings.minGap); now() < allowed)
                return m_dispatchAlarm.start(allowed);
        }
        if (m_realTime) {
            m_dispatchAlarm.startNow();
            if (turn.isOver())
                return;
        }
        TaskRecord &task = *m_groups.next();
        if (task.job->isCancelled())
            cancel(task);
        else if (now() >= task.deadline)
            failAtDeadline(task, {});
        else
            start(task);
        deliver();
    }
    m_dispatchAlarm.stop();
}

void Scheduler::start(TaskRecord &task)
{
    m_groups.setReady(task, false);
    setState(task, TaskState::Running);
    task.attempts += task.attempts < RetryPolicy::unlimited;
    task.attempt = std::allocate_shared<QueuedAttempt>(PoolAllocator<QueuedAttempt>(), m_inbox,
                                                       task.number, task.attempts);
    m_lastStart = now();
    if (isWanted<AttemptStarted>())
        m_outbox.signal(AttemptStarted{now(), idOf(task.number), task.attempts});
    m_groups.attemptStarted(task, now());

    // Without a time-out, nothing else would end an attempt that its work has dropped.
    const Attempt attempt = task.options().timeout > 0ms
                                ? Attempt(task.attempt)
                                : QueuedAttempt::watchedHandle(task.attempt);
    // From here on the user's code runs, which may end the task.
    const std::shared_ptr<Job> job = task.job;
    const TaskId id = idOf(task.number);
    deliver();
    if (attempt.isAborted())
        return;
    try {
        if (!m_settings.interceptor || !m_settings.interceptor->intercept(id, job, attempt))
            job->start(attempt);
    } catch (...) {
        attempt.fail(std::current_exception());
    }
}

void Scheduler::answer(qint64 number, int attempt, Answer &&answer)
{
    const Change change(*this);
    TaskRecord *task = find(number);
    if (task && answer.outcome == Outcome::Error
        && task->options().retry.refuseIf != RefusalTest()) {
        // The test is the user's code, and may end the task or the queue.
        try {
            if (const RefusalTest test = task->options().retry.refuseIf; test(answer))
                answer.outcome = Outcome::Refused;
        } catch (...) {
            answer.outcome = Outcome::Error;
        }
        task = find(number);
    }

    if (task && task->attempt && task->attempts == attempt) {
        endAttempt(*task, answer.outcome, answer.error, true);
        if (answer.outcome != Outcome::Ok)
            return retryOrEnd(*task, std::move(answer));
    } else if (isWanted<LateAnswer>()) {
        m_outbox.signal(LateAnswer{now(), idOf(number), attempt, answer.outcome, answer.error});
    }
    if (task && answer.outcome == Outcome::Ok)
        end(*task, {TaskState::Succeeded, DropReason::None, std::move(answer)});
}

// A control drops its calls just before it says that the connection went, and they must then end
// as lost. So the error waits until the rest of this instant's answers have come.
void Scheduler::attemptDropped(qint64 number, int attempt)
{
    const Change change(*this);
    if (TaskRecord *task = findRunning(number, attempt))
        m_timers.set(*task, now());
}

void Scheduler::releaseSlot(qint64 number, int attempt)
{
    const Change change(*this);
    const auto held = m_heldSlots.extract({number, attempt});
    if (!held)
        return;
    m_groups.freeSlot(held.mapped().group);
    updateFollowers(m_keys.unlock(held.mapped().keys));
    reportSettings();
}

void Scheduler::watch(qint64 number, int attempt, QFuture<void> future)
{
    TaskRecord *task = findRunning(number, attempt);
    if (!task)
        return;
    m_progress.add(idOf(number), future);
    if (task->options().cancelsWork)
        Attempt(task->attempt).onAbort([future]() mutable { future.cancel(); });
}

bool Scheduler::pollProgress(int timerId)
{
    if (timerId != m_progress.timerId())
        return false;
    const Change change(*this);
    for (const TaskProgressed &progress : m_progress.changes())
        reportProgress(progress);
    return true;
}

void Scheduler::reportProgress(const TaskProgressed &progress)
{
    find(progress.task.number())->job->progressed(progress);
    report(progress);
}

void Scheduler::onTimers()
{
    const Turn turn(*this);
    m_inbox->drain();
    deliver();
    while (m_queue) {
        TaskRecord *task = m_timers.takeDue(now());
        if (!task)
            return;
        onTimer(*task);
        if (canStart())
            m_dispatchAlarm.startNow();
        deliver();
        if (m_queue && m_realTime && turn.isOver())
            return;
    }
}

void Scheduler::onTimer(TaskRecord &task)
{
    if (now() >= task.deadline) {
        failAtDeadline(task, {});
    } else if (task.state == TaskState::Queued) {
        drop(task, DropReason::Expired);
    } else if (task.state == TaskState::Retrying) {
        task.isInBackoff = false;
        m_timers.set(task, Time::max());
        updateReadiness(task);
    } else if (task.options().timeout > 0ms) {
        giveUpAttempt(task, Outcome::Timeout,
                      QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "timed out")));
    } else {
        giveUpAttempt(task, Outcome::Error,
                      QStringLiteral(QT_TRANSLATE_NOOP(
                          "cue::Error", "the work dropped its attempt without an answer")));
    }
}

void Scheduler::loseRunningAttempts()
{
    while (TaskRecord *task = m_running.first()) {
        giveUpAttempt(*task, Outcome::Lost,
                      QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "connection lost")));
    }
}

void Scheduler::giveUpAttempt(TaskRecord &task, Outcome outcome, const QString &error)
{
    endAttempt(task, outcome, error, false);
    retryOrEnd(task, {outcome, error});
}

// The task stays among the running until its caller retries or ends it.
void Scheduler::endAttempt(TaskRecord &task, Outcome outcome, const QString &error, bool isAnswered)
{
    const TaskId id = idOf(task.number);
    const bool keepsSlot = !isAnswered && task.attempt->isHeld();
    if (!isAnswered)
        m_outbox.abort(std::move(task.attempt));
    task.attempt.reset();
    if (!m_progress.isEmpty()) {
        if (const auto progress = m_progress.remove(id))
            reportProgress(*progress);
    }
    if (isWanted<AttemptEnded>())
        m_outbox.signal(AttemptEnded{now(), id, task.attempts, outcome, error});

    m_groups.attemptEnded(task, outcome);
    if (!keepsSlot)
        return m_groups.freeSlot(task.options().group);
    m_heldSlots[{task.number, task.attempts}] = {task.options().group, KeyTable::lock(task)};
    reportSettings();
}

void Scheduler::retryOrEnd(TaskRecord &task, Answer &&failure)
{
    const RetryPolicy &policy = task.options().retry;
    if (failure.outcome == Outcome::Refused || task.attempts > policy.count)
        return end(task, {TaskState::Failed, DropReason::None, std::move(failure)});
    if (task.job->isCancelled())
        return cancel(task);

    setState(task, TaskState::Retrying);
    releaseFinishedKeys(task);
    if (m_keys.isSuperseded(task))
        return drop(task, DropReason::Superseded);

    const Time due = after(now(), std::max(drawBackoff(task), failure.retryAfter));
    if (task.deadline != Time::max() && due >= task.deadline)
        return failAtDeadline(task, std::move(failure));
    if (policy.position == RetryPosition::Back) {
        m_order.remove(task);
        m_order.append(task);
    }
    backOff(task, due);
    if (KeyTable::blockerOf(task) != 0)
        reportBlocker(task);
}

std::chrono::milliseconds Scheduler::drawBackoff(const TaskRecord &task)
{
    const RetryPolicy &policy = task.options().retry;
    const qint64 failures = qint64(task.attempts) + task.job->earlierFailures();
    const auto longest =
        policy.delayBefore(int(std::min<qint64>(failures, RetryPolicy::unlimited)));
    if (!(policy.jitter > 0) || longest <= 0ms)
        return longest;
    const auto spread = qint64(std::min(policy.jitter, 1.0) * double(longest.count()));
    return longest - std::chrono::milliseconds(m_random.between(0, spread));
}

void Scheduler::backOff(TaskRecord &task, Time until)
{
    task.isInBackoff = until > now();
    m_timers.set(task, task.isInBackoff ? until : Time::max());
    updateReadiness(task);
    if (isWanted<RetryScheduled>())
        m_outbox.signal(RetryScheduled{now(), idOf(task.number), until});
}

void Scheduler::skipBackoff(TaskRecord &task)
{
    backOff(task, now());
}

} // namespace cue
