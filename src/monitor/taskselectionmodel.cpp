#include "taskselectionmodel.h"

namespace cue {

TaskSelectionModel::TaskSelectionModel(TaskTableModel *model, QObject *parent)
    : QItemSelectionModel(model, parent), m_model(model)
{
    connect(model, &TaskTableModel::updated, this, &TaskSelectionModel::followRows);
    connect(model, &TaskTableModel::runReplaced, this, [this] { selectOnly({}); });
}

void TaskSelectionModel::toggle(TaskId id)
{
    if (!m_selected.remove(id))
        m_selected.insert(id);
}

void TaskSelectionModel::select(const QItemSelection &selection, SelectionFlags command)
{
    if (command == NoUpdate)
        return;
    if (command.testFlag(Clear)) {
        m_selected.clear();
    } else if (command.testFlag(Current)) {
        for (const TaskId id : m_lastToggled)
            toggle(id);
    }
    m_lastToggled.clear();
    const RowIndex &rows = m_model->rows();
    for (const QItemSelectionRange &range : selection) {
        for (int row = std::max(0, range.top()); row <= range.bottom() && row < rows.size();
             ++row) {
            const TaskId id = rows.taskAt(row);
            if (command.testAnyFlags(Toggle | (m_selected.contains(id) ? Deselect : Select))) {
                toggle(id);
                m_lastToggled.push_back(id);
            }
        }
    }
    updateBaseSelection();

    const RecordedTask *task = m_model->taskAt(currentIndex().row());
    if (task && m_selected.contains(task->id))
        setCurrentTask(task->id);
    else if (!m_selected.contains(m_current))
        setCurrentTask({});
    Q_EMIT tasksChanged();
}

void TaskSelectionModel::selectOnly(TaskId id)
{
    const QModelIndex index = m_model->index(m_model->rowOf(id), 0);
    if (index.isValid()) {
        setCurrentIndex(index, ClearAndSelect | Rows);
        return;
    }
    // The row may be yet to come, as while the table is being filtered on another thread.
    const RecordedTask *task = m_model->run().find(id);
    m_selected = task ? QSet{task->id} : QSet<TaskId>();
    m_lastToggled.clear();
    updateBaseSelection();
    setCurrentTask(task ? task->id : TaskId());
    Q_EMIT tasksChanged();
}

std::vector<TaskId> TaskSelectionModel::tasks() const
{
    const RowIndex &rows = m_model->rows();
    std::vector<TaskId> tasks;
    for (int row = 0; row < rows.size() && std::ssize(tasks) < count(); ++row) {
        if (!m_selected.contains(rows.taskAt(row)))
            continue;
        if (const RecordedTask *task = m_model->taskAt(row))
            tasks.push_back(task->id);
    }
    return tasks;
}

void TaskSelectionModel::setVisibleRows(int first, int last)
{
    m_firstVisible = first;
    m_lastVisible = last;
    updateBaseSelection();
}

void TaskSelectionModel::setCurrentTask(TaskId id)
{
    if (std::exchange(m_current, id) != id)
        Q_EMIT currentTaskChanged(id);
}

void TaskSelectionModel::followRows()
{
    if (!currentIndex().isValid() && m_current.isValid())
        setCurrentIndex(m_model->index(m_model->rowOf(m_current), 0), NoUpdate);
    updateBaseSelection();
}

void TaskSelectionModel::updateBaseSelection()
{
    constexpr int margin = 50;
    if (m_selected.isEmpty() && !hasSelection())
        return;
    const RowIndex &rows = m_model->rows();
    const int end = std::min({rows.size(), m_model->rowCount(), m_lastVisible + margin});
    QItemSelection ranges;
    for (int row = std::max(0, m_firstVisible - margin); row < end; ++row) {
        const int first = row;
        while (row < end && m_selected.contains(rows.taskAt(row)))
            ++row;
        if (row > first)
            ranges.select(m_model->index(first, 0), m_model->index(row - 1, taskColumnCount - 1));
    }
    if (ranges != selection())
        QItemSelectionModel::select(ranges, ClearAndSelect);
}

} // namespace cue
