#include "documents.h"

#include "ui_mainwindow.h"

#include <cuewatch/background.h>
#include <cuewatch/scenariofile.h>

#include <QFileDialog>
#include <QSettings>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue {

using Severity = BannerWidget::Severity;

struct Documents::Loaded
{
    std::shared_ptr<const Scenario> scenario;
    std::optional<Recording> recording;
    QString error;
};

static QStringList recentFiles()
{
    return QSettings().value("recentFiles"_L1).toStringList();
}

QString translatedScenarioText(const QString &text)
{
    return QCoreApplication::translate("cue::Scenario", text.toUtf8().constData());
}

Documents::Documents(Bench &bench, Ui::MainWindow &ui, QMainWindow *window)
    : QObject(window), m_bench(bench), m_ui(ui), m_window(window)
{
    connect(ui.newAction, &QAction::triggered, this, &Documents::startTestByHand);
    connect(ui.openAction, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Open"), recentFolder(),
            tr("Scenarios and recorded runs (*.toml *.jsonl);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    connect(ui.reloadAction, &QAction::triggered, this, [this] { open(m_bench.source()); });
    connect(ui.saveScenarioAction, &QAction::triggered, this, &Documents::saveScenario);
    connect(ui.saveRunAction, &QAction::triggered, this, &Documents::saveRun);
    connect(ui.recordAction, &QAction::triggered, this, &Documents::setRecording);
    connect(ui.recentMenu, &QMenu::aboutToShow, this, &Documents::fillRecentMenu);
    ui.recentMenu->setEnabled(!recentFiles().isEmpty());

    connect(&bench, &Bench::runEnding, this, [this] {
        if (m_bench.recorder().isBehind())
            stopRecording();
    });
    connect(&bench, &Bench::runChanged, this, &Documents::onRunChanged);
    connect(&bench, &Bench::sourceChanged, this, &Documents::watchSource);
    connect(&bench.recorder(), &Recorder::failed, this, [this](const QString &error) {
        m_ui.recordAction->setChecked(false);
        showProblem(error, {m_ui.saveRunAction});
    });

    // Editors save in several moves, and often replace the file, so its folder is watched too.
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(150ms);
    m_reloadTimer.callOnTimeout(this, &Documents::onFileChanged);
    const auto wait = [this] { m_reloadTimer.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { m_loading.cancel(); });
}

void Documents::showProblem(const QString &text, const QList<QAction *> &actions)
{
    m_ui.problemBanner->showMessage(Severity::Error, text, actions);
}

void Documents::showNotice(const QString &text, const QList<QAction *> &actions)
{
    m_ui.problemBanner->showMessage(Severity::Information, text, actions);
}

Documents::Loaded Documents::load(const QString &path, const ProgressReport &progress)
{
    if (isRecording(path) || path.endsWith(".jsonl"_L1, Qt::CaseInsensitive)) {
        Recording recording = loadRecording(path, progress);
        const QString error = recording.error;
        // What comes before a damaged line is still worth seeing.
        if (!error.isEmpty() && recording.record.size() == 0)
            return {.error = error};
        return {.recording = std::move(recording), .error = error};
    }
    const ReadResult read = readScenario(path, progress);
    return {.scenario = read.scenario, .error = read.scenario ? QString() : read.error.toString()};
}

void Documents::open(const QString &fileOrName, std::optional<qint64> seed)
{
    read(fileOrName, seed, false);
}

void Documents::read(const QString &fileOrName, std::optional<qint64> seed, bool isReload)
{
    const QFileInfo file(fileOrName);
    const QString source = file.isFile() ? file.absoluteFilePath() : fileOrName;
    const auto finish = [=, this, version = file.lastModified()](const Loaded &loaded) {
        if (isReload)
            m_readVersion = version;
        if (!loaded.scenario && !loaded.recording)
            return showProblem(loaded.error, {m_ui.openAction});
        if (!mayDiscard())
            return;
        m_readVersion = version;
        adopt(loaded, source, seed);
    };
    m_loading.cancel();
    if (file.size() < 256 * 1024)
        return finish(load(source, {}));
    const QFuture<Loaded> loading =
        inBackground([source](const ProgressReport &progress) { return load(source, progress); });
    m_loading = QFuture<void>(loading);
    m_ui.problemBanner->showProgress(tr("Opening %1…").arg(file.fileName()), m_loading);
    whenDone(loading, this, finish);
}

void Documents::adopt(const Loaded &loaded, const QString &source, std::optional<qint64> seed)
{
    if (loaded.recording) {
        m_bench.show(*loaded.recording, source);
        if (!loaded.error.isEmpty())
            showProblem(tr("%1. The run is shown up to there.").arg(loaded.error));
        else if (!loaded.recording->notice.isEmpty())
            m_ui.problemBanner->showMessage(Severity::Warning, loaded.recording->notice);
    } else {
        RunSetup setup = RunSetup::of(loaded.scenario, source);
        setup.seed = seed.value_or(setup.seed);
        if (source == m_bench.source())
            setup.keepPasswordsOf(m_bench.setup());
        setup.isStandIn =
            source == standInScenario || (m_bench.standIn() && source == m_bench.source());
        if (const QString error = m_bench.start(setup); !error.isEmpty())
            showProblem(error);
    }
    if (QFileInfo(source).isAbsolute())
        remember(source);
}

bool Documents::start(const RunSetup &setup)
{
    if (!mayDiscard())
        return false;
    const QString error = m_bench.start(setup);
    if (!error.isEmpty())
        showProblem(error);
    return error.isEmpty();
}

bool Documents::restart(qint64 seed, std::optional<bool> asStandIn)
{
    if (!mayDiscard(Bench::Unsaved::Steps))
        return false;
    if (const QString error = m_bench.restart(seed, asStandIn); !error.isEmpty())
        showProblem(error);
    return true;
}

void Documents::startTestByHand()
{
    auto scenario = std::make_shared<Scenario>(Scenario{.title = tr("Test by hand")});
    scenario->about = tr("Answer init, play a camera, and decide how each call goes. Then save it "
                         "as a scenario that does it again.");
    scenario->settings.control.byHand = true;
    start(RunSetup::of(scenario, {}));
}

void Documents::onRunChanged()
{
    m_ui.problemBanner->dismiss();
    if (m_ui.recordAction->isChecked() && !m_bench.recorder().isRecording())
        showNotice(tr("The recording ended with the last run."), {m_ui.recordAction});
    showFinishing();
    m_ui.recordAction->setChecked(m_bench.recorder().isRecording());
    m_ui.recordAction->setEnabled(m_bench.session());
    m_ui.saveScenarioAction->setEnabled(m_bench.session());
}

void Documents::watchSource()
{
    m_ui.reloadAction->setEnabled(!m_bench.source().isEmpty());

    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QFileInfo file(m_bench.source());
    if (m_bench.session() && file.isAbsolute()) {
        m_watcher.addPaths({file.filePath(), file.path()});
        if (!m_readVersion.isValid())
            m_readVersion = file.lastModified();
    }
}

void Documents::onFileChanged()
{
    const QFileInfo file(m_bench.source());
    if (!m_bench.session() || !file.isFile())
        return;
    m_watcher.addPath(file.filePath());
    if (file.lastModified() == m_readVersion)
        return;
    // A dialog is about the run on screen. A seed that the person chose outlasts the file's.
    const RunSetup &setup = m_bench.setup();
    if (QApplication::activeModalWidget())
        m_reloadTimer.start();
    else if (m_bench.unsaved() == Bench::Unsaved::Nothing)
        read(file.filePath(),
             setup.seed == setup.scenario->seed ? std::nullopt : std::optional(setup.seed), true);
    else
        showNotice(tr("%1 has changed on disk.").arg(file.fileName()), {m_ui.reloadAction});
}

void Documents::remember(const QString &path)
{
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles"_L1, files.mid(0, 10));
    m_ui.recentMenu->setEnabled(true);
}

QString Documents::recentFolder()
{
    return QFileInfo(recentFiles().value(0)).path();
}

void Documents::fillRecentMenu()
{
    m_ui.recentMenu->clear();
    for (const QString &path : recentFiles()) {
        m_ui.recentMenu->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"_L1), this,
                                   [this, path] { open(path); });
    }
}

} // namespace cue
