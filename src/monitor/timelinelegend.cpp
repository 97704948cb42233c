#include "timelinelegend.h"

#include "plaintext.h"
#include "symbols.h"

#include <QPainter>

namespace cue {

void TimelineLegend::paintEvent(QPaintEvent *)
{
    constexpr int sampleWidth = 15;
    constexpr int gap = 8;
    QList<std::pair<Symbol, QString>> entries{
        {Symbol::Queued, tr("waits")},   {Symbol::Succeeded, tr("OK")},
        {Symbol::Failed, tr("error")},   {Symbol::TimedOut, tr("time-out")},
        {Symbol::Late, tr("late")},      {Symbol::Running, tr("runs")},
        {Symbol::Refused, tr("refused")}};
    const auto widthOf = [this](const QString &text) {
        return sampleWidth + fontMetrics().horizontalAdvance(text) + gap;
    };
    int x = width();
    qsizetype count = 0;
    while (count < entries.size() && widthOf(entries[count].second) <= x)
        x -= widthOf(entries[count++].second);
    entries.resize(count);

    QPainter painter(this);
    const int middle = height() / 2;
    for (const auto &[symbol, text] : std::as_const(entries)) {
        const int left = x + gap;
        painter.setPen(colourOf(symbol));
        if (symbol == Symbol::Queued)
            painter.drawRect(QRectF(left + 0.5, middle - 2.5, 10, 5));
        else if (symbol == Symbol::Succeeded || symbol == Symbol::Running)
            painter.fillRect(left, middle - 5, 11, 11, colourOf(symbol));
        else
            paintSymbol(&painter, symbol, QPointF(left + 5.5, middle), 10);
        painter.setPen(quietTextColour(palette()));
        painter.drawText(rect().adjusted(left + sampleWidth, 0, 0, 0), Qt::AlignVCenter, text);
        x += widthOf(text);
    }
}

} // namespace cue
