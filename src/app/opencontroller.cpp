#include "opencontroller.h"

#include "actions.h"
#include "filedialogs.h"
#include "hostconsent.h"
#include "monitor/background.h"
#include "monitor/bannerwidget.h"
#include "monitor/plaintext.h"
#include "recordedrun.h"
#include "savecontroller.h"
#include "workspace.h"

#include <cuewatch/demos.h>

#include <QApplication>
#include <QDir>
#include <QInputDialog>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue {

using Severity = BannerWidget::Severity;

struct OpenController::Loaded
{
    QString source;
    QDateTime version; ///< When the file had last been changed.
    std::shared_ptr<const Scenario> scenario;
    std::optional<Recording> recording;
    QString error;
};

OpenController::OpenController(Workspace &workspace, SaveController &saver, BannerWidget &banner,
                               QWidget &window)
    : QObject(&window), m_workspace(workspace), m_saver(saver), m_banner(banner), m_window(window),
      m_newAction(createAction(this, "newAction", tr("&New Test by Hand"), Qt::CTRL | Qt::Key_N)),
      m_newTestAction(createAction(this, "newTestAction", tr("New Test from Ste&ps"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_T)),
      m_openAction(createAction(this, "openAction", tr("&Open…"), Qt::CTRL | Qt::Key_O)),
      m_reloadAction(
          createAction(this, "reloadAction", tr("Re&load"), Qt::CTRL | Qt::SHIFT | Qt::Key_R)),
      m_allowHostsAction(createAction(this, "allowHostsAction", tr("Allow and Run"))),
      m_builtInMenu(createMenu(&window, "builtInMenu", tr("Open &Built-in Scenario"))),
      m_recentMenu(createMenu(&window, "recentMenu", tr("Open Recen&t")))
{
    for (const QString &name : builtInScenarios()) {
        if (name == standInScenario)
            continue;
        m_examples.append({name, translatedScenarioText(openScenario(name).scenario->title)});
        m_builtInMenu->addAction(m_examples.last().title, this, [this, name] { open(name); });
    }
    connect(m_newAction, &QAction::triggered, this, &OpenController::startTestByHand);
    connect(m_newTestAction, &QAction::triggered, this, &OpenController::startEmptyTest);
    connect(m_openAction, &QAction::triggered, this, [this] {
        const QString path =
            askForFileToOpen(&m_window, tr("Open"),
                             tr("Scenarios and recorded runs (*.toml *.jsonl);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    connect(m_reloadAction, &QAction::triggered, this,
            [this] { open(m_workspace.run().source()); });
    connect(&workspace, &Workspace::sourceChanged, this, &OpenController::watchSource);

    // Editors save in several moves, and often replace the file, so its folder is watched too.
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(150ms);
    m_reloadTimer.callOnTimeout(this, &OpenController::onFileChanged);
    const auto wait = [this] { m_reloadTimer.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { m_loading.cancel(); });
    watchSource();
}

void OpenController::addTo(QMenu &menu)
{
    menu.addActions({m_newAction, m_newTestAction, m_openAction, m_builtInMenu->menuAction(),
                     m_recentMenu->menuAction(), m_reloadAction, m_allowHostsAction});
    connect(&menu, &QMenu::aboutToShow, this, &OpenController::fillRecentMenu);
}

OpenController::Loaded OpenController::load(const QString &source, const ProgressReport &progress)
{
    Loaded loaded{source, QFileInfo(source).lastModified()};
    if (isMeantAsRecording(source)) {
        Recording recording = loadRecording(source, progress);
        loaded.error = recording.error;
        // What comes before a damaged line is still worth seeing.
        if (loaded.error.isEmpty() || recording.record.size() > 0)
            loaded.recording = std::move(recording);
    } else {
        const ReadResult read = openScenario(source, progress);
        loaded.scenario = read.scenario;
        loaded.error = read.scenario ? QString() : read.error.toString();
    }
    return loaded;
}

void OpenController::open(const QString &fileOrName, std::optional<qint64> seed)
{
    const QFileInfo file(fileOrName);
    const QString source = file.isFile() ? file.absoluteFilePath() : fileOrName;
    m_loading.cancel();
    if (file.size() < 256 * 1024)
        return finishOpening(load(source, {}), seed);
    const QFuture<Loaded> loading =
        QtConcurrent::run(backgroundPool(), [source](QPromise<Loaded> &promise) {
            promise.addResult(load(source, progressOf(promise)));
        });
    m_loading = QFuture<void>(loading);
    m_banner.showProgress(tr("Opening %1…").arg(file.fileName()), m_loading);
    whenDone(loading, this, [this, seed](const Loaded &loaded) { finishOpening(loaded, seed); });
}

void OpenController::finishOpening(const Loaded &loaded, std::optional<qint64> seed)
{
    // An open dialog is about the run on screen, so that run stays until the dialog has closed.
    if (QApplication::activeModalWidget()) {
        QTimer::singleShot(150ms, this, [=, this] {
            if (m_window.isVisible())
                finishOpening(loaded, seed);
        });
        return;
    }
    if (!loaded.scenario && !loaded.recording)
        return m_banner.showMessage(Severity::Error, loaded.error, {m_openAction});
    if (loaded.scenario && !HostConsent(loaded.source, loaded.scenario->settings).isGiven())
        return askAboutHosts(loaded, seed);
    if (!m_saver.mayDiscard())
        return;
    if (loaded.recording)
        showRecording(loaded);
    else
        startScenario(loaded, seed);
    if (QFileInfo(loaded.source).isAbsolute())
        addRecentFile(loaded.source);
}

void OpenController::askAboutHosts(const Loaded &loaded, std::optional<qint64> seed)
{
    const HostConsent consent(loaded.source, loaded.scenario->settings);
    const QStringList hosts = consent.describe();
    const QString question = tr("%1 has not been run yet, because it contacts these servers:")
                                 .arg(QFileInfo(loaded.source).fileName());
    const QString text = question + u'\n' + hosts.join(u'\n');
    // What the banner would cut off must not be allowed unseen.
    const bool fits = hosts.size() <= 5 && text.size() <= 500;
    const auto review = [=, this] {
        QInputDialog dialog(&m_window);
        dialog.setWindowTitle(tr("Servers"));
        dialog.setOption(QInputDialog::UsePlainTextEditForTextInput);
        dialog.setLabelText(tr("The scenario contacts these servers:"));
        dialog.setTextValue(hosts.join(u'\n'));
        dialog.findChild<QPlainTextEdit *>()->setReadOnly(true);
        dialog.setOkButtonText(tr("Allow and Run"));
        return dialog.exec() == QDialog::Accepted;
    };
    m_allowHostsAction->setText(fits ? tr("Allow and Run") : tr("Review All…"));
    m_allowHostsAction->setVisible(true);
    m_allowHostsAction->disconnect(this);
    connect(m_allowHostsAction, &QAction::triggered, this, [=, this] {
        if (!fits && !review())
            return;
        consent.give();
        finishOpening(loaded, seed);
    });
    m_banner.showMessage(Severity::Warning, fits ? text : question + u' ' + hosts.join("; "_L1),
                         {m_allowHostsAction});
}

void OpenController::showRecording(const Loaded &loaded)
{
    m_workspace.setRun(std::make_unique<RecordedRun>(*loaded.recording, loaded.source));
    if (!loaded.error.isEmpty())
        m_banner.showMessage(Severity::Error,
                             tr("%1. The run is shown up to there.").arg(loaded.error));
    else if (!loaded.recording->notice.isEmpty())
        m_banner.showMessage(Severity::Warning, loaded.recording->notice);
}

void OpenController::startScenario(const Loaded &loaded, std::optional<qint64> seed)
{
    RunSetup setup = RunSetup::of(loaded.scenario, loaded.source);
    setup.seed = seed.value_or(setup.seed);
    setup.readVersion = loaded.version;
    setup.isStandIn = loaded.source == standInScenario;
    const auto *run = m_workspace.runAs<ScenarioRun>();
    if (run && run->source() == loaded.source) {
        setup.keepPasswordsOf(run->setup());
        setup.savedVersion = run->setup().savedVersion;
        setup.isStandIn |= run->setup().isStandIn;
    }
    startWithoutAsking(setup);
}

bool OpenController::start(const RunSetup &setup)
{
    return m_saver.mayDiscard() && startWithoutAsking(setup);
}

bool OpenController::startWithoutAsking(const RunSetup &setup)
{
    const QString error = m_workspace.start(setup);
    if (!error.isEmpty())
        m_banner.showMessage(Severity::Error, error);
    return error.isEmpty();
}

void OpenController::restart(std::optional<qint64> seed, std::optional<bool> asStandIn)
{
    const auto *run = m_workspace.runAs<ScenarioRun>();
    if (!run || !m_saver.mayDiscard(ScenarioRun::Unsaved::Steps))
        return;
    RunSetup setup = run->setup();
    setup.seed = seed.value_or(setup.seed);
    setup.isStandIn = asStandIn.value_or(setup.isStandIn);
    ClockDriver &driver = m_workspace.clockDriver();
    const bool wasStopped = driver.hasClock() && driver.isStopped();
    if (!startWithoutAsking(setup))
        return;
    if (wasStopped && driver.hasClock())
        driver.setStopped(true);
    if (setup.isUnsaved())
        m_workspace.runAs<ScenarioRun>()->addUnsaved(ScenarioRun::Unsaved::Settings);
}

void OpenController::startTestByHand()
{
    auto scenario = std::make_shared<Scenario>(Scenario{.title = tr("Test by hand")});
    scenario->about = tr("Answer init, play a camera, and decide how each call goes. Then save it "
                         "as a scenario that does it again.");
    scenario->settings.control.byHand = true;
    start(RunSetup::of(scenario, {}));
}

void OpenController::startEmptyTest()
{
    auto scenario = std::make_shared<Scenario>(Scenario{.title = tr("New test")});
    scenario->about = tr("Add steps, faults and expectations under Steps. Then run the clock, and "
                         "save the test as a scenario.");
    if (start(RunSetup::of(scenario, {})))
        m_workspace.clockDriver().setStopped(true);
}

void OpenController::watchSource()
{
    const QString source = m_workspace.run().source();
    m_reloadAction->setEnabled(!source.isEmpty());
    m_allowHostsAction->setVisible(false);
    m_triedVersion = {};
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QFileInfo file(source); m_workspace.runAs<ScenarioRun>() && file.isAbsolute())
        m_watcher.addPaths({file.filePath(), file.path()});
}

void OpenController::onFileChanged()
{
    const auto *run = m_workspace.runAs<ScenarioRun>();
    const QFileInfo file(m_workspace.run().source());
    if (!run || !file.isFile())
        return;
    m_watcher.addPath(file.filePath());
    const RunSetup &setup = run->setup();
    if (file.lastModified() == setup.readVersion || file.lastModified() == m_triedVersion)
        return;
    if (QApplication::activeModalWidget()) {
        m_reloadTimer.start();
    } else if (run->unsaved() == ScenarioRun::Unsaved::Nothing) {
        m_triedVersion = file.lastModified();
        // A seed that the person chose is kept in place of the file's.
        open(file.filePath(),
             setup.seed == setup.scenario->seed ? std::nullopt : std::optional(setup.seed));
    } else {
        m_banner.showMessage(Severity::Information,
                             tr("%1 has changed on disk.").arg(file.fileName()), {m_reloadAction});
    }
}

void OpenController::fillRecentMenu()
{
    m_recentMenu->clear();
    for (const QString &path : recentFiles()) {
        m_recentMenu->addAction(plainMenuText(QDir::toNativeSeparators(path)), this,
                                [this, path] { open(path); });
    }
    m_recentMenu->setEnabled(!m_recentMenu->isEmpty());
}

} // namespace cue
