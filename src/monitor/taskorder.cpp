#include "taskorder.h"

#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

#include <QVarLengthArray>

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

// Puts the length of each number before it. QCollator's numeric mode is far slower, and does
// nothing in a Qt without ICU.
QString sortable(QStringView text)
{
    const auto isDigit = [](QChar c) { return c >= u'0' && c <= u'9'; };
    QVarLengthArray<QChar, 256> key;
    for (auto next = text.begin(); next != text.end();) {
        if (!isDigit(*next)) {
            key.append((next++)->toCaseFolded());
            continue;
        }
        const auto digits = std::find_if_not(next, text.end(), isDigit) - next;
        key.append(u'0');
        key.append(QChar(char16_t(std::min<qsizetype>(digits, 0xffff))));
        key.append(next, digits);
        next += digits;
    }
    return QStringView(key.constData(), key.size()).toString();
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
        return task.state == TaskState::Failed ? task.errorIndex : noIndex;
    return usesText() ? task.optionsIndex : noIndex;
}

quint32 TaskOrder::textKeyCount(const RunRecord &run) const
{
    return !usesText() ? 0 : column == TaskColumn::Why ? run.textCount() : run.optionsCount();
}

QString TaskOrder::textOf(const RunRecord &run, const RecordedTask &task) const
{
    if (column == TaskColumn::Why)
        return sortable(translatedError(run.error(task)));
    const TaskOptions &options = run.options(task);
    return sortable(column == TaskColumn::Task ? Wording::title(options) : Wording::keys(options));
}

int TaskOrder::compareTexts(QStringView a, QStringView b) const
{
    if (a.data() == b.data() && a.size() == b.size())
        return 0;
    return isDescending ? b.compare(a) : a.compare(b);
}

} // namespace cue
