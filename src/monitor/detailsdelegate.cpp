#include "detailsdelegate.h"

#include "plaintext.h"

#include <QPainter>
#include <QTextLayout>

namespace cue {
namespace {
constexpr int detailIndent = 18;
constexpr int noteMargin = 3;
} // namespace

// Returns the height.
int DetailsDelegate::layOut(QTextLayout &layout, const DetailsModel::Entry &note, int width)
{
    const QString title = onOneLine(note.what);
    QString text = shortened(note.text, 2000).replace(u'\n', QChar::LineSeparator);
    layout.setText(title.isEmpty() ? text : title + QLatin1StringView("  ") + text);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    layout.setFormats({{0, int(title.size()), bold}});
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);

    const int left = CellPainter::padding + (note.isIndented || note.symbol ? detailIndent : 0);
    double bottom = noteMargin;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(100, width - left - CellPainter::padding));
        line.setPosition({double(left), bottom});
        bottom += line.height();
    }
    layout.endLayout();
    return qCeil(bottom) + noteMargin;
}

int DetailsDelegate::heightOfNote(const DetailsModel::Entry &note, const QFont &font, int width)
{
    QTextLayout layout({}, font);
    return layOut(layout, note, width);
}

void DetailsDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const DetailsModel::Entry &entry = m_model->entry(index.row());
    CellPainter::paintBackground(painter, option);
    QStyleOptionViewItem cell = option;
    if (entry.isNote) {
        cell.rect.setHeight(option.fontMetrics.height() + 2 * noteMargin);
        m_cells.paintText(painter, cell, {}, entry.symbol);
        QTextLayout layout({}, option.font);
        layOut(layout, entry, option.rect.width());
        painter->setPen(entry.symbol ? option.palette.color(QPalette::Text)
                                     : quietTextColour(option.palette));
        layout.draw(painter, option.rect.topLeft(), {}, option.rect);
        return;
    }
    cell.displayAlignment = Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt());
    if (entry.isIndented && index.column() == DetailsModel::What)
        cell.rect.setLeft(cell.rect.left() + detailIndent);
    m_cells.paintText(painter, cell, index.data().toString(),
                      index.column() == DetailsModel::Result ? entry.symbol : std::nullopt);
}

QSize DetailsDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return CellPainter::sizeFor(option.fontMetrics, index.data().toString(), true);
}

} // namespace cue
