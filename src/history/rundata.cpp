#include "rundata.h"

#include <algorithm>

namespace cue {

quint32 RunData::positionOf(qint64 number) const
{
    const qint64 last = qint64(order.size()) - 1;
    if (last < 0 || number <= 0 || number > order[last].number)
        return noIndex;
    // A binary search. Numbers usually rise by exactly one, and then its lower bound is the answer.
    qint64 low = std::max<qint64>(0, last - (order[last].number - number));
    for (qint64 high = last; low < high && order[low].number != number;) {
        const qint64 middle = (low + high) / 2;
        if (order[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return order[low].number == number && order[low].place != noIndex ? quint32(low) : noIndex;
}

Event RunData::eventOf(const RecordedTask &task, const LogEntry &entry) const
{
    switch (entry.kind) {
    case LogEntry::Kind::Attempt:
        break;
    case LogEntry::Kind::Retry:
        return RetryScheduled{entry.at, task.id, Time(entry.value)};
    case LogEntry::Kind::Blocked:
        return TaskBlocked{entry.at, task.id, TaskId(entry.value)};
    case LogEntry::Kind::Late:
        return LateAnswer{entry.at, task.id, entry.attempt, entry.outcome, text(entry.text)};
    case LogEntry::Kind::Part: {
        const QString key = text(quint32(entry.value));
        const QString error = text(entry.text);
        return PartAnswered{entry.at,      task.id, entry.attempt, key,
                            entry.outcome, error,   entry.flag};
    }
    case LogEntry::Kind::Note: {
        const auto kind = entry.flag ? TaskNoted::Kind::Warning : TaskNoted::Kind::Detail;
        const QString title = text(quint32(entry.value));
        return TaskNoted{entry.at, task.id, entry.attempt, kind, title, text(entry.text)};
    }
    }
    return AttemptStarted{entry.at, task.id, entry.attempt};
}

void RunData::updateLoad()
{
    const qint64 running = counts.of(TaskState::Running);
    load.setLoad(counts.unfinished() - running, running);
}

} // namespace cue
