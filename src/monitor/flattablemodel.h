#pragma once

#include <QAbstractTableModel>

namespace cue {

/// A table whose contents are replaced as a whole, without the reset that would lose a reader's
/// place.
class FlatTableModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Gives the Symbol of a cell, as an int, to a CellTableView.
    static constexpr int symbolRole = Qt::UserRole;

    int rowCount(const QModelIndex &parent = {}) const final
    {
        return parent.isValid() ? 0 : m_rowCount;
    }

protected:
    /// Calls \a change, after which there are \a rows rows.
    void replace(qsizetype rows, const std::function<void()> &change)
    {
        const int count = int(std::min<qsizetype>(rows, std::numeric_limits<int>::max()));
        if (count < m_rowCount) {
            beginRemoveRows({}, count, m_rowCount - 1);
            m_rowCount = count;
            endRemoveRows();
        }
        change();
        if (count > m_rowCount) {
            beginInsertRows({}, m_rowCount, count - 1);
            m_rowCount = count;
            endInsertRows();
        }
        if (count > 0)
            Q_EMIT dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
    }

private:
    int m_rowCount = 0;
};

} // namespace cue
