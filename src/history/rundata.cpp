#include "rundata.h"

#include <algorithm>

namespace cue {

quint32 RunData::positionOf(qint64 number) const
{
    const qint64 last = qint64(order.size()) - 1;
    if (last < 0 || number <= 0 || number > order[last].number)
        return noIndex;
    // Numbers usually rise by exactly one, and then the first position that is possible is right.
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
    const auto [at, value, entrySerial, endSerial, previous, textIndex, attempt, kind, outcome,
                flag] = entry;
    switch (kind) {
    case LogEntry::Kind::Attempt:
        break;
    case LogEntry::Kind::Retry:
        return RetryScheduled{at, task.id, Time(value)};
    case LogEntry::Kind::Blocked:
        return TaskBlocked{at, task.id, TaskId(value)};
    case LogEntry::Kind::Late:
        return LateAnswer{at, task.id, attempt, outcome, text(textIndex)};
    case LogEntry::Kind::Part:
        return PartAnswered{at, task.id, attempt, text(value), outcome, text(textIndex), flag};
    case LogEntry::Kind::Note:
        const auto noteKind = flag ? TaskNoted::Kind::Warning : TaskNoted::Kind::Detail;
        return TaskNoted{at, task.id, attempt, noteKind, text(value), text(textIndex)};
    }
    return AttemptStarted{at, task.id, attempt};
}

} // namespace cue
