#include "taskdelegate.h"

#include "plaintext.h"
#include "timelinepainter.h"

#include <QPainter>

namespace cue {
namespace {

std::optional<Symbol> symbolIn(TaskColumn column, const RecordedTask &task)
{
    if (column == TaskColumn::State)
        return symbolOf(task.state);
    if (column == TaskColumn::Task && task.hasWarning)
        return Symbol::Warning;
    return {};
}

} // namespace

void TaskDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    CellPainter::paintBackground(painter, option);
    const RecordedTask *task = m_model->taskAt(index.row());
    const auto column = TaskColumn(index.column());
    if (!task)
        return;
    if (column == TaskColumn::Timeline) {
        const QColor grid = faded(option.palette.color(QPalette::Text), 0.08);
        for (const TimeAxis::Tick &tick : m_header->ticks())
            painter->fillRect(tick.x, option.rect.top(), 1, option.rect.height(), grid);
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        paintTimeline(painter, TimelineHeader::plotArea(option.rect), m_header->axis(),
                      m_model->run(), *task, m_model->now());
        painter->restore();
        return;
    }
    QStyleOptionViewItem cell = option;
    cell.displayAlignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt());
    const bool isQuiet = column == TaskColumn::Number
                         || (column == TaskColumn::Attempts && !task->isRetried())
                         || (column == TaskColumn::Why && task->state == TaskState::Succeeded);
    m_cells.paintText(painter, cell, m_model->text(*task, column), symbolIn(column, *task),
                      isQuiet);
}

QSize TaskDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const RecordedTask *task = m_model->taskAt(index.row());
    const bool hasSymbol = task && symbolIn(TaskColumn(index.column()), *task);
    return CellPainter::sizeFor(option.fontMetrics, index.data().toString(), hasSymbol);
}

} // namespace cue
