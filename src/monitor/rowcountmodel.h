#pragma once

#include <QAbstractListModel>

namespace cue {

/// Has as many rows as another model, and nothing in them. It is for a table's hidden vertical
/// header, which would otherwise look at every row each time that rows move.
class RowCountModel : public QAbstractListModel
{
public:
    /// \a source is empty, and is never reset. Make this before a view is given \a source, so that
    /// the header hears of a change before its view does.
    RowCountModel(QAbstractItemModel &source, QObject *parent) : QAbstractListModel(parent)
    {
        connect(&source, &QAbstractItemModel::rowsInserted, this,
                [this](const QModelIndex &, int first, int last) {
                    beginInsertRows({}, first, last);
                    m_count += last - first + 1;
                    endInsertRows();
                });
        connect(&source, &QAbstractItemModel::rowsRemoved, this,
                [this](const QModelIndex &, int first, int last) {
                    beginRemoveRows({}, first, last);
                    m_count -= last - first + 1;
                    endRemoveRows();
                });
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_count;
    }
    QVariant data(const QModelIndex &, int) const override { return {}; }

private:
    int m_count = 0;
};

} // namespace cue
