#pragma once

#include "taskrecord.h"

#include <unordered_map>

namespace cue {

/// The tasks of one priority, in line order, with labels that rise along it.
struct Band
{
    qint64 priority = 0;
    IntrusiveList<TaskRecord, &TaskRecord::inLine> tasks;
    /// A ready task, behind which stand all that have not been scouted.
    TaskRecord *cursor = nullptr;
};

/// The order of the unfinished tasks, and which ready one is first.
///
/// Most tasks become ready in line order, so a band puts only its cursor into the heap of ready
/// tasks. The cursor passes, or "scouts", each task once; a scouted task that becomes ready later
/// enters the heap by itself. A plain backlog thus costs O(1) a task, and the rest O(log n).
class Line
{
public:
    TaskRecord *firstReady() const { return m_ready.isEmpty() ? nullptr : m_ready.top().task; }

    /// Puts a task behind those of its priority.
    void append(TaskRecord &task, bool ready);
    void remove(TaskRecord &task);
    void setReady(TaskRecord &task, bool ready);

    void moveToFront(TaskRecord &task);
    /// The task takes on the priority of \a next for as long as it stays there.
    void moveBefore(TaskRecord &task, TaskRecord &next);

private:
    struct Entry
    {
        qint64 priority;
        qint64 label; ///< A copy, which spares a cache miss for each comparison.
        TaskRecord *task;
    };
    struct Order
    {
        static bool before(const Entry &a, const Entry &b)
        {
            return a.priority != b.priority ? a.priority > b.priority : a.label < b.label;
        }
        static quint32 &index(const Entry &entry) { return entry.task->readyIndex; }
    };

    Band &bandOf(qint64 priority);
    void insert(TaskRecord &task, Band &band, TaskRecord *next);
    void scout(Band &band, TaskRecord *from);
    void relabelFrom(TaskRecord &task);

    std::unordered_map<qint64, Band> m_bands;
    Band *m_recent = nullptr; ///< Kept even when it is empty.
    IndexedHeap<Entry, Order> m_ready;
};

} // namespace cue
