#include "tile.h"

#include <cuewatch/symbols.h>

#include <QPainter>

namespace cue {

// A wall is dark in every theme, as the video is.
constexpr QColor emptyColour(0x1b, 0x1e, 0x23);

static QBrush brushFor(const QString &camera, const QRect &rect)
{
    const float hue = float(qChecksum(camera.toUtf8()) % 360) / 360;
    QLinearGradient gradient(rect.topLeft(), rect.bottomRight());
    gradient.setColorAt(0, QColor::fromHslF(hue, 0.38F, 0.34F));
    gradient.setColorAt(1, QColor::fromHslF(hue, 0.42F, 0.19F));
    return gradient;
}

static void paintCaption(QPainter &painter, QRect strip, const QString &text,
                         std::optional<Symbol> symbol = {})
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int indent = symbol ? strip.height() + 2 : 4;
    // A scrap of a word would only hide the picture.
    const bool isCramped = strip.width() < 12 * metrics.horizontalAdvance(u'0');
    const QString shown = !isCramped
                              ? metrics.elidedText(text, Qt::ElideRight, strip.width() - indent - 4)
                          : symbol ? QString()
                                   : text.section(u' ', 0, 0);
    strip.setWidth(std::min(strip.width(), metrics.horizontalAdvance(shown) + indent + 5));
    painter.fillRect(strip, QColor(0, 0, 0, 175));
    if (symbol) {
        paintSymbol(&painter, *symbol, QPointF(strip.left() + indent / 2.0, strip.center().y() + 1),
                    strip.height() - 6);
    }
    painter.setPen(Qt::white);
    painter.drawText(strip.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, shown);
}

QString Tile::trouble() const
{
    if (state.actual == state.wanted)
        return {};
    if (!state.fault.isEmpty())
        return state.fault;
    return state.wanted.isEmpty() ? tr("should be empty") : tr("should show %1").arg(state.wanted);
}

void Tile::paint(QPainter &painter, const QRect &rect) const
{
    const bool isPlaying = !state.actual.isEmpty();
    const bool hasPicture = isPlaying && !frame.isNull();
    const int line = painter.fontMetrics().height() + 2;
    const bool hasRoom = rect.height() >= 2 * line;
    painter.fillRect(rect, isPlaying && !hasPicture ? brushFor(state.actual, rect) : emptyColour);
    if (hasPicture) {
        QRectF picture({}, QSizeF(frame.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        picture.moveCenter(QRectF(rect).center());
        painter.drawImage(picture.toRect(), frame);
    } else if (rect.height() >= 3 * line) {
        const QString text = isPlaying               ? state.actual
                             : state.fault.isEmpty() ? tr("empty")
                                                     : tr("no signal");
        painter.setPen(isPlaying ? QColor(Qt::white) : QColor(0x9a, 0xa0, 0xa8));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width() - 8));
    }

    QRect strip(rect.topLeft(), QSize(rect.width(), line));
    if (hasRoom) {
        const bool isNamed = !hasPicture && rect.height() >= 3 * line;
        paintCaption(
            painter, strip,
            (QString::number(window) + u' ' + (isNamed ? QString() : state.actual)).trimmed());
    }
    strip.moveBottom(rect.bottom());
    if (const QString text = trouble(); !text.isEmpty()) {
        paintCaption(painter, strip & rect, text,
                     state.fault.isEmpty() ? Symbol::Warning : Symbol::Failed);
        strip.translate(0, -line);
    }
    for (const QString &text : statistics.split(u'\n', Qt::SkipEmptyParts)) {
        if (strip.top() >= rect.top() + line)
            paintCaption(painter, strip, text);
        strip.translate(0, -line);
    }
}

} // namespace cue
