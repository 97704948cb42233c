#pragma once

#include "runsetup.h"

#include <cuewatch/progress.h>

#include <QFileSystemWatcher>
#include <QFuture>
#include <QTimer>

class QAction;
class QMenu;

namespace cue {

class BannerWidget;
class SaveController;
class Workspace;

/// Opens scenarios and recordings, and reloads a scenario whose file has changed. Every new run
/// starts here, so that unsaved work and unknown hosts are asked about. A problem goes to the
/// banner, and leaves the run on screen as it is.
class OpenController : public QObject
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView standInScenario{"stand-in"};

    /// A built-in scenario that the window offers.
    struct Example
    {
        QString name;
        QString title;
    };

    OpenController(Workspace &workspace, SaveController &saver, BannerWidget &banner,
                   QWidget &window);

    void addTo(QMenu &menu);
    const QList<Example> &examples() const { return m_examples; }

    /// Opens a scenario, a recording or a built-in scenario; a large file in the background.
    void open(const QString &fileOrName, std::optional<qint64> seed = {});
    /// Returns whether the run has started.
    bool start(const RunSetup &setup);
    /// Starts the scenario again, with the settings as they were changed by hand.
    void restart(std::optional<qint64> seed = {}, std::optional<bool> asStandIn = {});

private:
    struct Loaded;

    static Loaded load(const QString &source, const ProgressReport &progress);
    void finishOpening(const Loaded &loaded, std::optional<qint64> seed);
    void askAboutHosts(const Loaded &loaded, std::optional<qint64> seed);
    void showRecording(const Loaded &loaded);
    void startScenario(const Loaded &loaded, std::optional<qint64> seed);
    bool startWithoutAsking(const RunSetup &setup);
    void startTestByHand();
    void startEmptyTest();
    void watchSource();
    void onFileChanged();
    void fillRecentMenu();

    Workspace &m_workspace;
    SaveController &m_saver;
    BannerWidget &m_banner;
    QWidget &m_window;
    QAction *m_newAction;
    QAction *m_newTestAction;
    QAction *m_openAction;
    QAction *m_reloadAction;
    QAction *m_allowHostsAction;
    QMenu *m_builtInMenu;
    QMenu *m_recentMenu;
    QList<Example> m_examples;
    QFileSystemWatcher m_watcher;
    QTimer m_reloadTimer;
    QDateTime m_triedVersion; ///< The version of the open file that was last reloaded, or tried.
    QFuture<void> m_loading;
};

} // namespace cue
