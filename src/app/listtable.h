#pragma once

#include <QTableView>

namespace cue {

/// A compact table whose rows are selected whole, and which says what to do while it is empty.
class ListTable : public QTableView
{
    Q_OBJECT

public:
    explicit ListTable(QWidget *parent = nullptr);

    void setEmptyText(const QString &text);
    QSize sizeHint() const override { return minimumSize(); }
    /// From the top down.
    QList<int> selectedRows() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_emptyText;
};

} // namespace cue
