#pragma once

#include "namecollator.h"

#include <cuewatch/runrecord.h>

#include <QHash>

namespace cue {

/// The columns of the table.
enum class TaskColumn : quint8 {
    Number,
    Task,
    Keys,
    State,
    Attempts,
    Why,
    Priority,
    Submitted,
    Waited,
    Took,
    Timeline,
    Queue, ///< It stands after the number, and only if the run has several queues.
};
inline constexpr int taskColumnCount = int(TaskColumn::Queue) + 1;

/// Tasks are sorted by a value, then by a text, then by number. None of these changes with the mere
/// passing of time, so only tasks that have had an event can move.
struct SortKey
{
    qint64 value = 0; ///< Lower comes first, whatever the direction.
    std::optional<CollatedName> text;
    qint64 number = 0;
};

/// The column that the table is sorted by, and the direction.
struct TaskOrder
{
    TaskColumn column = TaskColumn::Number;
    bool isDescending = false;

    bool isByNumber() const
    {
        return column == TaskColumn::Number || column == TaskColumn::Submitted;
    }
    bool usesText() const
    {
        return column == TaskColumn::Task || column == TaskColumn::Keys || column == TaskColumn::Why
               || column == TaskColumn::Queue;
    }
    bool precedes(const SortKey &a, const SortKey &b) const;

    bool operator==(const TaskOrder &) const = default;
};

/// Works out the sort keys of tasks, each distinct text only once. It must not outlast a change to
/// the run, which may give the index of an old text to a new one.
class SortKeyMaker
{
public:
    SortKeyMaker(TaskOrder order, const RunRecord &run);

    SortKey keyOf(const RecordedTask &task);

private:
    QString textOf(const RecordedTask &task) const;

    TaskOrder m_order;
    const RunRecord &m_run;
    QCollator m_collator;
    QHash<quint32, std::optional<CollatedName>> m_texts; ///< By options index or error index.
};

} // namespace cue
