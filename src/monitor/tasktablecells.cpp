#include "tasktablemodel.h"

#include <cuewatch/plaintext.h>
#include <cuewatch/wording.h>

namespace cue {
namespace {

Qt::Alignment alignmentOf(TaskColumn column)
{
    const bool isNumeric = column == TaskColumn::Number || column == TaskColumn::Tries
                           || (column >= TaskColumn::Priority && column <= TaskColumn::Took);
    return Qt::AlignVCenter | (isNumeric ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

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
    case TaskColumn::Tries:
        return Wording::tries(run(), task);
    case TaskColumn::Why:
        return Wording::why(run(), task, m_now);
    case TaskColumn::Priority:
        return QString::number(run().options(task).priority);
    case TaskColumn::Submitted:
        return Wording::moment(task.submittedAt);
    case TaskColumn::Waited:
        return Wording::duration(std::min(task.startedAt, end) - task.submittedAt);
    case TaskColumn::Took:
        return task.startedAt == notYet ? QString() : Wording::duration(end - task.startedAt);
    case TaskColumn::Timeline:
        break;
    }
    QStringList times{tr("submitted at %1").arg(Wording::moment(task.submittedAt))};
    if (task.startedAt != notYet)
        times.append(tr("started at %1").arg(Wording::moment(task.startedAt)));
    if (task.endedAt != notYet)
        times.append(tr("ended at %1").arg(Wording::moment(task.endedAt)));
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
                               || column == TaskColumn::Why || column == TaskColumn::Timeline;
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
        QT_TR_NOOP("State"),    QT_TR_NOOP("Try"),       QT_TR_NOOP("Why"),
        QT_TR_NOOP("Priority"), QT_TR_NOOP("Submitted"), QT_TR_NOOP("Waited"),
        QT_TR_NOOP("Took"),     QT_TR_NOOP("Timeline")};
    if (orientation != Qt::Horizontal || section < 0 || section >= taskColumnCount)
        return {};
    if (role == Qt::DisplayRole)
        return titles[section] ? tr(titles[section]) : keysTitle();
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(TaskColumn(section)).toInt();
    if (role == Qt::ToolTipRole && TaskColumn(section) == TaskColumn::Timeline) {
        return tr("Hollow: waiting. Solid: an attempt. Diamond: a late answer.\n"
                  "Drag or Shift+wheel to pan, Ctrl+wheel to zoom, click to sort by start.");
    }
    return {};
}

} // namespace cue
