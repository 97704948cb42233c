#include "line.h"

namespace cue {

constexpr qint64 labelGap = qint64(1) << 20;
constexpr qint64 jumpPriority = std::numeric_limits<qint64>::max();

static Rank rankInLine(const TaskRecord &task)
{
    return {-task.band->priority, task.label};
}

void Line::append(TaskRecord &task, bool ready)
{
    Band &band = bandOf(task.options().priority);
    insert(task, band, nullptr);
    task.scouted = false;
    task.ready = ready;
    if (!band.cursor)
        scout(band, &task);
}

void Line::remove(TaskRecord &task)
{
    setReady(task, false);
    Band &band = *task.band;
    band.tasks.remove(&task);
    if (band.tasks.isEmpty() && &band != m_recent)
        discard(band);
}

void Line::setReady(TaskRecord &task, bool ready)
{
    if (std::exchange(task.ready, ready) == ready || !task.scouted)
        return;
    if (ready)
        return m_ready.add(task, rankInLine(task));
    m_ready.remove(task);
    if (task.band->cursor == &task)
        scout(*task.band, task.inLine.next);
}

void Line::moveToFront(TaskRecord &task)
{
    const bool ready = task.ready;
    remove(task);
    Band &band = bandOf(jumpPriority);
    insert(task, band, band.tasks.first());
    setReady(task, ready);
}

void Line::moveBefore(TaskRecord &task, TaskRecord &next)
{
    const bool ready = task.ready;
    remove(task);
    insert(task, *next.band, &next);
    setReady(task, ready);
}

Band &Line::bandOf(qint64 priority)
{
    if (m_recent && m_recent->priority == priority)
        return *m_recent;
    if (m_recent && m_recent->tasks.isEmpty())
        discard(*m_recent);
    const size_t hash = qHash(priority);
    const auto *known =
        m_bands.find(hash, [priority](const auto &band) { return band->priority == priority; });
    m_recent = (known ? *known : m_bands.add(hash, std::make_unique<Band>(Band{priority}))).get();
    return *m_recent;
}

void Line::discard(Band &band)
{
    m_bands.remove(qHash(band.priority),
                   [&band](const auto &other) { return other.get() == &band; });
}

void Line::insert(TaskRecord &task, Band &band, TaskRecord *next)
{
    band.tasks.insertBefore(&task, next);
    task.band = &band;
    task.scouted = true;
    const TaskRecord *previous = task.inLine.previous;
    if (!previous)
        task.label = next ? next->label - labelGap : 0;
    else if (!next)
        task.label = previous->label + labelGap;
    else if (next->label - previous->label > 1)
        task.label = previous->label + (next->label - previous->label) / 2;
    else
        relabelFrom(task);
}

void Line::scout(Band &band, TaskRecord *from)
{
    for (band.cursor = from; band.cursor; band.cursor = band.cursor->inLine.next) {
        if (!std::exchange(band.cursor->scouted, true) && band.cursor->ready)
            return m_ready.add(*band.cursor, rankInLine(*band.cursor));
    }
}

// Dietz and Sleator's order maintenance: spread out the shortest run of n tasks that has more than
// n squared labels to itself. The order stays the same, so the ranking stays valid.
void Line::relabelFrom(TaskRecord &task)
{
    qint64 label = task.inLine.previous->label;
    qint64 gaps = 2;
    TaskRecord *end = task.inLine.next;
    for (; end && end->label - label <= gaps * gaps; end = end->inLine.next)
        ++gaps;
    const qint64 gap = end ? (end->label - label) / gaps : labelGap;
    for (TaskRecord *moved = &task; moved != end; moved = moved->inLine.next) {
        moved->label = label += gap;
        if (m_ready.has(*moved))
            m_ready.rerank(*moved, rankInLine(*moved));
    }
}

} // namespace cue
