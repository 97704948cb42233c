#include <cuewatch/why.h>

namespace cue {
namespace {

Time deadlineOf(const RunRecord &run, const RecordedTask &task)
{
    const std::chrono::milliseconds timeout = run.options(task).timeout;
    if (task.state != TaskState::Running || timeout.count() <= 0
        || timeout > std::chrono::years(100))
        return notYet;
    return run.lastAttemptStart(task) + timeout;
}

} // namespace

Why whyOf(const RunRecord &run, const RecordedTask &task, Time now)
{
    using enum Why::Kind;
    if (task.state == TaskState::Running || hasEnded(task.state))
        return {Nothing, deadlineOf(run, task)};
    if (task.state == TaskState::Retrying && task.retryAt > now)
        return {task.retryAt == notYet ? Caller : Backoff, task.retryAt};

    const Conditions &conditions = run.conditions();
    const QueueChanged &queue = conditions.queue;
    const qint64 running = run.counts().of(TaskState::Running);
    if (!conditions.isOpen())
        return {conditions.gate->state == GateState::Failed ? InitFailed : Init};
    if (queue.paused)
        return {Pause};
    if (task.behind != 0)
        return {Key, notYet, TaskId(task.behind)};
    if (queue.breaker == BreakerState::Open && queue.breakerUntil > now)
        return {Breaker, queue.breakerUntil};
    if (queue.breaker == BreakerState::HalfOpen && running > 0)
        return {BreakerTrial};
    if (queue.limit > 0 && running >= queue.limit)
        return {Slot};
    if (const auto last = run.lastStartTime(); last && *last + queue.minGap > now)
        return {Gap, *last + queue.minGap};
    return {Turn};
}

} // namespace cue
