#pragma once

#include <cuewatch/camerasource.h>
#include <cuewatch/scenario.h>

#include <QWidget>

#include <memory>

class QMenu;
class QStandardItemModel;

namespace cue {

class LiveRun;
class History;
class Run;
class ScenarioRun;
namespace Ui {
class WallPanel;
}

/// The wall with its cameras, and the commands that play and close them.
class WallPanel : public QWidget
{
    Q_OBJECT

public:
    explicit WallPanel(QWidget *parent = nullptr);
    ~WallPanel() override;

    void setRun(Run &run);
    /// Shows the run's own history, or one that holds an earlier moment of it.
    void showHistory(History *history);
    /// For the window's menus.
    QList<QAction *> taskActions() const;
    QList<QAction *> viewActions() const;
    /// Outlines the windows of a task.
    void outlineTask(TaskId id);
    /// Opens the dialog of a camera, or of a new one if \a name is empty.
    void editCamera(const QString &name);

Q_SIGNALS:
    /// A command was not carried out in full, and a person should read why.
    void warned(const QString &text);
    /// A person chose a window, and this is its latest task.
    void taskChosen(cue::TaskId id);
    /// A camera with real video was entered, which a simulated run cannot play.
    void streamsWanted(const QString &name, const cue::CameraSource &source);

private:
    void showSettings();
    void updateActions();
    QStringList selectedCameras() const;
    void play(const QStringList &cameras);
    void playBatch();
    void closeSelection();

    std::unique_ptr<Ui::WallPanel> m_ui;
    Run *m_run = nullptr;
    History *m_history = nullptr;
    ScenarioRun *m_scenarioRun = nullptr; ///< The same run, if it has cameras.
    LiveRun *m_liveRun = nullptr;         ///< The same run, if a person can play them.
    QStandardItemModel *m_cameras;
    QMenu *m_layoutMenu;
};

} // namespace cue
