#pragma once

#include <QList>
#include <QRect>
#include <QString>

#include <optional>

namespace cue {

/// How the windows of a wall are arranged on a grid of equal cells.
class Layout
{
public:
    static constexpr int maxSide = 32;

    explicit Layout(int rows = 2, int columns = 2);
    /// Reads "ROWSxCOLUMNS", with sides from 1 to maxSide.
    static std::optional<Layout> fromGrid(QStringView name);
    /// Also reads the plugin's names for mixed sizes, such as "1+5", whose first windows are large.
    static std::optional<Layout> fromName(QStringView name);

    QString name() const { return m_name; }
    int windowCount() const { return int(m_cells.size()); }
    /// The grid, in cells.
    QSize size() const { return m_size; }
    /// The cells that a window covers. Windows are numbered from 1.
    QRect cells(int window) const { return m_cells[window - 1]; }

    bool operator==(const Layout &other) const { return m_name == other.m_name; }

private:
    void fill();

    QString m_name;
    QSize m_size;
    QList<QRect> m_cells;
};

} // namespace cue
