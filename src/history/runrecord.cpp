#include <cuewatch/runrecord.h>

#include <algorithm>

namespace cue {

using detail::Mark;
using detail::nowhere;

quint32 RunRecord::positionOf(qint64 number) const
{
    const qint64 size = m_order.size();
    if (size == 0 || number <= 0 || number > m_order[size - 1].number())
        return nowhere;
    // Numbers rise by at least one, and usually by exactly one, so this is the place or before it.
    qint64 low = std::max<qint64>(0, size - 1 - (m_order[size - 1].number() - number));
    qint64 high = low;
    for (qint64 stride = 1; m_order[high].number() < number; stride *= 2) {
        low = high + 1;
        high = std::min(size - 1, high + stride);
    }
    while (low < high) {
        const qint64 middle = (low + high) / 2;
        if (m_order[middle].number() < number)
            low = middle + 1;
        else
            high = middle;
    }
    const OrderEntry &entry = m_order[low];
    return entry.number() == number && entry.place != nowhere ? quint32(low) : nowhere;
}

const RecordedTask *RunRecord::find(TaskId id) const
{
    const quint32 position = positionOf(id.number());
    return position == nowhere ? nullptr : &m_tasks[m_order[position].place];
}

std::vector<RecordedAttempt> RunRecord::attempts(const RecordedTask &task) const
{
    std::vector<RecordedAttempt> attempts;
    attempts.reserve(std::min<size_t>(task.attempts, task.m_markCount));
    forEachMark(task, [&](const Mark &mark, quint32) {
        if (mark.kind == Mark::Kind::Attempt)
            attempts.push_back(
                {mark.attempt, mark.at, Time(mark.value), mark.outcome, text(mark.text)});
    });
    std::reverse(attempts.begin(), attempts.end());
    if (!task.hasLateAnswer)
        return attempts;
    for (const LateAnswer &late : eventsOf<LateAnswer>(task, Mark::Kind::Late)) {
        const auto attempt = std::partition_point(
            attempts.begin(), attempts.end(),
            [&](const RecordedAttempt &candidate) { return candidate.number < late.attempt; });
        if (attempt != attempts.end() && attempt->number == late.attempt)
            attempt->late = RecordedLateAnswer{late.at, late.outcome, late.error};
    }
    return attempts;
}

template<typename Wanted>
std::vector<Wanted> RunRecord::eventsOf(const RecordedTask &task, Mark::Kind kind) const
{
    std::vector<Wanted> events;
    forEachMark(task, [&](const Mark &mark, quint32) {
        if (mark.kind == kind)
            events.push_back(std::get<Wanted>(eventOf(task, mark)));
    });
    std::reverse(events.begin(), events.end());
    return events;
}

std::vector<PartAnswered> RunRecord::parts(const RecordedTask &task) const
{
    return eventsOf<PartAnswered>(task, Mark::Kind::Part);
}

std::vector<TaskNoted> RunRecord::notes(const RecordedTask &task) const
{
    return eventsOf<TaskNoted>(task, Mark::Kind::Note);
}

Event RunRecord::eventOf(const RecordedTask &task, const Mark &mark) const
{
    const auto [at, value, previous, textKey, attempt, kind, outcome, flag] = mark;
    switch (kind) {
    case Mark::Kind::Attempt:
        break;
    case Mark::Kind::Retry:
        return RetryScheduled{at, task.id, Time(value)};
    case Mark::Kind::Blocked:
        return TaskBlocked{at, task.id, TaskId(value)};
    case Mark::Kind::Late:
        return LateAnswer{at, task.id, attempt, outcome, text(textKey)};
    case Mark::Kind::Part:
        return PartAnswered{at, task.id, attempt, text(value), outcome, text(textKey), flag};
    case Mark::Kind::Note:
        const auto noteKind = flag ? TaskNoted::Kind::Warning : TaskNoted::Kind::Detail;
        return TaskNoted{at, task.id, attempt, noteKind, text(value), text(textKey)};
    }
    return AttemptStarted{at, task.id, attempt};
}

RunStatistics RunRecord::statistics() const
{
    return {m_ends.rate(startTime(), endTime()), m_waits.percentile95(),
            m_attemptLengths.percentile95()};
}

} // namespace cue
