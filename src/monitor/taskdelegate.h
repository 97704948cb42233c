#pragma once

#include "cellpainter.h"
#include "tasktablemodel.h"
#include "timelineheader.h"

#include <QAbstractItemDelegate>

namespace cue {

/// Paints the cells of the task table straight from the record.
class TaskDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    TaskDelegate(const TaskTableModel *model, const TimelineHeader *header, QObject *parent)
        : QAbstractItemDelegate(parent), m_model(model), m_header(header)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const TaskTableModel *m_model;
    const TimelineHeader *m_header;
    CellPainter m_cells;
};

} // namespace cue
