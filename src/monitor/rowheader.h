#pragma once

#include <QHeaderView>
#include <QLibraryInfo>

namespace cue {

/// The hidden header of a table whose rows are all alike, and are only removed at the end. It
/// leaves out the steps in which QHeaderView would look at each of a million rows.
class RowHeader : public QHeaderView
{
public:
    explicit RowHeader(QWidget *parent) : QHeaderView(Qt::Vertical, parent)
    {
        setSectionResizeMode(Fixed);
        setResizeContentsPrecision(0);
        setMinimumSectionSize(1);
    }

    void setModel(QAbstractItemModel *model) override
    {
        const bool isNew = model && model != this->model();
        QHeaderView::setModel(model);
        if (!isNew)
            return;
        disconnect(model, &QAbstractItemModel::layoutAboutToBeChanged, this, nullptr);
        disconnect(model, &QAbstractItemModel::layoutChanged, this, nullptr);
        // Later versions of Qt need not keep a section for each row, and then cannot be cut short
        // so.
        if (QLibraryInfo::version() >= QVersionNumber(6, 5))
            return;
        disconnect(model, &QAbstractItemModel::rowsRemoved, this, nullptr);
        connect(model, &QAbstractItemModel::rowsRemoved, this, [this, model] {
            if (model->rowCount() > 0)
                initializeSections(0, model->rowCount() - 1);
            else
                initializeSections();
        });
    }
};

} // namespace cue
