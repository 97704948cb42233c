#include "summarymodel.h"

#include "namecollator.h"
#include "plaintext.h"

#include <algorithm>
#include <numeric>

namespace cue {

void SummaryModel::show(const SummaryTable &table)
{
    if (table.topic() != m_table.topic()) {
        replace(0, [] {});
        beginResetModel();
        m_table = table;
        m_sortColumn = -1;
        endResetModel();
    }
    std::vector<qsizetype> rows(std::min(table.rowCount(), mostRows));
    std::iota(rows.begin(), rows.end(), 0);
    if (m_sortColumn >= 0) {
        std::vector<SummaryTable::Cell> cells;
        cells.reserve(rows.size());
        for (const qsizetype row : rows)
            cells.push_back(table.cell(row, m_sortColumn));
        const QCollator collator = nameCollator();
        std::ranges::stable_sort(rows, [&](qsizetype a, qsizetype b) {
            if (m_sortOrder == Qt::DescendingOrder)
                std::swap(a, b);
            return table.isText(m_sortColumn) ? collator(cells[a].text, cells[b].text)
                                              : cells[a].number < cells[b].number;
        });
    }
    replace(std::ssize(rows), [&] {
        m_table = table;
        m_rows = rows;
    });
}

void SummaryModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    show(m_table);
}

int SummaryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.columns().size());
}

QVariant SummaryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return m_table.cell(tableRow(index.row()), index.column()).text;
    if (role == Qt::ToolTipRole && m_table.isText(index.column()))
        return plainToolTip(index.data().toString());
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return {};
}

QVariant SummaryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return m_table.columns().value(section);
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (m_table.isText(section) ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    if (role != Qt::ToolTipRole || m_table.topic() == SummaryTable::Topic::Outages)
        return {};
    return QStringList{tr("Click a row to see its tasks in the table"),
                       tr("How many tasks there are"),
                       tr("Tasks that failed for good"),
                       tr("Attempts that failed, also of tasks that succeeded later"),
                       tr("When an attempt or a task first failed"),
                       tr("When an attempt or a task last failed"),
                       tr("95 of 100 attempts took no longer than this"),
                       tr("How long a window that should have shown this camera did not")}
        .value(section);
}

} // namespace cue
