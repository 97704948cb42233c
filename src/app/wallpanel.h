#pragma once

#include <cuewatch/events.h>

#include <QWidget>

#include <memory>

class QMenu;

namespace cue {

class CameraPanel;
class LiveRun;
class History;
class Run;
class ScenarioRun;
class TestEditor;
class WallWidget;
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

    /// \a editor must outlive the panel.
    void setRun(Run &run, TestEditor &editor);
    WallWidget &wall() const;
    CameraPanel &cameras() const;
    /// Shows the run's own history, or one that holds an earlier moment of it.
    void showHistory(History *history);
    /// For the window's menus.
    QList<QAction *> taskActions() const;
    QList<QAction *> viewActions() const;

Q_SIGNALS:
    /// A command was not carried out in full, and a person should read why.
    void warned(const QString &text);

private:
    void showSettings();
    void updateActions();
    void askForAttention(const KeyChanged &lost);
    void play(const QStringList &names);
    void playBatch();
    void closeSelection();

    std::unique_ptr<Ui::WallPanel> m_ui;
    Run *m_run = nullptr;
    ScenarioRun *m_scenarioRun = nullptr; ///< The same run, if it has cameras.
    LiveRun *m_liveRun = nullptr;         ///< The same run, if a person can play them.
    QMenu *m_layoutMenu;
};

} // namespace cue
