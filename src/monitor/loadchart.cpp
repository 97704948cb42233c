#include "loadchart.h"

#include "plaintext.h"
#include "symbols.h"

#include <cuewatch/eventwording.h>
#include <cuewatch/wording.h>

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace cue {

using Span = LoadSeries::Span;

struct LoadChart::Series
{
    QString title;
    qint64 Span::*figure;
    Symbol symbol;
};

LoadChart::LoadChart(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

void LoadChart::showRun(const RunRecord &run, Time cursor)
{
    const auto shown = std::tuple(run.load().spans(), run.outages(), cursor);
    m_start = run.load().start();
    m_step = run.load().step();
    m_end = run.endTime();
    if (std::tie(m_spans, m_outages, m_cursor) == shown)
        return;
    std::tie(m_spans, m_outages, m_cursor) = shown;
    update();
}

Time LoadChart::timeAt(int x) const
{
    const double share = std::clamp(double(x - inside().left()) / inside().width(), 0.0, 1.0);
    return std::min(m_start + std::chrono::round<Time>(axis().span * share), m_end);
}

// An outage is often narrower than a pixel, so the nearest one within a few pixels counts.
const Outage *LoadChart::outageAt(int x) const
{
    const Outage *nearest = nullptr;
    int least = 5;
    for (const Outage &outage : m_outages) {
        if (const int distance = qAbs(xOf(outage.start.at) - x); distance < least) {
            least = distance;
            nearest = &outage;
        }
    }
    return nearest;
}

QString LoadChart::describe(int x) const
{
    if (const Outage *outage = outageAt(x)) {
        return tr("Outage at %1: %2\nClick to go there.")
            .arg(EventWording::time(outage->start.at, m_startedAt),
                 Wording::failure(Outcome::Error, outage->error));
    }
    const Span span = m_spans.value((timeAt(x) - m_start) / m_step);
    return tr("Around %4\nWaiting: %L1\nRunning: %L2\nFailed attempts: %L3\nClick to go there.")
        .arg(span.queued)
        .arg(span.running)
        .arg(span.failures)
        .arg(EventWording::time(timeAt(x), m_startedAt));
}

void LoadChart::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_spans.isEmpty())
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainToolTip(describe(event->pos().x())), this, rect());
}

void LoadChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_spans.isEmpty())
        return;
    const Outage *outage = outageAt(event->pos().x());
    Q_EMIT momentChosen(outage ? outage->start : Moment{timeAt(event->pos().x())});
}

void LoadChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(faded(palette().color(QPalette::Text), 0.25));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));

    if (!m_spans.isEmpty())
        paintAxis(painter);
    QRect area = inside();
    area.setHeight((area.height() - fontMetrics().height() - 3) / 3);
    for (const Series &series : {Series{tr("Waiting"), &Span::queued, Symbol::Queued},
                                 {tr("Running"), &Span::running, Symbol::Running},
                                 {tr("Failed attempts"), &Span::failures, Symbol::Failed}}) {
        paintSeries(painter, area.adjusted(0, 0, 0, -2), series);
        area.translate(0, area.height());
    }
    paintOutagesAndCursor(painter);
}

void LoadChart::paintAxis(QPainter &painter) const
{
    const int top = inside().bottom() - fontMetrics().height();
    painter.setPen(quietTextColour(palette()));
    // The chart is narrow, so its ticks stand close, and a label with no room is left out.
    const int digit = fontMetrics().horizontalAdvance(u'0');
    int free = 3;
    for (const auto &[x, label] : axis().ticks(inside(), digit * 3 / 4, m_startedAt)) {
        painter.drawLine(x, top - 2, x, top + 1);
        const int room = fontMetrics().horizontalAdvance(label);
        const int left = std::max(std::min(x - room / 2, width() - room - 3), 3);
        if (left >= free) {
            painter.drawText(left, top + 1 + fontMetrics().ascent(), label);
            free = left + room + digit;
        }
    }
}

void LoadChart::paintOutagesAndCursor(QPainter &painter) const
{
    const int bottom = inside().bottom() - fontMetrics().height();
    int paintedTo = std::numeric_limits<int>::min();
    for (const Outage &outage : m_outages) {
        const int left = xOf(outage.start.at);
        const int right = std::max(xOf(std::min(outage.end, m_end)), left + 2);
        if (right <= paintedTo)
            continue;
        paintedTo = right;
        painter.fillRect(left, 1, right - left, bottom, faded(colourOf(Symbol::Warning), 0.35));
        paintSymbol(&painter, Symbol::Warning, QPointF(left + 1, bottom - 4), 11);
    }
    if (m_cursor != notYet)
        painter.fillRect(xOf(m_cursor), 1, 2, bottom, palette().color(QPalette::Highlight));
}

void LoadChart::paintSeries(QPainter &painter, const QRect &area, const Series &series) const
{
    const auto figure = series.figure;
    const bool isFailures = figure == &Span::failures;
    qint64 peak = 0;
    qint64 sum = 0;
    for (const Span &span : m_spans) {
        peak = std::max(peak, span.*figure);
        sum += span.*figure;
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(area, Qt::AlignTop, series.title);
    painter.setPen(quietTextColour(palette()));
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight,
                     isFailures ? tr("%L1 in all").arg(sum) : tr("peak %L1").arg(peak));

    const QRect plot = area.adjusted(0, fontMetrics().height() + 2, 0, -2);
    const QColor colour = colourOf(series.symbol);
    painter.fillRect(plot.left(), plot.bottom() + 1, plot.width(), 1, faded(colour, 0.5));
    if (peak == 0 || plot.isEmpty())
        return;
    // A pixel shows the highest of its spans, and equal neighbours are painted as one.
    const auto heightAt = [&](int x) {
        const qsizetype first = x * m_spans.size() / plot.width();
        qint64 value = m_spans[first].*figure;
        for (qsizetype i = first + 1; i < (x + 1) * m_spans.size() / plot.width(); ++i)
            value = std::max(value, m_spans[i].*figure);
        return qCeil(double(value) / double(peak) * plot.height());
    };
    for (int x = 0, next = 0; x < plot.width(); x = next) {
        const int height = heightAt(x);
        while (next < plot.width() && heightAt(next) == height)
            ++next;
        const QRect bar(plot.left() + x, plot.bottom() + 1 - height, next - x, height);
        painter.fillRect(bar, isFailures ? colour : faded(colour, 0.35));
        painter.fillRect(bar.left(), bar.top(), bar.width(), std::min(height, 1), colour);
    }
}

} // namespace cue
