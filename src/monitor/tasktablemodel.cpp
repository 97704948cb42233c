#include "tasktablemodel.h"

namespace cue {

TaskTableModel::TaskTableModel(QObject *parent) : QAbstractTableModel(parent) {}

TaskTableModel::~TaskTableModel()
{
    if (m_job)
        m_job->cancel();
}

void TaskTableModel::setHistory(History *history)
{
    if (m_history)
        m_history->disconnect(this);
    m_history = history;
    m_watcher = history ? std::make_unique<HistoryWatcher>(*history, [] {}) : nullptr;
    if (history) {
        connect(history, &History::reset, this, &TaskTableModel::onReset);
        connect(history, &QObject::destroyed, this, [this] { setHistory(nullptr); });
    }
    onReset();
}

const RunRecord &TaskTableModel::run() const
{
    static const RunRecord nothing;
    return m_frozen ? *m_frozen : m_history ? m_history->record() : nothing;
}

void TaskTableModel::onReset()
{
    m_frozen.reset();
    if (std::exchange(m_runId, run().runId()) != run().runId()) {
        Q_EMIT runReplaced();
        replaceRows({});
    }
    refill();
}

void TaskTableModel::setFilter(const TaskFilter &filter)
{
    if (std::exchange(m_filter, filter) != filter)
        refill();
}

void TaskTableModel::setOrder(TaskOrder order)
{
    if (std::exchange(m_order, order) != order)
        refill();
}

void TaskTableModel::sort(int column, Qt::SortOrder order)
{
    const bool isColumn = column >= 0 && column < taskColumnCount;
    setOrder(isColumn ? TaskOrder{TaskColumn(column), order == Qt::DescendingOrder} : TaskOrder());
}

void TaskTableModel::setFrozen(bool frozen)
{
    if (frozen == isFrozen())
        return;
    refresh();
    m_frozen = frozen ? std::optional(run()) : std::nullopt;
    if (m_job)
        refill();
    else
        refresh();
}

void TaskTableModel::refresh()
{
    catchUp(true);
}

void TaskTableModel::catchUp(bool mayRefill)
{
    if (m_frozen || !m_history)
        return;
    m_now = m_history->now();
    if (m_job)
        return;
    const std::vector<quint32> places = m_watcher->take();
    // Placing a row by itself costs tens of times as much as placing it along with all the others.
    if (mayRefill && qint64(places.size()) > std::max(m_costLimit / 20, run().size() / 20)) {
        // Nobody waits for this one, and the queue is busy on the same thread.
        refillWithin(m_costLimit / 5);
        return;
    }
    RowIndex::Changes changes = m_rows.changesFor(run(), places);
    if (changes.size() > 0 && m_rows.onlyAppends(changes)) {
        Q_EMIT aboutToUpdate();
        m_rows.apply(std::move(changes));
        setRowCount(m_rows.size());
        Q_EMIT updated();
    } else if (changes.size() > 0) {
        rearrange(int(m_rows.size() + changes.coming.size() - changes.leaving.size()),
                  [&] { m_rows.apply(std::move(changes)); });
    }
    if (m_rowCount > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rowCount - 1, taskColumnCount - 1));
}

void TaskTableModel::refillWithin(qint64 costLimit)
{
    if (m_job) {
        m_job->disconnect(this);
        m_job->cancel();
        std::exchange(m_job, nullptr)->deleteLater();
    }
    if (m_history && !m_frozen) {
        m_watcher->take();
        m_now = m_history->now();
    }
    RowIndex rows(m_filter, m_order);
    if (rows.costOfFilling(run()) <= costLimit) {
        rows.fill(run());
        replaceRows(std::move(rows));
        return;
    }
    m_job = new QFutureWatcher<RowIndex>(this);
    connect(m_job, &QFutureWatcherBase::finished, this, &TaskTableModel::onFilled);
    m_job->setFuture(inBackground([rows, run = run()](const ProgressReport &progress) {
        RowIndex filled = rows;
        filled.fill(run, progress);
        return filled;
    }));
    Q_EMIT busy(QFuture<void>(m_job->future()));
}

void TaskTableModel::onFilled()
{
    QFuture<RowIndex> future = m_job->future();
    std::exchange(m_job, nullptr)->deleteLater();
    if (!future.isCanceled()) {
        replaceRows(future.takeResult());
        // Starting again in a storm would never end.
        catchUp(false);
        return;
    }
    if (std::exchange(m_order, {}) == TaskOrder())
        m_filter = {.chips = m_filter.chips};
    refill();
    Q_EMIT gaveUp();
}

void TaskTableModel::replaceRows(RowIndex rows)
{
    rearrange(rows.size(), [&] { m_rows = std::move(rows); });
}

// Each insertion or removal costs a view time in proportion to all its rows. So rows are added or
// taken once, at the end, and one change of layout puts them in their places.
void TaskTableModel::rearrange(int newCount, const std::function<void()> &change)
{
    Q_EMIT aboutToUpdate();
    setRowCount(std::max(m_rowCount, newCount));
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QList<std::pair<quint32, qint64>> tasks;
    for (const QModelIndex &old : before) {
        const quint32 place = old.row() < m_rows.size() ? m_rows.placeAt(old.row()) : noIndex;
        tasks.emplace_back(place, m_rows.numberAt(place));
    }
    change();
    QModelIndexList after;
    for (const auto &[place, number] : std::as_const(tasks)) {
        const int row = m_rows.numberAt(place) == number ? m_rows.rowOf(place) : -1;
        after.append(index(row, before[after.size()].column()));
    }
    changePersistentIndexList(before, after);
    Q_EMIT layoutChanged({}, VerticalSortHint);
    setRowCount(newCount);
    Q_EMIT updated();
}

void TaskTableModel::setRowCount(int count)
{
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
}

const RecordedTask *TaskTableModel::taskAt(int row) const
{
    return row >= 0 && row < m_rows.size() ? taskFrom(m_rows.placeAt(row)) : nullptr;
}

const RecordedTask *TaskTableModel::taskFrom(quint32 place) const
{
    const RunRecord &shown = run();
    const qint64 number = m_rows.numberAt(place);
    const bool isThere =
        number != 0 && place < shown.placeCount() && shown.at(place).id.number() == number;
    return isThere ? &shown.at(place) : nullptr;
}

int TaskTableModel::rowOf(TaskId id) const
{
    const RecordedTask *task = run().find(id);
    return task && taskFrom(task->place) ? m_rows.rowOf(task->place) : -1;
}

int TaskTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TaskTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : taskColumnCount;
}

} // namespace cue
