#pragma once

#include "taskselectionmodel.h"
#include "timelineheader.h"

#include <QCache>
#include <QTableView>

namespace cue {

/// The table of tasks. It follows the tail, or else holds its place while rows come and go.
class TaskTableView : public QTableView
{
    Q_OBJECT

public:
    explicit TaskTableView(QWidget *parent = nullptr);

    TaskTableModel *tasks() const { return m_model; }
    TaskSelectionModel *selection() const { return m_selection; }
    TimelineHeader *timeline() const { return m_header; }

    bool followsTail() const { return m_followsTail; }
    void setFollowsTail(bool follows);
    /// What it says in place of rows.
    QString placeholder() const { return m_placeholder; }
    void setPlaceholder(const QString &text);

    /// Fits the timeline and the column of numbers to the rows on screen.
    void fitToRows();
    /// How much time must pass for something on screen to change; notYet if nothing will.
    Time timeToNextChange() const;
    /// Widens any column that is too narrow for its title or its fixed words.
    void widenToTitles();
    /// The header's state, without the width that Task has borrowed for the present rows.
    QByteArray saveColumns();
    bool restoreColumns(const QByteArray &state);

    void keyboardSearch(const QString &) override {}

Q_SIGNALS:
    void followsTailChanged(bool follows);
    /// Other rows are on screen, or they are drawn to another scale.
    void viewChanged();

protected:
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    std::pair<int, int> visibleRows() const;
    std::optional<int> tailPosition() const;
    void resetColumnWidths();
    bool canShareWidth() const;
    void shareWidthOfWhy();
    void borrowWidth(int width);
    void rememberScrollPosition();
    void restoreScrollPosition();
    void onScrolled();
    void updateQueueColumn();

    TaskTableModel *m_model;
    TaskSelectionModel *m_selection;
    TimelineHeader *m_header;
    QString m_placeholder;
    std::optional<SortKey> m_topRow;
    TaskOrder m_order;
    QCache<QString, int> m_textWidths{1000};
    int m_borrowedWidth = 0;     ///< What the Task column has taken from the Why column.
    bool m_hasOwnWidths = false; ///< The user has dragged the edge of a column.
    bool m_followsTail = true;
    bool m_isAdjusting = false; ///< The view is scrolling by itself, and not for the user.
};

} // namespace cue
