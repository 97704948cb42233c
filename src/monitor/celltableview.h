#pragma once

#include <QTableView>

namespace cue {

/// Shows a FlatTableModel in the look of the task table. One row can be chosen.
class CellTableView : public QTableView
{
    Q_OBJECT

public:
    explicit CellTableView(QWidget *parent = nullptr);

    /// What it says in place of rows.
    void setPlaceholder(const QString &text);
    /// Marks \a row, or none for -1, without rowChosen().
    void highlightRow(int row);

    void keyboardSearch(const QString &) override {}

Q_SIGNALS:
    /// The user clicked the row, or went to it by keys.
    void rowChosen(int row);

protected:
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void resetRowHeight();

    QString m_placeholder;
};

} // namespace cue
