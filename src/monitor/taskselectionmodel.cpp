#include "taskselectionmodel.h"

namespace cue {
namespace {
constexpr int mirrorMargin = 50;
// The mark of a place that is still listed, but no longer selected.
constexpr qint64 deselected = -1;
} // namespace

TaskSelectionModel::TaskSelectionModel(TaskTableModel *model, QObject *parent)
    : QItemSelectionModel(model, parent), m_model(model)
{
    connect(model, &TaskTableModel::updated, this, &TaskSelectionModel::followRows);
    connect(model, &TaskTableModel::runReplaced, this, [this] { selectOnly({}); });
}

bool TaskSelectionModel::isChosen(quint32 place) const
{
    return place < m_numbers.size() && m_numbers[place] > 0
           && m_numbers[place] == m_model->rows().numberAt(place);
}

void TaskSelectionModel::setChosen(quint32 place, bool chosen)
{
    if (place >= m_numbers.size())
        m_numbers.resize(std::max(place + 1, m_model->run().placeCount()));
    if (m_numbers[place] == 0)
        m_places.push_back(place);
    const qint64 number = m_model->rows().numberAt(place);
    m_numbers[place] = chosen && number != 0 ? number : deselected;
}

void TaskSelectionModel::forgetAll()
{
    for (const quint32 place : std::exchange(m_places, {}))
        m_numbers[place] = 0;
    m_gesture.clear();
}

void TaskSelectionModel::select(const QItemSelection &selection, SelectionFlags command)
{
    if (command == NoUpdate)
        return;
    if (command.testFlag(Clear))
        forgetAll();
    for (const quint32 place : std::exchange(m_gesture, {})) {
        if (command.testFlag(Current))
            setChosen(place, !isChosen(place));
    }
    const RowIndex &rows = m_model->rows();
    const auto apply = [&](quint32 place) {
        const bool was = isChosen(place);
        if (command.testFlag(Toggle) || command.testFlag(was ? Deselect : Select)) {
            setChosen(place, !was);
            m_gesture.push_back(place);
        }
    };
    for (const QItemSelectionRange &range : selection) {
        if (range.top() > 0 || range.bottom() < rows.size() - 1) {
            for (int row = range.top(); row <= range.bottom() && row < rows.size(); ++row)
                apply(rows.placeAt(row));
            continue;
        }
        // A sort scatters the rows over memory, and for all of them any order will do.
        for (quint32 place = 0; place < rows.placeCount(); ++place) {
            if (rows.numberAt(place) != 0)
                apply(place);
        }
    }
    std::erase_if(m_places, [this](quint32 place) {
        m_numbers[place] = std::max<qint64>(m_numbers[place], 0);
        return m_numbers[place] == 0;
    });
    mirror();

    const RecordedTask *task = m_model->taskAt(currentIndex().row());
    const RecordedTask *previous = m_model->run().find(m_current);
    if (task && isChosen(task->place))
        setCurrentTask(task->id);
    else if (!previous || !isChosen(previous->place))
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
    forgetAll();
    const RecordedTask *task = m_model->run().find(id);
    if (task) {
        setChosen(task->place, true);
        m_numbers[task->place] = id.number();
    }
    mirror();
    setCurrentTask(task ? task->id : TaskId());
    Q_EMIT tasksChanged();
}

std::vector<TaskId> TaskSelectionModel::tasks() const
{
    const RowIndex &index = m_model->rows();
    std::vector<TaskId> tasks;
    tasks.reserve(m_places.size());
    const auto add = [&](int row) {
        if (const RecordedTask *task = m_model->taskAt(row))
            tasks.push_back(task->id);
    };
    if (m_places.size() > size_t(index.size()) / 100) {
        for (int row = 0; row < index.size(); ++row) {
            if (isChosen(index.placeAt(row)))
                add(row);
        }
        return tasks;
    }
    std::vector<int> rows;
    for (const quint32 place : m_places) {
        if (isChosen(place))
            rows.push_back(index.rowOf(place));
    }
    std::ranges::sort(rows);
    std::ranges::for_each(rows, add);
    return tasks;
}

void TaskSelectionModel::setVisibleRows(int first, int last)
{
    m_firstVisible = first;
    m_lastVisible = last;
    mirror();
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
    mirror();
}

void TaskSelectionModel::mirror()
{
    if (m_places.empty() && !hasSelection())
        return;
    const RowIndex &rows = m_model->rows();
    const int end = std::min({rows.size(), m_model->rowCount(), m_lastVisible + mirrorMargin});
    QItemSelection ranges;
    for (int row = std::max(0, m_firstVisible - mirrorMargin); row < end; ++row) {
        const int first = row;
        while (row < end && isChosen(rows.placeAt(row)))
            ++row;
        if (row > first)
            ranges.select(m_model->index(first, 0), m_model->index(row - 1, taskColumnCount - 1));
    }
    if (ranges != selection())
        QItemSelectionModel::select(ranges, ClearAndSelect);
}

} // namespace cue
