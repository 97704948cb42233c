#pragma once

#include "taskrecord.h"
#include "texthash.h"

#include <cuewatch/opentable.h>
#include <cuewatch/recycler.h>

#include <QVarLengthArray>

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
    static void *operator new(size_t /*size*/) { return detail::Recycler<TaskKeys>::allocate(1); }
    static void operator delete(void *keys)
    {
        detail::Recycler<TaskKeys>::deallocate(static_cast<TaskKeys *>(keys), 1);
    }

    TaskRecord *task = nullptr;
    QVarLengthArray<KeyHold, 1> holds; ///< Never grows, because lines point into it.
    KeyLine *anchor = nullptr;
    Links<TaskKeys> inAnchor;
};

struct KeyLine
{
    QString key;
    size_t hash = 0;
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
    KeyLine *lineOf(const QString &key) const { return lineOf(key, hashOfText(key)); }
    KeyLine *lineOf(const QString &key, size_t hash) const;
    void release(KeyHold &hold, Tasks &followers);
    qsizetype mark(const TaskKeys &keys);

    detail::OpenTable<std::unique_ptr<KeyLine>> m_lines;
    quint64 m_mark = 0;
};

} // namespace cue
