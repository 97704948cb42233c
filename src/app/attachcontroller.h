#pragma once

#include <QObject>

class QAction;
class QBoxLayout;
class QDockWidget;
class QMenu;

namespace cue {

class AttachedRun;
class BannerWidget;
class MonitorWidget;
class SaveController;
class SteeringPanel;
class Workspace;

/// Attaches to another program, and shows the state of the connection. While such a run is on show,
/// a SteeringPanel and its menu replace the tabs of the test dock and the Faults menu.
class AttachController : public QObject
{
    Q_OBJECT

public:
    /// The parts of the window that it works with.
    struct Parts
    {
        MonitorWidget &monitor;
        BannerWidget &problemBanner;
        QDockWidget &testDock;
        QMenu &faultsMenu;
    };

    AttachController(Workspace &workspace, SaveController &saver, const Parts &parts,
                     QWidget &window);

    void addTo(QMenu &menu) const;
    void addBannerTo(QBoxLayout &layout) const;
    /// Shows the program of that name, as soon as there is one.
    void attach(const QString &name);

private:
    void askForProgram();
    void showPanelFor(AttachedRun *run);
    void followRun();
    void showStatus(const AttachedRun &run);

    Workspace &m_workspace;
    SaveController &m_saver;
    Parts m_parts;
    QWidget &m_window;
    QAction *m_attachAction;
    BannerWidget *m_banner;
    QWidget *m_usualPanel;
    SteeringPanel *m_panel = nullptr; ///< Only while an attached run is on show.
};

} // namespace cue
