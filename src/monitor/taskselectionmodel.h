#pragma once

#include "tasktablemodel.h"

#include <QItemSelectionModel>
#include <QSet>

namespace cue {

/// A selection of tasks, which survives sorting, filtering and any movement of rows.
///
/// A sort or a filter can split a selection into thousands of ranges, and QItemSelectionModel
/// searches them all for each cell that is painted. So the selection is kept here, and the base
/// class is told only of the rows around the viewport. Use tasks(), and never selectedRows().
class TaskSelectionModel : public QItemSelectionModel
{
    Q_OBJECT

public:
    explicit TaskSelectionModel(TaskTableModel *model, QObject *parent = nullptr);

    /// The task that was chosen last. It stays current while a filter hides it.
    TaskId currentTask() const { return m_current; }
    /// All selected tasks, those that are hidden or evicted too.
    const QSet<TaskId> &selectedIds() const { return m_selected; }
    qsizetype count() const { return m_selected.size(); }
    /// The selected tasks that are shown, from top to bottom.
    std::vector<TaskId> tasks() const;
    /// An invalid \a id clears the selection.
    void selectOnly(TaskId id);
    void forgetCurrentTask() { setCurrentTask({}); }
    void setVisibleRows(int first, int last);

    using QItemSelectionModel::select;
    void select(const QItemSelection &selection, SelectionFlags command) override;

Q_SIGNALS:
    void currentTaskChanged(cue::TaskId id);
    void tasksChanged();

private:
    void toggle(TaskId id);
    void setCurrentTask(TaskId id);
    void followRows();
    void updateBaseSelection();

    TaskTableModel *m_model;
    QSet<TaskId> m_selected;
    std::vector<TaskId> m_lastToggled; ///< A drag or Shift undoes these as it changes its range.
    TaskId m_current;
    int m_firstVisible = 0;
    int m_lastVisible = 0;
};

} // namespace cue
