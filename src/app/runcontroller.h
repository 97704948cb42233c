#pragma once

#include <QObject>

class QAction;
class QComboBox;
class QLineEdit;
class QMenu;
class QToolBar;

namespace cue {

class OpenController;
class Workspace;

/// Chooses the scenario and the seed, and restarts the run.
class RunController : public QObject
{
    Q_OBJECT

public:
    RunController(Workspace &workspace, OpenController &opener, QWidget &window);

    void addTo(QMenu &menu) const;
    void addScenarioTo(QToolBar &toolBar) const;
    void addSeedTo(QToolBar &toolBar);

private:
    void setUpScenarioBox();
    void setUpSeedEdit();
    void showRun();
    void showSeed(bool isShown);

    Workspace &m_workspace;
    OpenController &m_opener;
    QAction *m_restartAction;
    QAction *m_newSeedAction;
    QAction *m_seedAction;
    QComboBox *m_scenarioBox;
    QLineEdit *m_seedEdit;
    QList<QAction *> m_seedOnToolBar;
};

} // namespace cue
