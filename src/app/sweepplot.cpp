#include "sweepplot.h"

#include "monitor/plaintext.h"

#include <QPainter>

#include <cmath>

using namespace Qt::StringLiterals;

namespace cue {

constexpr int gridLines = 4;
constexpr std::array lineColours{0x0072B2U, 0xD55E00U, 0x009E73U, 0xCC79A7U, 0x767676U};
constexpr std::array lineStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};

void SweepPlot::setRates(const QString &title, const QList<Variation> &variations,
                         const QList<Rate> &rates)
{
    const Variation none{{}, {QString()}};
    m_columns = variations.value(0, none);
    m_lines = variations.value(1, none);
    m_title = title;
    m_rates = rates;
    double highest = 1e-4;
    for (const Rate &rate : rates)
        highest = std::max(highest, rate.high);
    const double unit = std::pow(10, std::floor(std::log10(highest / gridLines))) / 2;
    m_top = std::ceil(highest / gridLines / unit) * unit * gridLines;
    update();
}

double SweepPlot::xOf(const QRectF &area, qsizetype column) const
{
    return area.left() + area.width() * (double(column) + 0.5) / double(m_columns.values.size());
}

void SweepPlot::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_rates.isEmpty()) {
        painter.setPen(quietTextColour(palette()));
        painter.drawText(rect(), Qt::AlignCenter, tr("Choose the settings to try, and press Run."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    const int legend =
        m_lines.key.isEmpty() ? line : fontMetrics().horizontalAdvance(m_lines.key) + 3 * line;
    const QRectF area = rect().adjusted(4 * line, 2 * line, -legend, -3 * line);
    paintAxes(painter, area);
    for (qsizetype index = 0; index < m_lines.values.size(); ++index)
        paintLine(painter, area, index);
}

void SweepPlot::paintAxes(QPainter &painter, const QRectF &area) const
{
    const double line = fontMetrics().height();
    const QColor ink = palette().color(QPalette::Text);
    for (int i = 0; i <= gridLines; ++i) {
        const double y = area.bottom() - area.height() * i / gridLines;
        painter.setPen(faded(ink, i == 0 ? 0.5 : 0.12));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(ink);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Qt::AlignRight,
                         u"%1 %"_s.arg(m_top * 100 * i / gridLines, 0, 'g', 3));
    }
    const double width = area.width() / double(m_columns.values.size());
    const auto every = qsizetype(std::ceil(3 * line / width));
    for (qsizetype column = 0; column < m_columns.values.size(); column += every) {
        const double room = width * double(every);
        painter.drawText(
            QRectF(xOf(area, column) - room / 2, area.bottom() + 4, room, line), Qt::AlignCenter,
            fontMetrics().elidedText(m_columns.values[column], Qt::ElideRight, int(room)));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + line + 8, area.width(), line),
                     Qt::AlignCenter, m_columns.key);
    painter.drawText(QPointF(line / 2, line + 2), m_title);
    painter.drawText(QPointF(area.right() + line, line + 2), m_lines.key);
}

void SweepPlot::paintLine(QPainter &painter, const QRectF &area, qsizetype line) const
{
    const QColor colour(lineColours[size_t(line) % lineColours.size()]);
    const auto yOf = [&](double share) { return area.bottom() - area.height() * share / m_top; };
    QPolygonF points;
    painter.setPen(QPen(colour, 1));
    painter.setBrush(colour);
    for (qsizetype column = 0; column < m_columns.values.size(); ++column) {
        const Rate &rate = m_rates[column * m_lines.values.size() + line];
        const double x = xOf(area, column);
        points.append({x, yOf(rate.value)});
        // Named settings have no order, so they get bars in place of a line.
        if (m_columns.key.isEmpty()) {
            const double half = std::min(area.width() / double(m_rates.size()) / 3, 40.0);
            painter.fillRect(
                QRectF(points.last() - QPointF(half, 0), QPointF(x + half, area.bottom())),
                faded(colour, 0.3));
        }
        painter.drawLines({QLineF(x, yOf(rate.low), x, yOf(rate.high)),
                           QLineF(x - 5, yOf(rate.low), x + 5, yOf(rate.low)),
                           QLineF(x - 5, yOf(rate.high), x + 5, yOf(rate.high))});
        painter.drawEllipse(points.last(), 2.5, 2.5);
    }
    painter.setPen(QPen(colour, 2, lineStyles[size_t(line) % lineStyles.size()]));
    if (!m_columns.key.isEmpty())
        painter.drawPolyline(points);
    if (m_lines.key.isEmpty())
        return;
    const double height = fontMetrics().height();
    const QPointF start(area.right() + height, area.top() + height * (double(line) + 0.5));
    painter.drawLine(start, start + QPointF(2 * height, 0));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(start + QPointF(2.4 * height, height / 3), m_lines.values[line]);
}

} // namespace cue
