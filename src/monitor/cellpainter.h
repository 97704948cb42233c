#pragma once

#include "symbols.h"

#include <QCache>
#include <QStaticText>
#include <QStyleOptionViewItem>

#include <optional>

namespace cue {

/// Paints the cells of the monitor's tables. A selected row is tinted and keeps its colours, which
/// a style's solid highlight would hide.
class CellPainter
{
public:
    static constexpr int padding = 6;

    static int rowHeight(const QFontMetrics &metrics) { return std::max(22, metrics.height() + 6); }
    static int symbolSize(const QFontMetrics &metrics)
    {
        return std::max(12, metrics.ascent() - 2);
    }

    /// The size of a cell that shows all of \a text.
    static QSize sizeFor(const QFontMetrics &metrics, const QString &text, bool hasSymbol = false);

    static void paintBackground(QPainter *painter, const QStyleOptionViewItem &option);
    /// Paints \a text on one line, after \a symbol if there is one.
    void paintText(QPainter *painter, const QStyleOptionViewItem &option, const QString &text,
                   std::optional<Symbol> symbol = {}, bool isQuiet = false) const;

private:
    // Shaping text is most of the cost of a frame, and most texts were there in the last one.
    mutable QCache<std::pair<QString, int>, QStaticText> m_shaped{1000};
    mutable QFont m_font;
};

} // namespace cue
