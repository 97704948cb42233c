#pragma once

#include <QMainWindow>
#include <QMap>

#include <memory>
#include <optional>

namespace cue {

class AttachController;
class CameraNeedsController;
class ClockController;
class HelpController;
class LimitController;
class OpenController;
class PendingEdits;
class RecordController;
class RecoveryController;
class RunController;
class SaveController;
class SearchController;
class StandInController;
class StepsPanel;
class SweepController;
class Workspace;
struct Scenario;
struct CameraSource;
namespace Ui {
class MainWindow;
}

/// The program's window. It lays out the panels and the controllers' actions, and hands the
/// workspace's run to the panels.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    /// Opens a file or a built-in scenario. Without one, it runs the first built-in scenario and
    /// shows the welcome. A bad file leaves an empty wall.
    void openFirst(const QString &fileOrName = {}, std::optional<qint64> seed = {});
    /// Shows the running program of that name, as soon as there is one.
    void attach(const QString &name);
    /// Shows what \a earlier did: its filter, its current task, its tab and its comparison.
    void continueFrom(const MainWindow &earlier);
    /// Keeps the layout for the next window.
    void saveLayout() const;

Q_SIGNALS:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectPanels();
    void fillMenus();
    void fillViewMenu();
    void fillChoiceMenus();
    void fillBars();
    void restoreLayout();
    void resetLayout();
    void showRun();
    void showTabsForRun();
    void clearFilterUnlessSameTest();
    void showSource();
    void showUnsaved();
    void enlargeWall(bool isLarge);
    void setTabVisible(QWidget *panel, bool isVisible);
    void showPanel(QWidget *panel);
    void startStreams(const QMap<QString, CameraSource> &cameras);

    std::unique_ptr<Ui::MainWindow> m_ui;
    Workspace &m_workspace;
    // These use the form's widgets, and so must be deleted before them.
    std::unique_ptr<SaveController> m_saver;
    std::unique_ptr<OpenController> m_opener;
    std::unique_ptr<RecordController> m_recorder;
    std::unique_ptr<RecoveryController> m_recovery;
    std::unique_ptr<RunController> m_runs;
    std::unique_ptr<LimitController> m_limit;
    std::unique_ptr<ClockController> m_clock;
    std::unique_ptr<SweepController> m_sweep;
    std::unique_ptr<SearchController> m_search;
    std::unique_ptr<StandInController> m_standIn;
    std::unique_ptr<CameraNeedsController> m_cameraNeeds;
    std::unique_ptr<AttachController> m_attacher;
    std::unique_ptr<PendingEdits> m_pendingEdits;
    std::unique_ptr<HelpController> m_help;
    StepsPanel *m_steps = nullptr;
    /// A new run with the same scenario or the same source is a restart or a reload.
    std::weak_ptr<const Scenario> m_shownScenario;
    QString m_shownSource;
    QByteArray m_firstDocks;   ///< The layout of a first start.
    QByteArray m_firstMonitor; ///< The same, of the monitor.
    QByteArray m_usualDocks;   ///< The layout to go back to, while the wall is large.
};

} // namespace cue
