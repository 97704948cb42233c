#include "tile.h"

#include "monitor/symbols.h"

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
    // In a narrow tile only a few letters would fit, and they would hide the picture for nothing.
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

// The camera's name, and below it as much of the cause as fits.
static void paintFailure(QPainter &painter, const QRect &rect, const Tile::Failure &failure)
{
    const QFont plain = painter.font();
    const QFontMetrics metrics(plain);
    const int line = metrics.lineSpacing();
    const int wrapped = Qt::AlignHCenter | Qt::TextWordWrap;
    const int lines = metrics.boundingRect(rect, wrapped, failure.cause).height() / line + 1;
    QRect block(0, 0, rect.width(), std::min(lines, rect.height() / line) * line);
    block.moveCenter(rect.center());

    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(Qt::white);
    painter.drawText(
        block, Qt::AlignHCenter | Qt::TextSingleLine,
        painter.fontMetrics().elidedText(failure.camera, Qt::ElideRight, rect.width()));
    painter.setFont(plain);
    painter.setPen(QColor(0xd5, 0xd9, 0xde));
    painter.drawText(block.adjusted(0, line, 0, 0), wrapped, failure.cause);
}

QString Tile::problem() const
{
    if (failure && failure->camera.isEmpty())
        return failure->cause;
    if (failure)
        return tr("%1: %2").arg(failure->camera, failure->cause);
    if (staleFor)
        return tr("stale: no frame for %1 s").arg(staleFor->count());
    if (state.actual == state.wanted)
        return {};
    if (isChanging())
        return state.wanted.isEmpty() ? tr("closing") : tr("opening %1").arg(state.wanted);
    if (state.wanted.isEmpty() && taskState == TaskState::Failed)
        return tr("the close failed");
    return state.wanted.isEmpty() ? tr("should be empty") : tr("should show %1").arg(state.wanted);
}

void Tile::paint(QPainter &painter, const QRect &rect) const
{
    const bool isPlaying = !state.actual.isEmpty();
    const bool hasPicture = isPlaying && !frame.isNull();
    const int line = painter.fontMetrics().height() + 2;
    const bool hasRoom = rect.height() >= 2 * line;
    const bool showsFailure = failure.has_value() && !isPlaying && rect.height() >= 3 * line;
    painter.fillRect(rect, isPlaying && !hasPicture ? brushFor(state.actual, rect) : emptyColour);
    if (hasPicture) {
        QRectF picture({}, QSizeF(frame.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        picture.moveCenter(QRectF(rect).center());
        painter.drawImage(picture.toRect(), frame);
        if (staleFor)
            painter.fillRect(rect, QColor(60, 60, 60, 150));
    } else if (failure && showsFailure) {
        paintFailure(painter, rect.adjusted(4, line, -4, -2), *failure);
    } else if (rect.height() >= 3 * line) {
        const QString text = isPlaying ? state.actual : tr("empty");
        painter.setPen(isPlaying ? QColor(Qt::white) : QColor(0x9a, 0xa0, 0xa8));
        painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, rect.width() - 8));
    }

    QRect strip(rect.topLeft(), QSize(rect.width(), line));
    if (showsFailure) {
        paintCaption(painter, strip, tr("%1 no video").arg(window), Symbol::Failed);
        return;
    }
    if (hasRoom) {
        const bool isNamed = !hasPicture && rect.height() >= 3 * line;
        paintCaption(
            painter, strip,
            (QString::number(window) + u' ' + (isNamed ? QString() : state.actual)).trimmed());
    }
    strip.moveBottom(rect.bottom());
    if (const QString text = problem(); !text.isEmpty()) {
        paintCaption(painter, strip & rect, text,
                     failure                     ? Symbol::Failed
                     : isChanging() && !staleFor ? Symbol::Running
                                                 : Symbol::Warning);
        strip.translate(0, -line);
    }
    for (const QString &text : statistics.split(u'\n', Qt::SkipEmptyParts)) {
        if (strip.top() >= rect.top() + line)
            paintCaption(painter, strip, text);
        strip.translate(0, -line);
    }
}

} // namespace cue
