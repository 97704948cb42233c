#include "loadchart.h"

#include "plaintext.h"
#include "symbols.h"

#include <cuewatch/wording.h>

#include <QPainter>

namespace cue {

using Span = LoadSeries::Span;

LoadChart::LoadChart(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void LoadChart::showRun(const RunRecord &run)
{
    const QList<Span> spans = run.load().spans();
    m_start = run.load().start();
    m_step = run.load().step();
    if (std::exchange(m_spans, spans) != spans)
        update();
}

void LoadChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(faded(palette().color(QPalette::Text), 0.25));
    painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));

    const QRect inside = rect().adjusted(8, 4, -8, -2);
    painter.setPen(quietTextColour(palette()));
    if (!m_spans.isEmpty()) {
        const Time end = m_start + m_step * m_spans.size();
        const int decimals = end - m_start < std::chrono::seconds(60) ? 1 : 0;
        painter.drawText(inside, Qt::AlignBottom, Wording::moment(m_start, decimals));
        painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, Wording::moment(end, decimals));
    }
    QRect area = inside;
    area.setHeight((inside.height() - fontMetrics().height()) / 3);
    for (const auto figure : {&Span::queued, &Span::running, &Span::failures}) {
        paintSeries(painter, area.adjusted(0, 0, 0, -2), figure);
        area.translate(0, area.height());
    }
}

void LoadChart::paintSeries(QPainter &painter, const QRect &area, qint64 Span::*figure) const
{
    const bool isFailures = figure == &Span::failures;
    qint64 peak = 0;
    qint64 sum = 0;
    for (const Span &span : m_spans) {
        peak = std::max(peak, span.*figure);
        sum += span.*figure;
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(area, Qt::AlignTop,
                     isFailures                ? tr("Failed attempts")
                     : figure == &Span::queued ? tr("Waiting")
                                               : tr("Running"));
    painter.setPen(quietTextColour(palette()));
    painter.drawText(area, Qt::AlignTop | Qt::AlignRight,
                     isFailures ? tr("%L1 in all").arg(sum) : tr("peak %L1").arg(peak));

    const QRect plot = area.adjusted(0, fontMetrics().height() + 2, 0, -2);
    const QColor colour = colourOf(isFailures                ? Symbol::Failed
                                   : figure == &Span::queued ? Symbol::Queued
                                                             : Symbol::Running);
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
