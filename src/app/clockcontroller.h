#pragma once

#include <QTimer>

class QAction;
class QComboBox;
class QLabel;
class QMenu;
class QToolBar;

namespace cue {

class ClockDriver;
class Workspace;

/// Stops, steps and speeds up the virtual clock, and shows its time.
class ClockController : public QObject
{
    Q_OBJECT

public:
    ClockController(Workspace &workspace, QWidget &window);

    void addTo(QMenu &menu) const;
    void addTo(QToolBar &toolBar);

private:
    void setUpSpeeds();
    void setUpBreakpoints();
    void showClock();

    Workspace &m_workspace;
    ClockDriver &m_driver;
    QAction *m_stopAction;
    QAction *m_stepAction;
    QAction *m_toEndAction;
    QMenu *m_speedMenu;
    QMenu *m_stopAtMenu;
    QComboBox *m_speedBox;
    QLabel *m_timeLabel;
    QList<QAction *> m_onToolBar; ///< These are hidden unless the run has a virtual clock.
    QTimer m_displayTimer{this};  ///< Keeps the time moving while the driver has nothing to do.
};

} // namespace cue
