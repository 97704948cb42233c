#include <cuewatch/layout.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue {

Layout::Layout(int rows, int columns)
    : m_name(QString::number(rows) + u'x' + QString::number(columns)), m_size(columns, rows)
{
    fill();
}

std::optional<Layout> Layout::fromGrid(QStringView name)
{
    const qsizetype cross = name.indexOf(u'x', 0, Qt::CaseInsensitive);
    if (cross < 0)
        return std::nullopt;
    const int rows = name.first(cross).toInt();
    const int columns = name.sliced(cross + 1).toInt();
    if (std::min(rows, columns) < 1 || std::max(rows, columns) > maxSide)
        return std::nullopt;
    return Layout(rows, columns);
}

std::optional<Layout> Layout::fromName(QStringView name)
{
    struct Mixed
    {
        QLatin1StringView name;
        QSize size;
        QList<QRect> large;
    };
    static const QList<Mixed> known{
        {"1+2"_L1, {3, 2}, {{0, 0, 2, 2}}},
        {"1+5"_L1, {3, 3}, {{0, 0, 2, 2}}},
        {"1+7"_L1, {4, 4}, {{0, 0, 3, 3}}},
        {"1+8"_L1, {4, 3}, {{1, 0, 2, 2}}},
        {"1+9"_L1, {5, 5}, {{0, 0, 4, 4}}},
        {"1+12"_L1, {4, 4}, {{1, 1, 2, 2}}},
        {"1+16"_L1, {5, 5}, {{1, 1, 3, 3}}},
        {"3+4"_L1, {4, 4}, {{0, 0, 2, 2}, {2, 0, 2, 2}, {0, 2, 2, 2}}},
        {"4+9"_L1, {5, 5}, {{0, 0, 2, 2}, {2, 0, 2, 2}, {0, 2, 2, 2}, {2, 2, 2, 2}}},
        {"1+1+12"_L1, {5, 4}, {{0, 0, 2, 2}, {2, 0, 2, 2}}},
    };
    const auto mixed =
        std::ranges::find_if(known, [name](const Mixed &m) { return m.name == name; });
    if (mixed == known.end())
        return fromGrid(name);
    Layout layout;
    layout.m_name = mixed->name;
    layout.m_size = mixed->size;
    layout.m_cells = mixed->large;
    layout.fill();
    return layout;
}

// Gives each cell that no large window covers a window of its own.
void Layout::fill()
{
    const QList<QRect> large = m_cells;
    for (int row = 0; row < m_size.height(); ++row) {
        for (int column = 0; column < m_size.width(); ++column) {
            const QRect cell(column, row, 1, 1);
            if (std::ranges::none_of(large, [&](QRect taken) { return taken.contains(cell); }))
                m_cells.append(cell);
        }
    }
}

} // namespace cue
