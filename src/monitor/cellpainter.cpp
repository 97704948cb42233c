#include "cellpainter.h"

#include "plaintext.h"

#include <QPainter>

namespace cue {

QSize CellPainter::sizeFor(const QFontMetrics &metrics, const QString &text, bool hasSymbol)
{
    const int symbolWidth = hasSymbol ? symbolSize(metrics) + padding : 0;
    return {metrics.horizontalAdvance(onOneLine(text)) + symbolWidth + 2 * padding + 2,
            rowHeight(metrics)};
}

void CellPainter::paintBackground(QPainter *painter, const QStyleOptionViewItem &option)
{
    if (!option.state.testFlag(QStyle::State_Selected))
        return;
    painter->fillRect(option.rect, option.palette.base());
    painter->fillRect(option.rect, faded(option.palette.color(QPalette::Highlight), 0.25));
}

void CellPainter::paintText(QPainter *painter, const QStyleOptionViewItem &option,
                            const QString &text, std::optional<Symbol> symbol, bool isQuiet) const
{
    QRect room = option.rect.adjusted(padding, 0, -padding, 0);
    if (symbol) {
        const int size = symbolSize(option.fontMetrics);
        paintSymbol(painter, *symbol, {room.left() + size / 2.0, room.top() + room.height() / 2.0},
                    size);
        room.setLeft(room.left() + size + padding - 1);
    }
    if (text.isEmpty() || room.width() <= 0)
        return;
    if (std::exchange(m_font, option.font) != option.font)
        m_shaped.clear();
    const std::pair key(onOneLine(text), room.width());
    QStaticText *shaped = m_shaped.object(key);
    if (!shaped) {
        shaped = new QStaticText(key.first);
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare({}, option.font);
        if (shaped->size().width() > room.width())
            shaped->setText(option.fontMetrics.elidedText(key.first, Qt::ElideRight, room.width()));
        m_shaped.insert(key, shaped);
    }
    const QSize size = shaped->size().toSize();
    const bool isAtRight = option.displayAlignment.testFlag(Qt::AlignRight);
    painter->setPen(isQuiet ? quietTextColour(option.palette)
                            : option.palette.color(QPalette::Text));
    painter->drawStaticText(isAtRight ? room.right() + 1 - size.width() : room.left(),
                            room.top() + (room.height() - size.height() + 1) / 2, *shaped);
}

} // namespace cue
