#include "tasktablemodel.h"
#include "background.h"
#include "busycursor.h"
#include "plaintext.h"
#include "timeaxis.h"

#include <cuewatch/eventwording.h>
#include <cuewatch/wording.h>

namespace cue {
namespace {

Qt::Alignment alignmentOf(TaskColumn column)
{
    const bool isNumeric = column == TaskColumn::Number || column == TaskColumn::Attempts
                           || (column >= TaskColumn::Priority && column <= TaskColumn::Took);
    return Qt::AlignVCenter | (isNumeric ? Qt::AlignRight : Qt::AlignLeft);
}

/// Puts the title of the task's latest warning, such as "Injected fault", before \a why.
QString withWarning(const RunRecord &run, const RecordedTask &task, const QString &why)
{
    QString title;
    for (const TaskNoted &note : task.hasWarning ? run.notes(task) : std::vector<TaskNoted>())
        title = note.kind == TaskNoted::Kind::Warning ? note.title : title;
    return title.isEmpty() || why.isEmpty() ? title + why : title + QStringLiteral(" · ") + why;
}

} // namespace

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
    if (m_frozen || !m_history)
        return;
    m_now = m_history->now();
    if (m_job)
        return;
    const std::vector<quint32> places = m_watcher->take();
    // Placing a row by itself costs tens of times as much as placing it along with all the others.
    if (std::ssize(places) > std::max(m_costLimit, run().size()) / 20)
        refill();
    else
        updateRows(places);
}

void TaskTableModel::updateRows(const std::vector<quint32> &places)
{
    RowIndex::Changes changes = m_rows.changesFor(run(), places);
    if (!changes.coming.empty() || !changes.leaving.empty()) {
        rearrange(int(m_rows.size() + changes.coming.size() - changes.leaving.size()),
                  [&] { m_rows.apply(std::move(changes)); });
    }
    if (m_rowCount > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rowCount - 1, taskColumnCount - 1));
}

void TaskTableModel::refill()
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
    if (rows.costOfFilling(run()) <= m_costLimit) {
        rows.fill(run());
        replaceRows(std::move(rows));
        return;
    }
    m_job = new QFutureWatcher<RowIndex>(this);
    connect(m_job, &QFutureWatcherBase::finished, this, &TaskTableModel::onFilled);
    const auto fill = [rows, run = run()](QPromise<RowIndex> &promise) {
        RowIndex filled = rows;
        filled.fill(run, progressOf(promise));
        promise.addResult(std::move(filled));
    };
    m_job->setFuture(QtConcurrent::run(backgroundPool(), fill));
    Q_EMIT busy(QFuture<void>(m_job->future()));
}

void TaskTableModel::waitUntilFilled()
{
    while (m_job) {
        const BusyCursor cursor;
        m_job->waitForFinished();
        onFilled();
    }
}

void TaskTableModel::onFilled()
{
    m_job->disconnect(this);
    QFuture<RowIndex> future = m_job->future();
    std::exchange(m_job, nullptr)->deleteLater();
    if (!future.isCanceled()) {
        replaceRows(future.takeResult());
        // However many tasks have changed meanwhile, another fill might fall just as far behind.
        if (m_history && !m_frozen)
            updateRows(m_watcher->take());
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
    QList<std::pair<TaskId, quint32>> tasks(before.size());
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (const int row = before[i].row(); row < m_rows.size())
            tasks[i] = {m_rows.taskAt(row), m_rows.placeAt(row)};
    }
    change();
    Q_ASSERT(m_rows.size() == newCount);
    QModelIndexList after;
    for (const auto &[id, place] : std::as_const(tasks))
        after.append(index(m_rows.rowOf(id, place), before[after.size()].column()));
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
    if (row < 0 || row >= m_rows.size() || m_rows.placeAt(row) >= run().placeCount())
        return nullptr;
    const RecordedTask &task = run().at(m_rows.placeAt(row));
    return task.id == m_rows.taskAt(row) ? &task : nullptr;
}

int TaskTableModel::rowOf(TaskId id) const
{
    const RecordedTask *task = run().find(id);
    return task ? m_rows.rowOf(id, task->place) : -1;
}

int TaskTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int TaskTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : taskColumnCount;
}

QString TaskTableModel::keysTitle() const
{
    return m_keysTitle.isEmpty() ? tr("Keys") : m_keysTitle;
}

