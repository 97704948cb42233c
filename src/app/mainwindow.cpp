#include "mainwindow.h"

#include "actions.h"
#include "appearance.h"
#include "attachcontroller.h"
#include "cameraneedscontroller.h"
#include "camerapanel.h"
#include "clockcontroller.h"
#include "helpcontroller.h"
#include "icons.h"
#include "limitcontroller.h"
#include "liverun.h"
#include "monitor/background.h"
#include "monitor/chipbar.h"
#include "monitor/elidedlabel.h"
#include "monitor/plaintext.h"
#include "opencontroller.h"
#include "pendingedits.h"
#include "recordcontroller.h"
#include "recordedrun.h"
#include "recoverycontroller.h"
#include "runcontroller.h"
#include "savecontroller.h"
#include "searchcontroller.h"
#include "standincontroller.h"
#include "stepspanel.h"
#include "sweepcontroller.h"
#include "ui_mainwindow.h"
#include "wallwidget.h"
#include "workspace.h"

#include <cuewatch/demos.h>

#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include <cmath>

using namespace Qt::StringLiterals;

namespace cue {

MainWindow::MainWindow(Workspace &workspace)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_workspace(workspace)
{
    m_ui->setupUi(this);
    // Stored layouts know the dock by this name.
    m_ui->testDock->setObjectName(u"benchDock"_s);
    BannerWidget &banner = *m_ui->problemBanner;
    banner.setClosable(true);
    m_ui->monitor->setKeysTitle(tr("Window"));
    connect(&workspace, &Workspace::runChanged, this, &MainWindow::showRun);
    connect(&workspace, &Workspace::sourceChanged, this, &MainWindow::showSource);
    connect(&workspace, &Workspace::unsavedChanged, this, &MainWindow::showUnsaved);

    m_saver = std::make_unique<SaveController>(workspace, banner, *this);
    m_opener = std::make_unique<OpenController>(workspace, *m_saver, banner, *this);
    m_recorder = std::make_unique<RecordController>(workspace, banner, *this);
    m_recovery = std::make_unique<RecoveryController>(workspace, *m_opener, *this);
    m_runs = std::make_unique<RunController>(workspace, *m_opener, *this);
    m_limit = std::make_unique<LimitController>(workspace, *this);
    m_clock = std::make_unique<ClockController>(workspace, *this);
    m_sweep = std::make_unique<SweepController>(workspace, *m_opener, banner, *this);
    m_search = std::make_unique<SearchController>(workspace, *m_opener, banner, *this);
    m_standIn =
        std::make_unique<StandInController>(workspace, *m_opener, m_ui->wallPanel->wall(), *this);
    m_cameraNeeds = std::make_unique<CameraNeedsController>(workspace, *this);
    m_attacher = std::make_unique<AttachController>(
        workspace, *m_saver,
        AttachController::Parts{*m_ui->monitor, banner, *m_ui->testDock, *m_ui->faultsMenu}, *this);
    m_pendingEdits = std::make_unique<PendingEdits>(this);
    m_help = std::make_unique<HelpController>(*m_opener, banner, *this);
    m_steps = new StepsPanel(workspace);
    m_ui->testTabs->setCurrentIndex(m_ui->testTabs->addTab(m_steps, tr("Steps")));

    connectPanels();
    fillMenus();
    fillViewMenu();
    fillChoiceMenus();
    fillBars();
    appearance::dropMnemonicLetters(this);
    restoreLayout();
    showRun();
    showSource();
    showUnsaved();
}

MainWindow::~MainWindow() = default;

void MainWindow::connectPanels()
{
    MonitorWidget *monitor = m_ui->monitor;
    WallWidget *wall = &m_ui->wallPanel->wall();
    connect(monitor, &MonitorWidget::currentTaskChanged, wall, &WallWidget::highlightTask);
    connect(monitor, &MonitorWidget::shownHistoryChanged, m_ui->wallPanel, &WallPanel::showHistory);
    connect(wall, &WallWidget::taskChosen, monitor, &MonitorWidget::selectTask);
    connect(m_ui->callsPanel, &CallsPanel::taskChosen, monitor, &MonitorWidget::selectTask);
    connect(m_ui->expectationsPanel, &ExpectationsPanel::taskChosen, monitor,
            &MonitorWidget::selectTask);
    connect(&m_workspace.clockDriver(), &ClockDriver::breakpointHit, monitor,
            &MonitorWidget::selectTask);
    connect(m_search.get(), &SearchController::faultReached, monitor, &MonitorWidget::selectTask);
    connect(&m_workspace.clockDriver(), &ClockDriver::moved, monitor, &MonitorWidget::timeMoved);

    const auto show = [this](BannerWidget::Severity severity) {
        return [this, severity](const QString &text) {
            m_ui->problemBanner->showMessage(severity, text);
        };
    };
    CameraPanel *cameras = &m_ui->wallPanel->cameras();
    connect(m_ui->wallPanel, &WallPanel::warned, this, show(BannerWidget::Severity::Warning));
    connect(m_steps, &StepsPanel::warned, this, show(BannerWidget::Severity::Warning));
    connect(cameras, &CameraPanel::warned, this, show(BannerWidget::Severity::Warning));
    connect(cameras, &CameraPanel::informed, this, show(BannerWidget::Severity::Information));
    connect(cameras, &CameraPanel::streamsWanted, this, &MainWindow::startStreams);
    connect(m_cameraNeeds.get(), &CameraNeedsController::editWanted, cameras,
            &CameraPanel::editCamera);
    connect(m_steps, &StepsPanel::wanted, this, [this] { showPanel(m_steps); });
    connect(m_ui->stepsAction, &QAction::triggered, m_steps, &StepsPanel::wanted);
    connect(m_ui->callsPanel, &CallsPanel::usedChanged, this,
            [this](bool isUsed) { setTabVisible(m_ui->callsPanel, isUsed); });
    connect(m_ui->callsPanel, &CallsPanel::wanted, this, [this] { showPanel(m_ui->callsPanel); });
    connect(m_ui->faultsPanel, &FaultsPanel::wanted, this,
            [this] { showPanel(m_ui->faultsPanel); });
    connect(m_ui->policyAction, &QAction::triggered, this,
            [this] { showPanel(m_ui->policyPanel); });
    connect(m_ui->expectationsAction, &QAction::triggered, this,
            [this] { showPanel(m_ui->expectationsPanel); });
    connect(m_ui->expectationsPanel, &ExpectationsPanel::verdictChanged, this,
            [this](const QIcon &icon) {
                m_ui->testTabs->setTabIcon(m_ui->testTabs->indexOf(m_ui->expectationsPanel), icon);
            });
}

void MainWindow::fillMenus()
{
    const MonitorActions &actions = m_ui->monitor->monitorActions();
    for (QAction *action : actions.onQueue() + actions.onEvents() + actions.exports()
                               + QList{actions.find, actions.freeze, actions.retry})
        action->setShortcutContext(Qt::WindowShortcut);

    m_opener->addTo(*m_ui->fileMenu);
    m_attacher->addTo(*m_ui->fileMenu);
    m_ui->fileMenu->addSeparator();
    m_saver->addTo(*m_ui->fileMenu);
    m_recorder->addTo(*m_ui->fileMenu);
    m_ui->fileMenu->addSeparator();
    m_ui->fileMenu->addActions(actions.exports());
    m_ui->fileMenu->addSeparator();
    m_ui->fileMenu->addAction(m_ui->quitAction);

    m_steps->addTo(*m_ui->editMenu);
    m_ui->editMenu->addSeparator();
    m_ui->editMenu->addActions(m_ui->wallPanel->cameras().menuActions());

    m_runs->addTo(*m_ui->runMenu);
    m_ui->runMenu->addSeparator();
    m_clock->addTo(*m_ui->runMenu);
    m_ui->runMenu->addSeparator();
    m_sweep->addTo(*m_ui->runMenu);
    m_search->addTo(*m_ui->runMenu);
    m_standIn->addTo(*m_ui->runMenu);

    m_ui->queueMenu->addActions(actions.onQueue());
    m_ui->queueMenu->addSeparator();
    m_limit->addTo(*m_ui->queueMenu);
    m_ui->queueMenu->addAction(m_ui->policyAction);

    m_ui->tasksMenu->addActions(m_ui->wallPanel->taskActions());
    m_cameraNeeds->addTo(*m_ui->tasksMenu);
    m_ui->tasksMenu->addSeparator();
    m_ui->tasksMenu->addActions(actions.onTasks());
    m_ui->faultsMenu->addActions(m_ui->callsPanel->menuActions());
    m_ui->faultsMenu->addSeparator();
    m_ui->faultsMenu->addActions(m_ui->faultsPanel->menuActions());

    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    m_help->addTo(*m_ui->helpMenu);
}

void MainWindow::fillViewMenu()
{
    const MonitorActions &actions = m_ui->monitor->monitorActions();
    m_ui->viewMenu->insertActions(m_ui->viewMenu->actions().constFirst(), actions.onView());
    m_ui->viewMenu->insertActions(m_ui->expectationsAction,
                                  QList{m_ui->wallDock->toggleViewAction()}
                                      + m_ui->wallPanel->viewActions()
                                      + QList{m_ui->testDock->toggleViewAction()});
    auto *enlarge = new QAction(tr("Lar&ge Wall"), this);
    enlarge->setCheckable(true);
    enlarge->setShortcut(Qt::Key_F11);
    connect(enlarge, &QAction::toggled, this, &MainWindow::enlargeWall);
    m_ui->viewMenu->insertAction(m_ui->testDock->toggleViewAction(), enlarge);
    m_ui->eventsMenu->addActions(actions.onEvents() << m_ui->playbackBar->playAction());
    connect(m_ui->resetLayoutAction, &QAction::triggered, this, [this, enlarge] {
        enlarge->setChecked(false);
        m_ui->monitor->restoreState(m_firstMonitor);
        restoreState(m_firstDocks);
        resetLayout();
    });
    m_ui->timelineMenu->addActions(actions.onTimeline());
}

void MainWindow::fillChoiceMenus()
{
    using appearance::Theme;
    addChoices(
        m_ui->themeMenu,
        {{tr("System"), Theme::System}, {tr("Light"), Theme::Light}, {tr("Dark"), Theme::Dark}},
        appearance::theme(), appearance::setTheme);
    QList<std::pair<QString, QString>> languages{{tr("System"), QString()},
                                                 {u"English"_s, u"en"_s}};
#ifdef CUEWATCH_HAS_TRANSLATIONS
    languages.append({u"简体中文（由模型翻译）"_s, u"zh_CN"_s});
#endif
    addChoices(m_ui->languageMenu, languages, appearance::language(),
               [this](const QString &language) {
                   appearance::setLanguage(language);
                   Q_EMIT languageChosen();
               });

    // A new language makes a new window, which would not get the results that this one waits for.
    connect(m_ui->viewMenu, &QMenu::aboutToShow, this,
            [this] { m_ui->languageMenu->setEnabled(!isWaitingForWork(*this)); });

    const int capacity =
        std::max(QSettings().value("history"_L1, History::defaultCapacity).toInt(), 1000);
    m_workspace.setHistoryCapacity(capacity);
    QList<std::pair<QString, int>> sizes;
    for (const int size : {10'000, 100'000, 1'000'000})
        sizes.append({tr("Keep %L1 Ended Tasks").arg(size), size});
    addChoices(m_ui->historyMenu, sizes, capacity, [this](int size) {
        QSettings().setValue("history"_L1, size);
        m_workspace.setHistoryCapacity(size);
    });
}

void MainWindow::fillBars()
{
    QToolBar &toolBar = *m_ui->toolBar;
    QAction *pause = m_ui->monitor->monitorActions().pause;
    pause->setIcon(iconOf(Glyph::Pause));
    m_runs->addScenarioTo(toolBar);
    toolBar.addAction(pause);
    m_limit->addTo(toolBar);
    toolBar.addSeparator();
    m_clock->addTo(toolBar);
    m_runs->addSeedTo(toolBar);
    toolBar.addSeparator();
    m_standIn->addTo(toolBar);

    m_recovery->addBannerTo(*m_ui->bannerLayout);
    m_standIn->addBannersTo(*m_ui->bannerLayout);
    m_attacher->addBannerTo(*m_ui->bannerLayout);
    m_cameraNeeds->addBannerTo(*m_ui->bannerLayout);

    auto *status = new ElidedLabel;
    status->setObjectName(u"statusLabel"_s);
    m_ui->statusBar->addWidget(status, 1);
    connect(m_ui->monitor, &MonitorWidget::statusTextChanged, status, &ElidedLabel::setText);
    m_recorder->addTo(*m_ui->statusBar);
}

void MainWindow::restoreLayout()
{
    m_firstDocks = saveState();
    m_firstMonitor = m_ui->monitor->saveState();
    const QSettings settings;
    const QSize framed = size().grownBy({8, 40, 8, 8});
    if (!restoreGeometry(settings.value("geometry"_L1).toByteArray())
        && framed.boundedTo(screen()->availableSize()) != framed)
        setWindowState(Qt::WindowMaximized);
    m_ui->monitor->restoreState(settings.value("monitor"_L1).toByteArray());
    if (!restoreState(settings.value("docks"_L1).toByteArray()))
        resetLayout();
}

void MainWindow::resetLayout()
{
    resizeDocks({m_ui->wallDock}, {fontMetrics().horizontalAdvance(u'0') * 50}, Qt::Horizontal);
    resizeDocks({m_ui->wallDock, m_ui->testDock}, {height() * 56 / 100, height() * 44 / 100},
                Qt::Vertical);
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue("geometry"_L1, saveGeometry());
    settings.setValue("docks"_L1, m_usualDocks.isEmpty() ? saveState() : m_usualDocks);
    settings.setValue("monitor"_L1, m_ui->monitor->saveState());
}

void MainWindow::continueFrom(const MainWindow &earlier)
{
    const MonitorWidget &old = *earlier.m_ui->monitor;
    m_ui->monitor->selectTask(old.currentTask());
    m_ui->monitor->setFilterText(old.filterText());
    m_ui->monitor->findChild<ChipBar *>()->setChosen(old.findChild<ChipBar *>()->chosen());
    m_ui->testTabs->setCurrentIndex(earlier.m_ui->testTabs->currentIndex());
    if (earlier.m_help->isWelcoming())
        m_help->welcome();
    m_sweep->continueFrom(*earlier.m_sweep);
}

void MainWindow::openFirst(const QString &fileOrName, std::optional<qint64> seed)
{
    // An empty wall is shown while a large file loads, and stays if the file is bad.
    m_opener->open(fileOrName.isEmpty() ? builtInScenarios().constFirst() : u"empty-wall"_s, seed);
    if (fileOrName.isEmpty())
        m_help->welcome();
    else
        m_opener->open(fileOrName, seed);
}

void MainWindow::attach(const QString &name)
{
    m_attacher->attach(name);
}

void MainWindow::showRun()
{
    Run &run = m_workspace.run();
    auto *scenarioRun = m_workspace.runAs<ScenarioRun>();
    auto *liveRun = m_workspace.runAs<LiveRun>();
    m_ui->problemBanner->dismiss();
    m_ui->wallPanel->setRun(run, m_workspace.editor());
    m_ui->callsPanel->setRun(scenarioRun);
    m_ui->faultsPanel->setRun(scenarioRun);
    m_ui->expectationsPanel->setRun(scenarioRun);
    m_ui->policyPanel->setRun(liveRun);
    m_ui->policyAction->setEnabled(liveRun);
    m_ui->expectationsAction->setEnabled(scenarioRun);
    m_ui->monitor->setHistory(run.history(), run.commands());
    m_ui->monitor->setFacts([&run] { return run.reportFacts(); });
    m_ui->monitor->setEmptyText(run.emptyText());
    m_ui->playbackBar->setMonitor(m_workspace.runAs<RecordedRun>() ? m_ui->monitor : nullptr);
    if (scenarioRun) {
        // What a person does happens in the present, so the monitor goes back to the present.
        connect(scenarioRun, &ScenarioRun::edited, this, [this] { m_ui->monitor->showMoment({}); });
        connect(scenarioRun, &ScenarioRun::halted, this, [this](const QString &reason) {
            m_ui->problemBanner->showMessage(BannerWidget::Severity::Information, reason);
        });
    }
    showTabsForRun();
    clearFilterUnlessSameTest();
}

void MainWindow::showTabsForRun()
{
    const auto *scenarioRun = m_workspace.runAs<ScenarioRun>();
    const auto *liveRun = m_workspace.runAs<LiveRun>();
    const bool hadSteps = m_ui->stepsAction->isEnabled();
    setTabVisible(m_ui->faultsPanel, scenarioRun);
    setTabVisible(m_ui->policyPanel, liveRun);
    setTabVisible(m_steps, liveRun);
    m_ui->stepsAction->setEnabled(liveRun);
    if (m_workspace.editor().isReplaying())
        return;

    // A run has failed before it starts if it cannot be run as its file asks.
    if (scenarioRun && scenarioRun->judge().verdict() == Verdict::Failed)
        m_ui->testTabs->setCurrentWidget(m_ui->expectationsPanel);
    else if (liveRun && liveRun->setup().settings.control.byHand.value_or(false))
        m_ui->testTabs->setCurrentWidget(m_ui->callsPanel);
    else if (liveRun && (!hadSteps || liveRun->source().isEmpty()))
        m_ui->testTabs->setCurrentWidget(m_steps);
}

void MainWindow::clearFilterUnlessSameTest()
{
    const auto *run = m_workspace.runAs<ScenarioRun>();
    const QString source = m_workspace.run().source();
    const bool isSameTest = m_workspace.editor().isReplaying()
                            || (run && run->setup().scenario == m_shownScenario.lock())
                            || (!source.isEmpty() && source == m_shownSource);
    if (!isSameTest) {
        m_ui->monitor->setFilterText({});
        m_ui->monitor->findChild<ChipBar *>()->setChosen({});
    }
}

void MainWindow::showSource()
{
    const auto *scenarioRun = m_workspace.runAs<ScenarioRun>();
    m_shownScenario = scenarioRun ? scenarioRun->setup().scenario : nullptr;
    m_shownSource = m_workspace.run().source();
    const auto *run = m_workspace.runAs<LiveRun>();
    const QString about = run ? translatedScenarioText(run->setup().scenario->about) : QString();
    m_ui->aboutLabel->setText(shortened(about.simplified(), 300));
    m_ui->aboutLabel->setVisible(!about.isEmpty());
    QString title = m_workspace.run().title();
    if (const QFileInfo file(m_workspace.run().source()); file.isAbsolute()) {
        const bool isNamedAlike = title == file.fileName() || title == file.completeBaseName();
        title = isNamedAlike ? file.fileName() : tr("%1 – %2").arg(file.fileName(), title);
    }
    setWindowTitle(onOneLine(title).replace("[*]"_L1, "[*][*]"_L1) + "[*]"_L1);
}

void MainWindow::showUnsaved()
{
    setWindowModified(m_workspace.unsaved() != ScenarioRun::Unsaved::Nothing);
}

void MainWindow::setTabVisible(QWidget *panel, bool isVisible)
{
    m_ui->testTabs->setTabVisible(m_ui->testTabs->indexOf(panel), isVisible);
}

void MainWindow::showPanel(QWidget *panel)
{
    m_ui->testDock->show();
    m_ui->testTabs->setCurrentWidget(panel);
    panel->setFocus();
}

void MainWindow::enlargeWall(bool isLarge)
{
    if (!isLarge) {
        restoreState(std::exchange(m_usualDocks, {}));
        return;
    }
    m_usualDocks = saveState();
    m_ui->testDock->hide();
    m_ui->wallDock->show();
    resizeDocks({m_ui->wallDock}, {width() * 2 / 3}, Qt::Horizontal);
}

void MainWindow::startStreams(const QMap<QString, CameraSource> &cameras)
{
    auto scenario = std::make_shared<Scenario>(Scenario{.title = tr("Real cameras")});
    scenario->settings.control.backend = Backend::Streams;
    if (const int side = std::min(int(std::ceil(std::sqrt(cameras.size()))), 5); side > 2)
        scenario->settings.control.layout = Layout::fromGrid(u"%1x%1"_s.arg(side));
    RunSetup setup = RunSetup::of(scenario, {});
    setup.isStandIn = m_workspace.runAs<ScenarioRun>()->setup().isStandIn;
    if (m_opener->start(setup))
        m_workspace.runAs<ScenarioRun>()->setCameras(cameras);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_saver->mayDiscard() && m_recorder->finishWriting());
    if (!event->isAccepted())
        return;
    m_workspace.autosave().setRun(nullptr);
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, so that a question does not hold up the program that the file came from.
    QMetaObject::invokeMethod(
        this,
        [this, path = event->mimeData()->urls().value(0).toLocalFile()] { m_opener->open(path); },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace cue
