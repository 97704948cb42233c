#pragma once

#include "taskrecord.h"

#include <QVarLengthArray>

#include <unordered_map>

namespace cue {

struct KeyLine;

/// One task's place among those that share one key.
struct KeyHold
{
    TaskKeys *owner = nullptr;
    KeyLine *line = nullptr; ///< Null once the key has been given up.
    Links<KeyHold> links;
};

struct TaskKeys
{
    TaskRecord *task = nullptr;
    QVarLengthArray<KeyHold, 1> holds; ///< Never grows, because lines point into it.
    KeyLine *anchor = nullptr;
    Links<TaskKeys> inAnchor;
};

struct KeyLine
{
    const QString *key = nullptr;
    IntrusiveList<KeyHold, &KeyHold::links> holds;
    /// Each task that can be superseded is anchored at its rarest key alone, so that a newcomer
    /// need not look at every task on a hot key.
    IntrusiveList<TaskKeys, &TaskKeys::inAnchor> anchored;
    quint64 mark = 0;
};

/// Which unfinished tasks have each key, in order of submission.
class KeyTable
{
public:
    using Tasks = QVarLengthArray<TaskRecord *, 8>;

    bool isHeld(const QString &key) const;
    /// The last task submitted before this one that shares a key with it.
    static TaskRecord *blockerOf(const TaskRecord &task);

    void add(TaskRecord &task);
    /// These return the tasks that stood directly behind it.
    Tasks remove(TaskRecord &task);
    Tasks release(TaskRecord &task, const QStringList &keys);

    static void setSupersedable(TaskRecord &task, bool supersedable);
    /// The waiting, supersedable tasks whose keys are all among those of \a newcomer.
    Tasks supersededBy(const TaskRecord &newcomer);
    /// Whether the task is supersedable, and a later one has all its keys.
    bool isSuperseded(const TaskRecord &task);

private:
    void release(KeyHold &hold, Tasks &followers);
    qsizetype mark(const TaskKeys &keys);

    /// Not noexcept, so that the table keeps each hash, and need not read every key as it grows.
    struct Hash
    {
        size_t operator()(const QString &key) const { return qHash(key); }
    };

    std::unordered_map<QString, KeyLine, Hash> m_lines;
    quint64 m_mark = 0;
};

} // namespace cue
