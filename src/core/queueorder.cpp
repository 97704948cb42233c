#include "queueorder.h"

namespace cue {

constexpr qint64 labelGap = qint64(1) << 20;
constexpr qint64 jumpPriority = std::numeric_limits<qint64>::max();

void QueueOrder::append(TaskRecord &task)
{
    insert(task, task.options().priority, nullptr);
}

void QueueOrder::prepend(TaskRecord &task)
{
    insert(task, jumpPriority, m_byPriority[jumpPriority].first());
}

void QueueOrder::insertBefore(TaskRecord &task, TaskRecord &next)
{
    insert(task, next.priority, &next);
}

void QueueOrder::remove(TaskRecord &task)
{
    Q_ASSERT(task.readiness == TaskRecord::Readiness::NotReady);
    const auto list = m_byPriority.find(task.priority);
    list->second.remove(&task);
    if (list->second.isEmpty())
        m_byPriority.erase(list);
}

void QueueOrder::insert(TaskRecord &task, qint64 priority, TaskRecord *next)
{
    m_byPriority[priority].insertBefore(&task, next);
    task.priority = priority;
    const TaskRecord *previous = task.inOrder.previous;
    if (!previous)
        task.label = next ? next->label - labelGap : 0;
    else if (!next)
        task.label = previous->label + labelGap;
    else if (next->label - previous->label > 1)
        task.label = previous->label + (next->label - previous->label) / 2;
    else
        relabelFrom(task);
    Q_ASSERT((!previous || previous->label < task.label) && (!next || task.label < next->label));
}

// This is Dietz and Sleator's order maintenance, which takes O(log n) a task on average. It finds
// the shortest run of n tasks that spans more than n squared labels, and spreads it out evenly.
void QueueOrder::relabelFrom(TaskRecord &task)
{
    qint64 label = task.inOrder.previous->label;
    qint64 gaps = 2;
    TaskRecord *end = task.inOrder.next;
    for (; end && end->label - label <= gaps * gaps; end = end->inOrder.next)
        ++gaps;
    const qint64 gap = end ? (end->label - label) / gaps : labelGap;
    for (TaskRecord *moved = &task; moved != end; moved = moved->inOrder.next)
        moved->label = label += gap;
}

} // namespace cue
