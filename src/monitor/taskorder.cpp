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

qint64 ascendingValueOf(TaskColumn column, const RunRecord &run, const RecordedTask &task)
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
    case TaskColumn::Attempts:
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
    case TaskColumn::Queue:
        break;
    }
    return 0;
}

} // namespace

bool TaskOrder::precedes(const SortKey &a, const SortKey &b) const
{
    if (a.value != b.value)
        return a.value < b.value;
    const int byText = a.text && b.text ? a.text->compare(*b.text) : 0;
    if (byText != 0)
        return isDescending ? byText > 0 : byText < 0;
    return a.number < b.number;
}

SortKeyMaker::SortKeyMaker(TaskOrder order, const RunRecord &run)
    : m_order(order), m_run(run), m_collator(nameCollator())
{}

SortKey SortKeyMaker::keyOf(const RecordedTask &task)
{
    SortKey key{.value = ascendingValueOf(m_order.column, m_run, task), .number = task.id.number()};
    // What has no value yet comes last in both directions.
    if (m_order.isDescending && key.value != notYet.count())
        key.value = -key.value;
    // Failed tasks have a value of their own, so tasks with equal values all have a text, or none.
    const bool isWhy = m_order.column == TaskColumn::Why;
    if (m_order.usesText() && (!isWhy || task.state == TaskState::Failed)) {
        std::optional<CollatedName> &text = m_texts[isWhy ? task.errorIndex : task.optionsIndex];
        if (!text)
            text = collate(textOf(task), m_collator);
        key.text = text;
    }
    return key;
}

QString SortKeyMaker::textOf(const RecordedTask &task) const
{
    if (m_order.column == TaskColumn::Why)
        return translatedError(m_run.error(task));
    const TaskOptions &options = m_run.options(task);
    if (m_order.column == TaskColumn::Queue)
        return options.queue;
    return m_order.column == TaskColumn::Task ? Wording::title(options) : Wording::keys(options);
}

} // namespace cue
