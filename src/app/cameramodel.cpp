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

void CameraModel::setRun(ScenarioRun *run)
{
    beginResetModel();
    m_run = run;
    m_names = run ? run->cameraNames() : QStringList();
    followHistory(run ? run->history() : nullptr);
    endResetModel();
    if (!run)
        return;
    connect(run, &ScenarioRun::settingsChanged, this, &CameraModel::refresh);
    connect(run, &ScenarioRun::progressed, this, &CameraModel::refresh);
}

void CameraModel::showHistory(History *history)
{
    if (!m_run || history == m_history)
        return;
    followHistory(history);
    refresh();
}

void CameraModel::followHistory(History *history)
{
    if (m_history)
        m_history->disconnect(this);
    m_history = history;
    readErrors();
    if (!history)
        return;
    connect(history, &History::appended, this, &CameraModel::follow);
    connect(history, &History::reset, this, [this] {
        readErrors();
        refresh();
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

void CameraModel::readErrors()
{
    m_errors.clear();
    m_lastCameras.clear();
    if (!m_history)
        return;
    const RunRecord &record = m_history->record();
    record.replayConditions([this](const Event &event) { follow(event); });
    for (const RecordedTask &task : record) {
        if (!task.isRetried() && !isFailure(task.lastOutcome))
            continue;
        for (const RecordedAttempt &attempt : record.attempts(task)) {
            if (attempt.hasFailed())
                noteFailure(task, {attempt.endedAt, task.id, attempt.number, attempt.outcome,
                                   attempt.error});
        }
    }
}

void CameraModel::follow(const Event &event)
{
    const auto *window = std::get_if<KeyChanged>(&event);
    if (window && !window->actual.isEmpty())
        m_lastCameras.insert(window->key, window->actual);
    if (window && !window->fault.isEmpty())
        noteError(window->wanted, window->at, translatedError(window->fault));
    const auto *ended = std::get_if<AttemptEnded>(&event);
    if (!ended || !isFailure(ended->outcome))
        return;
    if (const RecordedTask *task = m_history->record().find(ended->task))
        noteFailure(*task, *ended);
}

void CameraModel::noteFailure(const RecordedTask &task, const AttemptEnded &attempt)
{
    const RunRecord &record = m_history->record();
    const TaskOptions &options = record.options(task);
    QHash<QString, QString> errors;
    for (const QString &camera : options.subjects)
        errors.insert(camera, Wording::failure(attempt.outcome, attempt.error));
    // A batch closes each window with a call of its own. An empty window has no subject.
    for (const PartAnswered &part : record.parts(task)) {
        if (part.at > attempt.at || part.attempt > attempt.attempt)
            continue;
        const QString camera = options.subjects.size() == options.keys.size()
                                   ? options.subjects.value(options.keys.indexOf(part.key))
                                   : m_lastCameras.value(part.key);
        if (part.outcome == Outcome::Ok)
            errors.remove(camera);
        else if (part.attempt == attempt.attempt && errors.contains(camera))
            errors.insert(camera, Wording::failure(part.outcome, part.error));
    }
    for (auto error = errors.cbegin(); error != errors.cend(); ++error)
        noteError(error.key(), attempt.at, *error);
}

void CameraModel::noteError(const QString &camera, Time at, const QString &text)
{
    if (auto &latest = m_errors[camera]; at >= latest.first)
        latest = {at, text};
}

std::pair<QString, std::optional<Symbol>> CameraModel::stateOf(const QString &camera) const
{
    const Conditions &conditions = m_history->conditions();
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
        return m_errors.value(camera).second;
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
