#pragma once

#include "rowindex.h"

#include <cuewatch/history.h>

#include <QAbstractTableModel>
#include <QDateTime>
#include <QFutureWatcher>

namespace cue {

/// The tasks of a History, filtered and sorted. Cells are made on demand, and rows change only in
/// refresh() and the setters, however many events there were in between.
class TaskTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit TaskTableModel(QObject *parent = nullptr);
    ~TaskTableModel() override;

    void setHistory(History *history);
    /// The run on show, and its time. Both stand still while the model is frozen.
    const RunRecord &run() const;
    Time now() const { return m_now; }
    void refresh();

    const TaskFilter &filter() const { return m_filter; }
    void setFilter(const TaskFilter &filter);
    TaskOrder order() const { return m_order; }
    void setOrder(TaskOrder order);
    bool isFrozen() const { return m_frozen.has_value(); }
    void setFrozen(bool frozen);
    QString keysTitle() const;
    void setKeysTitle(const QString &title);
    /// See shortTime().
    const std::optional<QDateTime> &startedAt() const { return m_startedAt; }
    void setStartedAt(const std::optional<QDateTime> &startedAt) { m_startedAt = startedAt; }
    void retranslate();

    /// Filtering and sorting that cost more than this go to another thread; see
    /// RowIndex::costOfFilling().
    void setCostLimit(qint64 cost) { m_costLimit = cost; }
    bool isBusy() const { return m_job != nullptr; }
    /// Blocks until the rows are those of the present filter and order.
    void waitUntilFilled();

    const RowIndex &rows() const { return m_rows; }
    /// Null if the task has been evicted since the last refresh.
    const RecordedTask *taskAt(int row) const;
    /// -1 for a task that is not shown.
    int rowOf(TaskId id) const;
    QString text(const RecordedTask &task, TaskColumn column) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    /// These two enclose all the standard signals of one change to the rows.
    void aboutToUpdate();
    void updated();
    /// The rows are about to be those of another run.
    void runReplaced();
    /// The rows are being filtered and sorted on another thread, and stay as they are until then.
    void busy(const QFuture<void> &work);
    /// That work was cancelled. The model has gone back to the order by number, or, if it was in
    /// that order already, has dropped the filter's terms.
    void gaveUp();

private:
    void onReset();
    void refill();
    void onFilled();
    void updateRows(const std::vector<quint32> &places);
    void replaceRows(RowIndex rows);
    void rearrange(int newCount, const std::function<void()> &change);
    void setRowCount(int count);

    QPointer<History> m_history;
    std::unique_ptr<HistoryWatcher> m_watcher;
    std::optional<RunRecord> m_frozen;
    quint64 m_runId = 0;
    Time m_now{};
    TaskFilter m_filter;
    TaskOrder m_order;
    RowIndex m_rows;
    int m_rowCount = 0; ///< What views have been told, which in mid-change is not m_rows.size().
    QString m_keysTitle;
    std::optional<QDateTime> m_startedAt;
    qint64 m_costLimit = 200'000;
    QFutureWatcher<RowIndex> *m_job = nullptr;
};

} // namespace cue
