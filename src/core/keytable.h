#pragma once

#include "taskrecord.h"

#include <QVarLengthArray>

#include <unordered_map>

namespace cue {

struct KeyQueue;

/// One task's place among those that share one key.
struct KeyEntry
{
    TaskKeys *owner = nullptr;
    KeyQueue *queue = nullptr; ///< Null once the task has given the key up.
    Links<KeyEntry> links;
};

/// The keys of one task.
struct TaskKeys
{
    TaskRecord *task = nullptr;
    QVarLengthArray<KeyEntry, 1> entries; ///< It never grows, because the queues point into it.
    KeyQueue *rarestKey = nullptr;        ///< Set while the task can be superseded.
    Links<TaskKeys> inRarestKey;
};

/// The unfinished tasks that have one key, in order of submission.
struct KeyQueue
{
    QString key;
    IntrusiveList<KeyEntry, &KeyEntry::links> entries;
    /// A task that can be superseded is listed here under its rarest key alone, so that a new task
    /// need not look at every task on a key that many share.
    IntrusiveList<TaskKeys, &TaskKeys::inRarestKey> supersedable;
    qint64 lockedBy = 0;   ///< The task whose work was given up on and has not returned, or zero.
    quint64 selection = 0; ///< Equals that of the table while this key is selected.
};

/// Which unfinished tasks have each key.
class KeyTable
{
public:
    using Tasks = QVarLengthArray<TaskRecord *, 8>;
    using Lock = std::vector<KeyQueue *>;

    bool isHeld(const QString &key) const;
    /// The number of the last task that this one has to wait for because of a key, or zero.
    static qint64 blockerOf(const TaskRecord &task);

    void add(TaskRecord &task);
    /// These return the tasks that stood directly behind it.
    Tasks remove(TaskRecord &task);
    Tasks release(TaskRecord &task, const QStringList &keys);

    /// Blocks every task on the keys of \a task, itself included, even after it has ended.
    static Lock lock(const TaskRecord &task);
    /// Returns the tasks that are first on those keys.
    Tasks unlock(const Lock &lock);

    static void setSupersedable(TaskRecord &task, bool supersedable);
    /// The waiting, supersedable tasks whose keys are all among those of \a newcomer.
    Tasks supersededBy(const TaskRecord &newcomer);
    /// Whether the task is supersedable, and a later one has all its keys.
    bool isSuperseded(const TaskRecord &task);

private:
    void release(KeyEntry &entry, Tasks &followers);
    void forgetIfUnused(const KeyQueue &queue);
    /// Selects the keys that a task still has, in place of any others, and counts them.
    qsizetype select(const TaskKeys &keys);
    bool isSelected(const KeyEntry &entry) const
    {
        return entry.queue && entry.queue->selection == m_selection;
    }

    std::unordered_map<QString, KeyQueue> m_queues;
    quint64 m_selection = 0;
};

} // namespace cue
