#pragma once

#include "tasktablemodel.h"

#include <QItemSelectionModel>

namespace cue {

/// A selection of tasks, which survives sorting, filtering and any movement of rows.
///
/// A sort can scatter a selection into a million ranges, which QItemSelectionModel cannot carry.
/// So the selection is kept here, and the base class is told only of the rows around the viewport.
class TaskSelectionModel : public QItemSelectionModel
{
    Q_OBJECT

public:
    explicit TaskSelectionModel(TaskTableModel *model, QObject *parent = nullptr);

    /// The task that was chosen last. It stays current while a filter hides it.
    TaskId currentTask() const { return m_current; }
    /// How many tasks are selected, those that are hidden or evicted too.
    size_t count() const { return m_places.size(); }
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
    bool isChosen(quint32 place) const;
    void setChosen(quint32 place, bool chosen);
    void forgetAll();
    void setCurrentTask(TaskId id);
    void followRows();
    void mirror();

    TaskTableModel *m_model;
    std::vector<qint64> m_numbers;  ///< By place: the number of the task that was selected there.
    std::vector<quint32> m_places;  ///< Those with a number.
    std::vector<quint32> m_gesture; ///< The places that the drag or Shift gesture has flipped.
    TaskId m_current;
    int m_firstVisible = 0;
    int m_lastVisible = 0;
};

} // namespace cue
