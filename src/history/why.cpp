#include <cuewatch/why.h>

namespace cue {
namespace {

// A limit of zero is none, and one of over a century could overflow.
Time endOfLimit(Time start, std::chrono::milliseconds limit)
{
    return limit.count() <= 0 || limit > std::chrono::years(100) ? notYet : start + limit;
}

// Events do not say who chose a wait, but the policy alone never gives more than delayBefore().
// A repair also counts the failures of earlier repairs, which its record does not show.
bool waitsLongerThanItsBackoff(const RunRecord &run, const RecordedTask &task)
{
    constexpr std::chrono::milliseconds tolerance(10);
    const TaskOptions &options = run.options(task);
    const std::vector<RecordedAttempt> attempts = run.attempts(task);
    if (options.repair || options.retry.count <= 0 || attempts.empty())
        return false;
    const auto wait =
        std::chrono::floor<std::chrono::milliseconds>(task.retryAt - attempts.back().endedAt);
    return wait - tolerance > options.retry.delayBefore(task.attempts);
}

Why waitOf(const RunRecord &run, const RecordedTask &task, Time now)
{
    using enum Why::Kind;
    if (task.state == TaskState::Running)
        return {Nothing, endOfLimit(run.lastAttemptStart(task), run.options(task).timeout)};
    if (task.state == TaskState::Retrying && task.retryAt == notYet)
        return {Caller};
    if (task.state == TaskState::Retrying && task.retryAt > now)
        return {waitsLongerThanItsBackoff(run, task) ? RetryAfter : Backoff, task.retryAt};

    const QueueConditions &conditions = run.conditions().of(run.options(task).queue);
    const QueueChanged &queue = conditions.queue;
    const qint64 running = run.counts().of(TaskState::Running);
    if (!conditions.isOpen())
        return {conditions.gate->state == GateState::Failed ? InitFailed : Init};
    if (queue.paused)
        return {Pause};
    if (task.behind != 0) {
        const RecordedTask *holder = run.find(TaskId(task.behind));
        const bool isHeld = !holder || hasEnded(holder->state) || holder->id == task.id;
        return {isHeld ? HeldKey : Key, notYet, TaskId(task.behind)};
    }

    const QString &name = run.options(task).group;
    const GroupChanged group =
        name.isEmpty() ? GroupChanged{.breaker = queue.breaker, .breakerUntil = queue.breakerUntil}
                       : conditions.groups.value(name);
    const qint64 usedSlots = running + queue.heldSlots;
    if (group.breaker == BreakerState::Open && group.breakerUntil > now)
        return {.kind = Breaker, .until = group.breakerUntil, .group = name};
    if (group.breaker == BreakerState::HalfOpen && running > 0)
        return {.kind = BreakerTrial, .group = name};
    if (group.isFull)
        return {.kind = GroupSlot, .group = name};
    if (queue.limit > 0 && usedSlots >= queue.limit)
        return {queue.heldSlots > 0 ? HeldSlot : Slot};
    if (const auto last = run.lastStartTime(); last && *last + queue.minGap > now)
        return {Gap, *last + queue.minGap};
    return {Turn};
}

} // namespace

Why whyOf(const RunRecord &run, const RecordedTask &task, Time now)
{
    if (hasEnded(task.state))
        return {};
    Why why = waitOf(run, task, now);
    if (const TaskOptions &options = run.options(task); !options.repair)
        why.deadline = endOfLimit(task.submittedAt, options.deadline);
    return why;
}

} // namespace cue
