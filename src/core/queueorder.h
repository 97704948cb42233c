#pragma once

#include "taskrecord.h"

namespace cue {

/// Gives each unfinished task the priority and the label by which ByPlace compares it. Making room
/// for a task may change the labels of others, but never their order.
class QueueOrder
{
public:
    /// Puts a task behind those of its priority.
    void append(TaskRecord &task);
    /// Puts a task ahead of all others.
    void prepend(TaskRecord &task);
    /// The task takes on the priority of \a next for as long as it stays there.
    void insertBefore(TaskRecord &task, TaskRecord &next);
    void remove(TaskRecord &task);

private:
    using List = IntrusiveList<TaskRecord, &TaskRecord::inOrder>;

    void insert(TaskRecord &task, qint64 priority, TaskRecord *next);
    static void relabelFrom(TaskRecord &task);

    std::map<qint64, List, std::less<>, PoolAllocator<std::pair<const qint64, List>>> m_byPriority;
};

} // namespace cue
