#pragma once

#include <cuewatch/runrecord.h>

namespace cue {

/// The columns of the table.
enum class TaskColumn : quint8 {
    Number,
    Task,
    Keys,
    State,
    Tries,
    Why,
    Priority,
    Submitted,
    Waited,
    Took,
    Timeline,
};
inline constexpr int taskColumnCount = int(TaskColumn::Timeline) + 1;

/// Tasks are sorted by a key, then by a text, then by number. None of these changes with the mere
/// passing of time, so only tasks that have had an event can move.
struct TaskOrder
{
    TaskColumn column = TaskColumn::Number;
    bool isDescending = false;

    /// Lower comes first, whatever the direction.
    qint64 keyOf(const RunRecord &run, const RecordedTask &task) const;

    bool isByNumber() const
    {
        return column == TaskColumn::Number || column == TaskColumn::Submitted;
    }
    bool usesText() const
    {
        return column == TaskColumn::Task || column == TaskColumn::Keys
               || column == TaskColumn::Why;
    }
    /// Tasks with the same text key have the same text. It is noIndex for no text.
    quint32 textKeyOf(const RecordedTask &task) const;
    quint32 textKeyCount(const RunRecord &run) const;
    /// Not for people: its code units sort as the text that they see should. Case does not count,
    /// and "2" comes before "10".
    QString textOf(const RunRecord &run, const RecordedTask &task) const;
    /// Negative if \a a comes first.
    int compareTexts(QStringView a, QStringView b) const;

    bool operator==(const TaskOrder &) const = default;
};

} // namespace cue
