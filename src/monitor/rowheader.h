#pragma once

#include <QAbstractListModel>
#include <QHeaderView>

namespace cue {

/// A hidden vertical header for a table of very many rows, all of one height. Qt's own looks at
/// every row each time that rows move or go. This one only hears how many there are.
class RowHeader : public QHeaderView
{
public:
    /// \a source is empty, and is never reset. Make this before the table is given \a source, so
    /// that the header hears of a change before its table does.
    RowHeader(const QAbstractItemModel &source, QWidget *table) : QHeaderView(Qt::Vertical, table)
    {
        QHeaderView::setModel(new RowCount(source, this));
        setMinimumSectionSize(1);
        connect(&source, &QAbstractItemModel::rowsInserted, this, &RowHeader::followRowCount);
        connect(&source, &QAbstractItemModel::rowsRemoved, this, &RowHeader::followRowCount);
    }

    /// These ignore the table's own models, which it passes on.
    void setModel(QAbstractItemModel *) override {}
    void setSelectionModel(QItemSelectionModel *selection) override
    {
        if (selection->model() == model())
            QHeaderView::setSelectionModel(selection);
    }

private:
    /// Has as many rows as the source, and signals nothing.
    struct RowCount : QAbstractListModel
    {
        RowCount(const QAbstractItemModel &source, QObject *parent)
            : QAbstractListModel(parent), source(source)
        {}
        int rowCount(const QModelIndex &parent) const override { return source.rowCount(parent); }
        QVariant data(const QModelIndex &, int) const override { return {}; }

        const QAbstractItemModel &source;
    };

    void followRowCount()
    {
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
        // The call below would look at every row that stays. Later versions of Qt store their
        // sections in another way, which this call does not keep in step.
        if (const int rows = model()->rowCount(); rows > 0 && rows < count())
            return initializeSections(rows - 1, rows - 1);
#endif
        doItemsLayout();
    }
};

} // namespace cue
