#pragma once

#include "monitor/symbols.h"

#include <cuewatch/events.h>

#include <QAbstractTableModel>
#include <QPointer>

namespace cue {

class History;
class ScenarioRun;
class RecordedTask;

/// The cameras of a run, with what each is doing. It shows no secret.
class CameraModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : quint8 { NameColumn, GroupColumn, SourceColumn, StateColumn, ErrorColumn };

    using QAbstractTableModel::QAbstractTableModel;

    /// \a run may be null.
    void setRun(ScenarioRun *run);
    /// Shows the states and errors of \a history, which is the run's own or an earlier moment of
    /// it.
    void showHistory(History *history);
    const QStringList &names() const { return m_names; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }

private:
    void followHistory(History *history);
    void refresh();
    void readErrors();
    void follow(const Event &event);
    void noteFailure(const RecordedTask &task, const AttemptEnded &attempt);
    void noteError(const QString &camera, Time at, const QString &text);
    std::pair<QString, std::optional<Symbol>> stateOf(const QString &camera) const;
    QString textOf(const QString &camera, int column) const;

    ScenarioRun *m_run = nullptr;
    QPointer<History> m_history;
    QStringList m_names;
    QHash<QString, std::pair<Time, QString>> m_errors; ///< The latest of each camera.
    QHash<QString, QString> m_lastCameras; ///< What each window showed last, by its key.
};

} // namespace cue
