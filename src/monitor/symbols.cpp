#include "symbols.h"

#include <QPainter>
#include <QPixmapCache>

#include <array>

namespace cue {
namespace {

/// Draws in a square from (0, 0) to (12, 12).
void drawShape(QPainter &painter, Symbol symbol)
{
    const QColor colour = colourOf(symbol);
    const auto pen = [&](const QColor &ink, double width) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    const auto fill = [&](const QPolygonF &polygon) {
        pen(colour, 1);
        painter.setBrush(colour);
        painter.drawPolygon(polygon);
    };
    const auto disc = [&] {
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(6, 6), 4.8, 4.8);
        pen(Qt::white, 1.6);
    };
    pen(colour, 1.6);
    switch (symbol) {
    case Symbol::Cancelled:
        painter.drawLine(QLineF(3.2, 8.8, 8.8, 3.2));
        [[fallthrough]];
    case Symbol::Queued:
        painter.drawEllipse(QPointF(6, 6), 4.3, 4.3);
        break;
    case Symbol::Running:
        fill({{2.5, 1.5}, {10.5, 6}, {2.5, 10.5}});
        break;
    case Symbol::Retried:
    case Symbol::Retrying:
        painter.drawArc(QRectF(1.8, 2.2, 8.4, 8.4), 60 * 16, 285 * 16);
        fill({{10.8, 1.2}, {10.8, 5}, {7, 5}});
        break;
    case Symbol::Succeeded:
        pen(colour, 2.1);
        painter.drawPolyline(QPolygonF{{1.6, 6.6}, {4.6, 9.6}, {10.4, 2.6}});
        break;
    case Symbol::Failed:
        pen(colour, 2.1);
        painter.drawLines({QLineF(2.3, 2.3, 9.7, 9.7), QLineF(2.3, 9.7, 9.7, 2.3)});
        break;
    case Symbol::Dropped:
        painter.drawLines({QLineF(6, 1, 6, 8), QLineF(2, 11, 10, 11)});
        painter.drawPolyline(QPolygonF{{3, 5.2}, {6, 8.2}, {9, 5.2}});
        break;
    case Symbol::TimedOut:
        fill({{2.2, 1.3}, {9.8, 1.3}, {2.2, 10.7}, {9.8, 10.7}});
        break;
    case Symbol::Refused:
        disc();
        painter.drawLine(QLineF(3.4, 6, 8.6, 6));
        break;
    case Symbol::Late:
        painter.drawPolygon(QPolygonF{{6, 1.2}, {10.8, 6}, {6, 10.8}, {1.2, 6}});
        break;
    case Symbol::Warning:
        fill({{6, 0.8}, {11.4, 10.8}, {0.6, 10.8}});
        pen(Qt::white, 1.4);
        painter.drawLine(QLineF(6, 4.3, 6, 7));
        painter.drawPoint(QPointF(6, 9.2));
        break;
    case Symbol::Information:
        disc();
        painter.drawLine(QLineF(6, 5.8, 6, 8.8));
        painter.drawPoint(QPointF(6, 3.3));
        break;
    }
}

} // namespace

Symbol symbolOf(TaskState state)
{
    return Symbol(state);
}

Symbol symbolOf(Outcome outcome)
{
    using enum Symbol;
    return std::array{Succeeded, Failed, Refused, TimedOut, Failed, Cancelled}[size_t(outcome)];
}

QColor colourOf(Symbol symbol)
{
    switch (symbol) {
    case Symbol::Running:
    case Symbol::Late:
    case Symbol::Information:
        return QRgb(0x0072B2);
    case Symbol::Succeeded:
        return QRgb(0x009E73);
    case Symbol::Failed:
    case Symbol::Refused:
        return QRgb(0xD55E00);
    case Symbol::TimedOut:
        return QRgb(0xCC79A7);
    case Symbol::Retrying:
    case Symbol::Warning:
        return QRgb(0xB58500);
    case Symbol::Queued:
    case Symbol::Cancelled:
    case Symbol::Dropped:
    case Symbol::Retried:
        break;
    }
    return QRgb(0x767676);
}

void paintSymbol(QPainter *painter, Symbol symbol, QPointF centre, int size)
{
    const double scale = painter->device()->devicePixelRatio();
    const int pixels = qRound(size * scale);
    static QHash<std::pair<int, int>, QPixmapCache::Key> keys;
    QPixmapCache::Key &key = keys[{int(symbol) + 32 * size, pixels}];
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(pixels, pixels);
        pixmap.fill(Qt::transparent);
        QPainter canvas(&pixmap);
        canvas.setRenderHint(QPainter::Antialiasing);
        canvas.scale(pixels / 12.0, pixels / 12.0);
        drawShape(canvas, symbol);
        canvas.end();
        pixmap.setDevicePixelRatio(scale);
        key = QPixmapCache::insert(pixmap);
    }
    painter->drawPixmap((centre - QPointF(size, size) / 2).toPoint(), pixmap);
}

} // namespace cue
