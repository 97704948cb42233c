#pragma once

#include "ranking.h"

#include <cuewatch/opentable.h>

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
/// Most tasks become ready in line order, so a band puts only its cursor into the ranking of ready
/// tasks. The cursor passes, or "scouts", each task once; a scouted task that becomes ready later
/// enters the ranking by itself. A plain backlog thus costs O(1) a task, and the rest O(log n).
class Line
{
public:
    TaskRecord *firstReady() const { return m_ready.isEmpty() ? nullptr : m_ready.first().task; }

    /// Puts a task behind those of its priority.
    void append(TaskRecord &task, bool ready);
    void remove(TaskRecord &task);
    void setReady(TaskRecord &task, bool ready);

    void moveToFront(TaskRecord &task);
    /// The task takes on the priority of \a next for as long as it stays there.
    void moveBefore(TaskRecord &task, TaskRecord &next);

private:
    Band &bandOf(qint64 priority);
    void discard(Band &band);
    void insert(TaskRecord &task, Band &band, TaskRecord *next);
    void scout(Band &band, TaskRecord *from);
    void relabelFrom(TaskRecord &task);

    detail::OpenTable<std::unique_ptr<Band>> m_bands;
    Band *m_recent = nullptr; ///< Kept even when it is empty.
    Ranking<&TaskRecord::readyIndex> m_ready;
};

} // namespace cue
