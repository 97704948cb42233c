#pragma once

#include "flattablemodel.h"
#include "history/summarytable.h"

namespace cue {

/// A SummaryTable that can be sorted.
class SummaryModel : public FlatTableModel
{
    Q_OBJECT

public:
    using FlatTableModel::FlatTableModel;

    const SummaryTable &table() const { return m_table; }
    void show(const SummaryTable &table);
    qsizetype tableRow(int row) const { return m_rows[row]; }

    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A negative \a column puts the worst first.
    void sort(int column, Qt::SortOrder order) override;

private:
    /// A summary with more rows would only list the tasks, and the task table does that better.
    static constexpr qsizetype mostRows = 2000;

    SummaryTable m_table;
    std::vector<qsizetype> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace cue
