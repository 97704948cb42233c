#include "scheduler.h"

using namespace std::chrono_literals;

namespace cue {

/// A call from the clock. It may come from an event loop that a handler runs, and so sets aside
/// the changes that are open further up the stack.
class Scheduler::Turn : Hold
{
public:
    explicit Turn(Scheduler &scheduler)
        : Hold(scheduler), m_outerDepth(std::exchange(scheduler.m_depth, 1)),
          m_start(scheduler.m_clock->now())
    {
        scheduler.m_inbox->setOwnThread(true);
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

int Scheduler::freeSlots() const
{
    if (m_settings.paused || (m_settings.gate && m_settings.gate->state() != GateState::Open))
        return 0;
    return std::max(m_settings.limit - runningCount(), 0);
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
        start(*m_line.firstReady());
    }
    m_dispatchAlarm.stop();
}

void Scheduler::start(TaskRecord &task)
{
    const TaskId id = task.id();
    stopWaiting(task);
    m_line.setReady(task, false);
    task.state = TaskState::Running;
    task.attempts += task.attempts < RetryPolicy::unlimited;
    task.attempt = Inbox::newAttempt(m_inbox, id, task.attempts);
    m_running.append(&task);
    m_breaker.attemptStarted(id);
    m_lastStart = now();
    if (const auto timeout = task.options().timeout; timeout > 0ms)
        m_timetable.set(task, after(now(), timeout));

    const Attempt attempt(task.attempt);
    const std::shared_ptr<Job> job = task.job;
    if (isWanted<AttemptStarted>()) {
        m_outbox.signal(AttemptStarted{now(), id, task.attempts});
        deliver();
        if (attempt.isAborted())
            return;
    }
    m_now.reset();
    try {
        job->start(attempt);
    } catch (...) {
        attempt.fail(std::current_exception());
    }
    deliver();
}

void Scheduler::answer(TaskId id, int attempt, Answer &&answer)
{
    const Change change(*this);
    TaskRecord *task = find(id);
    if (task && answer.outcome == Outcome::Error
        && task->options().retry.refuseIf != RefusalTest()) {
        // The test is the user's code, and may end the task or the queue.
        try {
            if (const RefusalTest test = task->options().retry.refuseIf; test(answer))
                answer.outcome = Outcome::Refused;
        } catch (...) {
            answer.outcome = Outcome::Error;
        }
        task = find(id);
    }

    if (task && task->attempt && task->attempts == attempt) {
        endAttempt(*task, answer.outcome, answer.error);
        if (answer.outcome != Outcome::Ok)
            return retryOrEnd(*task, std::move(answer));
    } else if (isWanted<LateAnswer>()) {
        m_outbox.signal(LateAnswer{now(), id, attempt, answer.outcome, answer.error});
    }
    if (task && answer.outcome == Outcome::Ok)
        end(*task, {TaskState::Succeeded, DropReason::None, std::move(answer)});
}

void Scheduler::onDeadline()
{
    const Turn turn(*this);
    m_inbox->drain();
    deliver();
    while (m_queue) {
        TaskRecord *task = m_timetable.takeDue(now());
        if (!task)
            return;
        if (task->state == TaskState::Queued) {
            drop(*task, DropReason::Expired);
        } else if (task->state == TaskState::Retrying) {
            m_line.setReady(*task, true);
        } else {
            endAttempt(*task, Outcome::Timeout, m_timeoutText);
            retryOrEnd(*task, {Outcome::Timeout, m_timeoutText});
        }
        if (canStart())
            m_dispatchAlarm.startNow();
        deliver();
        if (m_queue && m_realTime && turn.isOver())
            return;
    }
}

void Scheduler::loseRunningAttempts()
{
    const QString error = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "connection lost"));
    while (TaskRecord *task = m_running.first()) {
        endAttempt(*task, Outcome::Lost, error);
        retryOrEnd(*task, {Outcome::Lost, error});
    }
}

void Scheduler::endAttempt(TaskRecord &task, Outcome outcome, const QString &error)
{
    m_timetable.clear(task);
    m_running.remove(&task);
    if (outcome >= Outcome::Timeout)
        m_outbox.abort(std::move(task.attempt));
    task.attempt.reset();
    if (isWanted<AttemptEnded>())
        m_outbox.signal(AttemptEnded{now(), task.id(), task.attempts, outcome, error});

    if (!m_breaker.attemptEnded(task.id(), outcome))
        return;
    if (m_breaker.state() == BreakerState::Open) {
        m_breakerUntil = after(now(), m_coolDown);
        m_coolDownAlarm.start(m_breakerUntil);
    }
    reportSettings();
}

void Scheduler::retryOrEnd(TaskRecord &task, Answer &&failure)
{
    const RetryPolicy &policy = task.options().retry;
    if (failure.outcome == Outcome::Refused || task.attempts > policy.count)
        return end(task, {TaskState::Failed, DropReason::None, std::move(failure)});

    task.state = TaskState::Retrying;
    releaseFinishedKeys(task);
    if (m_keys.isSuperseded(task))
        return drop(task, DropReason::Superseded);

    if (policy.position == RetryPosition::Back) {
        m_line.remove(task);
        m_line.append(task, false);
    }
    const auto backoff = drawBackoff(task);
    if (backoff > 0ms)
        m_timetable.set(task, after(now(), backoff));
    else
        m_line.setReady(task, true);
    if (isWanted<RetryScheduled>())
        m_outbox.signal(RetryScheduled{now(), task.id(), after(now(), backoff)});
}

std::chrono::milliseconds Scheduler::drawBackoff(const TaskRecord &task)
{
    const RetryPolicy &policy = task.options().retry;
    const auto longest = policy.delayBefore(task.attempts);
    if (!(policy.jitter > 0) || longest <= 0ms)
        return longest;
    const auto spread = qint64(std::min(policy.jitter, 1.0) * double(longest.count()));
    return longest - std::chrono::milliseconds(m_random.between(0, spread));
}

void Scheduler::skipBackoff(TaskRecord &task)
{
    m_timetable.clear(task);
    m_line.setReady(task, true);
    report(RetryScheduled{{}, task.id(), now()});
}

void Scheduler::setBreaker(int failures, std::chrono::milliseconds coolDown)
{
    const BreakerState before = m_breaker.state();
    m_breaker.setThreshold(failures);
    m_coolDown = std::max(coolDown, 0ms);
    if (m_breaker.state() != before) {
        m_coolDownAlarm.stop();
        reportSettings();
    }
}

} // namespace cue
