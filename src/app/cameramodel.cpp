#include "cameramodel.h"

#include "icons.h"
#include "monitor/plaintext.h"
#include "scenariorun.h"
#include "wallwidget.h"

#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

#include <QMimeData>

using namespace Qt::StringLiterals;

namespace cue {

static bool isFailure(Outcome outcome)
{
    return outcome != Outcome::Ok && outcome != Outcome::Aborted;
}

void CameraModel::setRun(ScenarioRun *run)
{
    beginResetModel();
    m_run = run;
    m_names = run ? run->cameraNames() : QStringList();
    readErrors();
    endResetModel();
    if (!run)
        return;
    connect(run, &ScenarioRun::settingsChanged, this, &CameraModel::refresh);
    connect(run, &ScenarioRun::progressed, this, &CameraModel::refresh);
    connect(run->history(), &History::appended, this, [this, run](const Event &event) {
        if (run == m_run)
            follow(event);
    });
}

void CameraModel::refresh()
{
    if (m_run && m_names != m_run->cameraNames()) {
        beginResetModel();
        m_names = m_run->cameraNames();
        endResetModel();
    } else if (!m_names.isEmpty()) {
        Q_EMIT dataChanged(index(0, GroupColumn), index(rowCount() - 1, ErrorColumn));
    }
}

// For a window that is made again while the run goes on.
void CameraModel::readErrors()
{
    m_errors.clear();
    if (!m_run)
        return;
    const RunRecord &record = m_run->record();
    for (const RecordedTask &task : record) {
        if (!task.isRetried() && !isFailure(task.lastOutcome))
            continue;
        for (const RecordedAttempt &attempt : record.attempts(task)) {
            if (attempt.hasFailed())
                noteFailure(task, attempt.outcome, attempt.error);
        }
    }
}

void CameraModel::follow(const Event &event)
{
    if (const auto *window = std::get_if<KeyChanged>(&event); window && !window->fault.isEmpty())
        m_errors.insert(window->wanted, translatedError(window->fault));
    const auto *ended = std::get_if<AttemptEnded>(&event);
    if (!ended || !isFailure(ended->outcome))
        return;
    if (const RecordedTask *task = m_run->record().find(ended->task))
        noteFailure(*task, ended->outcome, ended->error);
}

void CameraModel::noteFailure(const RecordedTask &task, Outcome outcome, const QString &error)
{
    for (const QString &camera : m_run->record().options(task).subjects)
        m_errors.insert(camera, Wording::failure(outcome, error));
}

std::pair<QString, std::optional<Symbol>> CameraModel::stateOf(const QString &camera) const
{
    const Conditions &conditions = m_run->history()->conditions();
    QStringList playing;
    bool isWanted = false;
    std::optional<std::pair<QString, Symbol>> other;
    for (const KeyChanged &window : conditions.keys) {
        isWanted |= window.wanted == camera;
        if (window.actual == camera)
            playing.append(QString::number(conditions.layout.keys.indexOf(window.key) + 1));
        else if (window.wanted == camera && window.fault.isEmpty())
            other = {tr("Opening"), Symbol::Running};
        else if (window.wanted == camera)
            other = {tr("Lost"), Symbol::Warning};
    }
    if (!playing.isEmpty())
        return {tr("Window %1").arg(playing.join(", "_L1)),
                isWanted ? std::optional(Symbol::Succeeded) : std::nullopt};
    if (other)
        return *other;
    return {tr("Not playing"), std::nullopt};
}

QString CameraModel::textOf(const QString &camera, int column) const
{
    switch (column) {
    case NameColumn:
        return camera;
    case GroupColumn:
        return m_run->groupOf(camera);
    case SourceColumn: {
        const QString url = m_run->setup().camera(camera).url;
        if (!m_run->streams())
            return tr("simulated");
        return url.startsWith(":/"_L1) ? tr("built-in clip") : redacted(url);
    }
    case StateColumn:
        return stateOf(camera).first;
    default:
        return m_errors.value(camera);
    }
}

int CameraModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_names.size());
}

int CameraModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ErrorColumn + 1;
}

QVariant CameraModel::data(const QModelIndex &index, int role) const
{
    const QString camera = m_names.value(index.row());
    if (role == Qt::DisplayRole)
        return onOneLine(textOf(camera, index.column()));
    if (role == Qt::ToolTipRole) {
        return plainToolTip(textOf(camera, index.column()) + u'\n'
                            + tr("Double-click a camera to play it, or drag it onto a window"));
    }
    if (role == Qt::DecorationRole && index.column() == StateColumn) {
        if (const std::optional<Symbol> symbol = stateOf(camera).second)
            return iconOf(*symbol);
    }
    return {};
}

QVariant CameraModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Camera"), tr("Group"), tr("Source"), tr("State"), tr("Last error")}
        .value(section);
}

Qt::ItemFlags CameraModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QStringList CameraModel::mimeTypes() const
{
    return {WallWidget::cameraMimeType};
}

QMimeData *CameraModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(WallWidget::cameraMimeType, m_names.value(indexes.value(0).row()).toUtf8());
    return data;
}

} // namespace cue
