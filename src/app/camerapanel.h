#pragma once

#include <cuewatch/camerasource.h>

#include <QWidget>

class QLineEdit;
class QMenu;
class QSortFilterProxyModel;

namespace cue {

class CameraDialog;
class CameraModel;
class History;
class ListTable;
class ScenarioRun;
class TestEditor;

/// The table of a run's cameras, with the actions that add, change and remove them.
class CameraPanel : public QWidget
{
    Q_OBJECT

public:
    using Cameras = QMap<QString, CameraSource>;

    explicit CameraPanel(QWidget *parent = nullptr);

    /// \a run is null if the run on show has no scenario. \a editor must outlive the panel.
    void setRun(ScenarioRun *run, TestEditor &editor);
    /// Shows the cameras' states in \a history, which may be an earlier moment of the run.
    void showHistory(History *history);
    /// Puts \a actions first in the table's context menu.
    void addCommands(const QList<QAction *> &actions);
    QList<QAction *> menuActions() const;
    /// The ways to add cameras, with the usual one first.
    QMenu *addMenu() const { return m_addMenu; }
    QStringList selectedCameras() const;
    /// Opens the dialog of a camera, or of a new one if \a name is empty.
    void editCamera(const QString &name);

Q_SIGNALS:
    void selectionChanged();
    void activated(const QString &camera);
    void informed(const QString &text);
    /// Something was not done in full, and a person should read why.
    void warned(const QString &text);
    /// Cameras with real video were entered, which this run cannot play.
    void streamsWanted(const cue::CameraPanel::Cameras &cameras);

private:
    void showCameras();
    void showColumns();
    void updateActions();
    void select(const QStringList &names);
    bool needsNewRun() const;
    void applyDialog(CameraDialog *dialog, const QString &oldName);
    void paste();
    void removeSelected();
    void report(const QString &error);

    ScenarioRun *m_run = nullptr;
    TestEditor *m_editor = nullptr;
    CameraModel *m_model;
    QSortFilterProxyModel *m_filter;
    ListTable *m_table;
    QLineEdit *m_searchEdit;
    QMenu *m_addMenu;
    QAction *m_addAction;
    QAction *m_pasteAction;
    QAction *m_editAction;
    QAction *m_removeAction;
    QAction *m_searchAction;
};

} // namespace cue
