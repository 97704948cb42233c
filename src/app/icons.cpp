#include "icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyle>

namespace cue {

namespace {

/// Paints on a square of 16 units.
class PaintedIcon final : public QIconEngine
{
public:
    explicit PaintedIcon(std::function<void(QPainter &, QIcon::Mode)> paint)
        : m_paint(std::move(paint))
    {}

    QIconEngine *clone() const override { return new PaintedIcon(m_paint); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        // The native styles of Windows show a selection in a pale colour, under the usual text.
        if (mode == QIcon::Selected && QApplication::style()->inherits("QWindowsVistaStyle"))
            mode = QIcon::Normal;
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const double unit = std::min(rect.width(), rect.height()) / 16.0;
        painter->translate(QRectF(rect).center() - QPointF(8, 8) * unit);
        painter->scale(unit, unit);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 0.85);
        painter->setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(ink);
        m_paint(*painter, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    std::function<void(QPainter &, QIcon::Mode)> m_paint;
};

void paintGlyph(QPainter &painter, Glyph glyph)
{
    const auto arrow = [&](double left, double right) {
        painter.drawPolygon(QPolygonF({{left, 4}, {right, 8}, {left, 12}}));
    };
    switch (glyph) {
    case Glyph::Restart:
        painter.drawArc(QRectF(3, 3, 10.5, 10.5), 200 * 16, 290 * 16);
        return painter.drawPolygon(QPolygonF({{3, 3}, {3, 6}, {6, 6}}));
    case Glyph::Pause:
        painter.drawRect(QRectF(4, 3.5, 2, 9));
        return painter.drawRect(QRectF(10, 3.5, 2, 9));
    case Glyph::Stop:
        return painter.drawRect(QRectF(4, 4, 8, 8));
    case Glyph::Run:
        return arrow(4.5, 12);
    case Glyph::Step:
        arrow(3.5, 9.5);
        return painter.drawLine(QLineF(12.5, 3.5, 12.5, 12.5));
    case Glyph::ToEnd:
        arrow(1.5, 6);
        arrow(7.5, 12);
        return painter.drawLine(QLineF(14.2, 3.5, 14.2, 12.5));
    case Glyph::Dice:
        for (const double place : {5.3, 8.0, 10.7})
            painter.drawEllipse(QPointF(place, place), 0.35, 0.35);
        painter.setBrush(Qt::NoBrush);
        return painter.drawRoundedRect(QRectF(2.3, 2.3, 11.4, 11.4), 2, 2);
    case Glyph::Plug:
        painter.drawLines({QLineF(6, 2, 6, 5), QLineF(10, 2, 10, 5), QLineF(8, 10, 8, 14)});
        return painter.drawChord(QRectF(4, 1.5, 8, 9), 180 * 16, 180 * 16);
    case Glyph::Pending:
        painter.setBrush(Qt::NoBrush);
        [[fallthrough]];
    case Glyph::Past:
        return painter.drawEllipse(QPointF(8, 8), 3, 3);
    }
}

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(
        new PaintedIcon([glyph](QPainter &painter, QIcon::Mode) { paintGlyph(painter, glyph); }));
}

QIcon iconOf(Symbol symbol)
{
    return QIcon(new PaintedIcon([symbol](QPainter &painter, QIcon::Mode mode) {
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        // A symbol's own colour would be lost on the highlight.
        if (mode == QIcon::Selected)
            painter.drawRoundedRect(QRectF(1, 1, 14, 14), 3, 3);
        paintSymbol(&painter, symbol, {8, 8}, 13);
    }));
}

} // namespace cue
