#pragma once

#include <QObject>

class QAction;
class QMenu;
class QSpinBox;
class QToolBar;

namespace cue {

class Workspace;

/// Shows and changes how many tasks the queue may run at once.
class LimitController : public QObject
{
    Q_OBJECT

public:
    LimitController(Workspace &workspace, QWidget &window);

    void addTo(QMenu &menu) const;
    void addTo(QToolBar &toolBar) const;

private:
    void followRun();
    void showLimit();

    Workspace &m_workspace;
    QAction *m_raiseAction;
    QAction *m_lowerAction;
    QSpinBox *m_box;
};

} // namespace cue
