#include "celltableview.h"

#include "cellheader.h"
#include "cellpainter.h"
#include "flattablemodel.h"
#include "plaintext.h"

#include <QAbstractItemDelegate>
#include <QKeyEvent>
#include <QPainter>

namespace cue {
namespace {

class CellDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        CellPainter::paintBackground(painter, option);
        QStyleOptionViewItem cell = option;
        cell.displayAlignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt());
        const QVariant symbol = index.data(FlatTableModel::symbolRole);
        m_cells.paintText(painter, cell, index.data().toString(),
                          symbol.isValid() ? std::optional(Symbol(symbol.toInt())) : std::nullopt);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return CellPainter::sizeFor(option.fontMetrics, index.data().toString());
    }

private:
    CellPainter m_cells;
};

} // namespace

CellTableView::CellTableView(QWidget *parent) : QTableView(parent)
{
    setHorizontalHeader(new CellHeader(this));
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    resetRowHeight();
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex &index) { Q_EMIT rowChosen(index.row()); });
}

void CellTableView::resetRowHeight()
{
    verticalHeader()->setDefaultSectionSize(CellPainter::rowHeight(fontMetrics()) - 2);
}

void CellTableView::setPlaceholder(const QString &text)
{
    if (std::exchange(m_placeholder, text) != text)
        viewport()->update();
}

void CellTableView::highlightRow(int row)
{
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect
                                                                  | QItemSelectionModel::Rows);
    setAutoScroll(true);
}

void CellTableView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        resetRowHeight();
}

void CellTableView::keyPressEvent(QKeyEvent *event)
{
    const int before = currentIndex().row();
    const int key = event->key();
    if (key == Qt::Key_Home || key == Qt::Key_End)
        setCurrentIndex(model()->index(key == Qt::Key_Home ? 0 : model()->rowCount() - 1, 0));
    else
        QTableView::keyPressEvent(event);
    const bool confirms = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (const int row = currentIndex().row(); row >= 0 && (row != before || confirms))
        Q_EMIT rowChosen(row);
}

void CellTableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietTextColour(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace cue
