#include "cellheader.h"

#include "cellpainter.h"

#include <QPainter>

namespace cue {

CellHeader::CellHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent)
{
    setStretchLastSection(true);
}

QSize CellHeader::sizeHint() const
{
    return QHeaderView::sizeHint().expandedTo({0, CellPainter::rowHeight(fontMetrics())});
}

QRect CellHeader::paintBlankSection(QPainter *painter, const QRect &rect, int section) const
{
    QStyleOptionHeaderV2 option;
    initStyleOption(&option);
    initStyleOptionForIndex(&option, section);
    option.rect = rect;
    option.text.clear();
    painter->save();
    style()->drawControl(QStyle::CE_Header, &option, painter, this);
    painter->restore();
    painter->setPen(palette().color(QPalette::ButtonText));
    const bool hasArrow = option.sortIndicator != QStyleOptionHeader::None;
    return rect.adjusted(CellPainter::padding, 0, hasArrow ? -16 : -CellPainter::padding, 0);
}

void CellHeader::paintSection(QPainter *painter, const QRect &rect, int section) const
{
    const QRect room = paintBlankSection(painter, rect, section);
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    painter->drawText(room,
                      model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt(),
                      fontMetrics().elidedText(title, Qt::ElideRight, room.width()));
}

} // namespace cue
