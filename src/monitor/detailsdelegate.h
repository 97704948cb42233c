#pragma once

#include "cellpainter.h"
#include "detailsmodel.h"

#include <QAbstractItemDelegate>

class QTextLayout;

namespace cue {

/// Paints the rows of a DetailsModel. A note spans its row, and wraps.
class DetailsDelegate : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    DetailsDelegate(const DetailsModel *model, QObject *parent)
        : QAbstractItemDelegate(parent), m_model(model)
    {}

    /// How tall \a note is in a row of that width.
    static int heightOfNote(const DetailsModel::Entry &note, const QFont &font, int width);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    static int layOut(QTextLayout &layout, const DetailsModel::Entry &note, int width);

    const DetailsModel *m_model;
    CellPainter m_cells;
};

} // namespace cue