void TaskTableModel::setKeysTitle(const QString &title)
{
    m_keysTitle = title;
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, taskColumnCount - 1);
}

void TaskTableModel::retranslate()
{
    setKeysTitle(m_keysTitle);
    // Titles hold translated words, so they may now sort and match differently.
    refill();
}

QString TaskTableModel::text(const RecordedTask &task, TaskColumn column) const
{
    const Time end = std::min(task.endedAt, std::max(m_now, task.changedAt));
    switch (column) {
    case TaskColumn::Number:
        return QString::number(task.id.number());
    case TaskColumn::Task:
        return Wording::title(run().options(task));
    case TaskColumn::Keys:
        return Wording::keys(run().options(task));
    case TaskColumn::State:
        return Wording::state(task.state);
    case TaskColumn::Attempts:
        return Wording::tries(run(), task);
    case TaskColumn::Why:
        return withWarning(run(), task, Wording::why(run(), task, m_now));
    case TaskColumn::Priority:
        return QString::number(run().options(task).priority);
    case TaskColumn::Submitted:
        return shortTime(task.submittedAt, m_startedAt);
    case TaskColumn::Waited:
        return Wording::duration(std::min(task.startedAt, end) - task.submittedAt);
    case TaskColumn::Took:
        return task.startedAt == notYet ? QString() : Wording::duration(end - task.startedAt);
    case TaskColumn::Queue:
        return run().options(task).queue;
    case TaskColumn::Timeline:
        break;
    }
    QStringList times{tr("submitted at %1").arg(EventWording::time(task.submittedAt, m_startedAt))};
    if (task.startedAt != notYet)
        times.append(tr("started at %1").arg(EventWording::time(task.startedAt, m_startedAt)));
    if (task.endedAt != notYet)
        times.append(tr("ended at %1").arg(EventWording::time(task.endedAt, m_startedAt)));
    return times.join(u", ");
}

QVariant TaskTableModel::data(const QModelIndex &index, int role) const
{
    const RecordedTask *task = taskAt(index.row());
    const auto column = TaskColumn(index.column());
    if (!task)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return text(*task, column);
    case Qt::ToolTipRole: {
        const bool canBeLong = column == TaskColumn::Task || column == TaskColumn::Keys
                               || column == TaskColumn::Why || column == TaskColumn::Timeline
                               || column == TaskColumn::Queue;
        return canBeLong ? plainToolTip(text(*task, column)) : QString();
    }
    case Qt::AccessibleDescriptionRole:
        return task->hasWarning ? tr("has a warning") : QString();
    case Qt::TextAlignmentRole:
        return alignmentOf(column).toInt();
    default:
        return {};
    }
}

QVariant TaskTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    static constexpr std::array<const char *, taskColumnCount> titles{
        QT_TR_NOOP("#"),        QT_TR_NOOP("Task"),      nullptr,
        QT_TR_NOOP("State"),    QT_TR_NOOP("Attempt"),   QT_TR_NOOP("Why"),
        QT_TR_NOOP("Priority"), QT_TR_NOOP("Submitted"), QT_TR_NOOP("Waited"),
        QT_TR_NOOP("Took"),     QT_TR_NOOP("Timeline"),  QT_TR_NOOP("Queue")};
    static constexpr std::array<const char *, taskColumnCount> tips{
        QT_TR_NOOP("Tasks are numbered in order of submission"),
        QT_TR_NOOP("What the task is to do"),
        QT_TR_NOOP("Tasks that have one of these in common run one after the other"),
        QT_TR_NOOP("How far the task has come"),
        QT_TR_NOOP("The attempts that have started, of those that are allowed"),
        QT_TR_NOOP("What the task waits for, or why it ended as it did"),
        QT_TR_NOOP("A task with a higher priority starts first"),
        QT_TR_NOOP("When the task joined the queue"),
        QT_TR_NOOP("The time from submission to the first attempt"),
        QT_TR_NOOP("The time from the first attempt to the end"),
        QT_TR_NOOP("Drag or Shift+wheel to pan, Ctrl+wheel to zoom, click to sort by start")};
    if (orientation != Qt::Horizontal || section < 0 || section >= taskColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return titles[section] ? tr(titles[section]) : keysTitle();
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(TaskColumn(section)).toInt();
    return role == Qt::ToolTipRole ? tr(tips[section]) : QVariant();
}

} // namespace cue
