#include "taskorder.h"

#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

namespace cue {
namespace {

qint64 whyGroupOf(const RecordedTask &task)
{
    const int detail = task.state == TaskState::Queued      ? task.behind != 0
                       : task.state == TaskState::Dropped   ? int(task.reason)
                       : task.state == TaskState::Succeeded ? task.isRetried()
                                                            : 0;
    return int(task.state) * 4 + detail;
}

qint64 ascendingKeyOf(TaskColumn column, const RunRecord &run, const RecordedTask &task)
{
    const auto between = [](Time from, Time to) {
        return (from == notYet || to == notYet ? notYet : to - from).count();
    };
    switch (column) {
    case TaskColumn::Number:
    case TaskColumn::Submitted:
        return task.id.number();
    case TaskColumn::State:
        return qint64(task.state);
    case TaskColumn::Tries:
        return task.attempts;
    case TaskColumn::Why:
        return whyGroupOf(task);
    case TaskColumn::Priority:
        return run.options(task).priority;
    case TaskColumn::Waited:
        return between(task.submittedAt, std::min(task.startedAt, task.endedAt));
    case TaskColumn::Took:
        return between(task.startedAt, task.endedAt);
    case TaskColumn::Timeline:
        return std::min(task.startedAt, task.endedAt).count();
    case TaskColumn::Task:
    case TaskColumn::Keys:
        break;
    }
    return 0;
}

qsizetype digitsAt(QStringView text, qsizetype start)
{
    qsizetype end = start;
    while (end < text.size() && text[end] >= u'0' && text[end] <= u'9')
        ++end;
    return end - start;
}

// QCollator's numeric mode is far slower, and does nothing in a Qt without ICU.
int compareNaturally(QStringView a, QStringView b)
{
    qsizetype numberEnd = 0;
    for (qsizetype i = 0; i < std::min(a.size(), b.size()); ++i) {
        if (const qsizetype digits = i < numberEnd ? 0 : digitsAt(a, i); digits > 0) {
            if (const qsizetype others = digitsAt(b, i); others > 0 && others != digits)
                return digits < others ? -1 : 1;
            numberEnd = i + digits;
        }
        if (a[i] != b[i] && a[i].toCaseFolded() != b[i].toCaseFolded())
            return a[i].toCaseFolded() < b[i].toCaseFolded() ? -1 : 1;
    }
    return int(a.size() > b.size()) - int(a.size() < b.size());
}

} // namespace

qint64 TaskOrder::keyOf(const RunRecord &run, const RecordedTask &task) const
{
    const qint64 key = ascendingKeyOf(column, run, task);
    // What has no value yet comes last in both directions.
    return isDescending && key != notYet.count() ? -key : key;
}

quint32 TaskOrder::textKeyOf(const RecordedTask &task) const
{
    if (column == TaskColumn::Why)
        return task.state == TaskState::Failed ? task.errorKey : detail::nowhere;
    return usesText() ? task.optionsKey : detail::nowhere;
}

quint32 TaskOrder::textKeyCount(const RunRecord &run) const
{
    return !usesText()                 ? 0
           : column == TaskColumn::Why ? run.errorKeyCount()
                                       : run.optionsKeyCount();
}

QString TaskOrder::textOf(const RunRecord &run, const RecordedTask &task) const
{
    if (column == TaskColumn::Why)
        return translatedError(run.error(task));
    const TaskOptions &options = run.options(task);
    return column == TaskColumn::Task ? Wording::title(options) : Wording::keys(options);
}

int TaskOrder::compareTexts(QStringView a, QStringView b) const
{
    if (a.data() == b.data() && a.size() == b.size())
        return 0;
    return isDescending ? compareNaturally(b, a) : compareNaturally(a, b);
}

} // namespace cue
