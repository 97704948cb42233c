#include "mainwindow.h"

#include "appearance.h"
#include "choices.h"
#include "documents.h"
#include "pendingedits.h"
#include "runcontrols.h"
#include "standincontrols.h"
#include "sweepdialog.h"
#include "ui_mainwindow.h"

#include <cuewatch/plaintext.h>
#include <cuewatch/scenariofile.h>

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace cue {

MainWindow::MainWindow(Bench &bench) : m_ui(std::make_unique<Ui::MainWindow>()), m_bench(bench)
{
    m_ui->setupUi(this);
    m_ui->problemBanner->setClosable(true);
    m_ui->originBanner->setClosable(true);
    m_ui->monitor->setKeysTitle(tr("Window"));
    m_documents = new Documents(bench, *m_ui, this);
    new RunControls(bench, *m_documents, *m_ui, this);
    new StandInControls(bench, *m_documents, *m_ui, this);
    new PendingEdits(this);
    connectPanels();
    fillMenus();
    fillChoiceMenus();
    appearance::dropMnemonicLetters(this);

    auto *status = new LineLabel;
    status->setObjectName(u"statusLabel"_s);
    m_ui->statusBar->addWidget(status, 1);
    connect(m_ui->monitor, &MonitorWidget::statusTextChanged, status, &LineLabel::setText);
    auto *recording = new QLabel(tr("● Recording"));
    m_ui->statusBar->addPermanentWidget(recording);
    recording->hide();
    connect(m_ui->recordAction, &QAction::toggled, recording, &QLabel::setVisible);

    connect(&bench, &Bench::runChanged, this, &MainWindow::showRun);
    connect(&bench, &Bench::sourceChanged, this, &MainWindow::showSource);
    connect(&bench, &Bench::unsavedChanged, this,
            [this] { setWindowModified(m_bench.unsaved() != Bench::Unsaved::Nothing); });
    connect(&bench, &Bench::halted, this,
            [this](const QString &reason) { m_documents->showNotice(reason); });
    restoreLayout();
    bench.announce();
}

// The parts hold references to the form, so they go before it.
MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<PendingEdits *>());
    qDeleteAll(findChildren<RunControls *>());
    qDeleteAll(findChildren<StandInControls *>());
    delete m_documents;
}

void MainWindow::connectPanels()
{
    m_ui->wallPanel->setBench(&m_bench);
    m_ui->callsPanel->setBench(&m_bench);
    m_ui->faultsPanel->setBench(&m_bench);
    m_ui->policyPanel->setBench(&m_bench);
    m_ui->expectationsPanel->setBench(&m_bench);
    m_ui->playbackBar->setBench(&m_bench);

    MonitorWidget *monitor = m_ui->monitor;
    connect(monitor, &MonitorWidget::currentTaskChanged, m_ui->wallPanel, &WallPanel::markTask);
    connect(m_ui->wallPanel, &WallPanel::taskChosen, monitor, &MonitorWidget::selectTask);
    connect(m_ui->callsPanel, &CallsPanel::taskChosen, monitor, &MonitorWidget::selectTask);
    connect(m_ui->expectationsPanel, &ExpectationsPanel::taskChosen, monitor,
            &MonitorWidget::selectTask);
    connect(&m_bench.pacer(), &Pacer::breakpointHit, monitor, &MonitorWidget::selectTask);
    connect(&m_bench.pacer(), &Pacer::moved, monitor, &MonitorWidget::timeMoved);

    connect(m_ui->wallPanel, &WallPanel::streamsWanted, this, &MainWindow::startStreams);
    connect(m_ui->callsPanel, &CallsPanel::wanted, this, [this] { showPanel(m_ui->callsPanel); });
    connect(m_ui->faultsPanel, &FaultsPanel::wanted, this,
            [this] { showPanel(m_ui->faultsPanel); });
    connect(m_ui->policyAction, &QAction::triggered, this,
            [this] { showPanel(m_ui->policyPanel); });
    connect(m_ui->expectationsAction, &QAction::triggered, this,
            [this] { showPanel(m_ui->expectationsPanel); });
    connect(m_ui->expectationsPanel, &ExpectationsPanel::verdictChanged, this,
            [this](const QIcon &icon) {
                m_ui->benchTabs->setTabIcon(m_ui->benchTabs->indexOf(m_ui->expectationsPanel),
                                            icon);
            });
}

void MainWindow::fillMenus()
{
    const MonitorActions &actions = m_ui->monitor->monitorActions();
    for (QAction *action :
         actions.onQueue() + actions.exports() + QList{actions.find, actions.freeze, actions.retry})
        action->setShortcutContext(Qt::WindowShortcut);
    m_ui->fileMenu->insertActions(m_ui->quitAction, actions.exports());
    m_ui->fileMenu->insertSeparator(m_ui->quitAction);
    m_ui->queueMenu->insertActions(m_ui->raiseLimitAction, actions.onQueue());
    m_ui->queueMenu->insertSeparator(m_ui->raiseLimitAction);
    m_ui->tasksMenu->addActions(m_ui->wallPanel->taskActions());
    m_ui->tasksMenu->addSeparator();
    m_ui->tasksMenu->addActions(actions.onTasks());
    m_ui->faultsMenu->addActions(m_ui->callsPanel->menuActions());
    m_ui->faultsMenu->addSeparator();
    m_ui->faultsMenu->addActions(m_ui->faultsPanel->menuActions());
    m_ui->viewMenu->insertActions(m_ui->viewMenu->actions().constFirst(), actions.onView());
    m_ui->viewMenu->insertActions(m_ui->expectationsAction,
                                  QList{m_ui->wallDock->toggleViewAction()}
                                      + m_ui->wallPanel->viewActions()
                                      + QList{m_ui->benchDock->toggleViewAction()});
    auto *enlarge = new QAction(tr("Lar&ge Wall"), this);
    enlarge->setCheckable(true);
    enlarge->setShortcut(Qt::Key_F11);
    connect(enlarge, &QAction::toggled, this, &MainWindow::enlargeWall);
    m_ui->viewMenu->insertAction(m_ui->benchDock->toggleViewAction(), enlarge);
    m_ui->timelineMenu->addActions(actions.onTimeline());

    connect(m_ui->sweepAction, &QAction::triggered, this, &MainWindow::showSweep);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->guideAction, &QAction::triggered, this, &MainWindow::showGuide);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);
    connect(m_ui->aboutQtAction, &QAction::triggered, qApp, &QApplication::aboutQt);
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

    const int capacity =
        std::max(QSettings().value("history"_L1, History::defaultCapacity).toInt(), 1000);
    m_bench.setHistoryCapacity(capacity);
    QList<std::pair<QString, int>> sizes;
    for (const int size : {10'000, 100'000, 1'000'000})
        sizes.append({tr("Keep %L1 Ended Tasks").arg(size), size});
    addChoices(m_ui->historyMenu, sizes, capacity, [this](int size) {
        QSettings().setValue("history"_L1, size);
        m_bench.setHistoryCapacity(size);
    });
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    const QSize framed = size().grownBy({8, 40, 8, 8});
    if (!restoreGeometry(settings.value("geometry"_L1).toByteArray())
        && framed.boundedTo(screen()->availableSize()) != framed)
        setWindowState(Qt::WindowMaximized);
    m_ui->monitor->restoreState(settings.value("monitor"_L1).toByteArray());
    if (!restoreState(settings.value("docks"_L1).toByteArray())) {
        resizeDocks({m_ui->wallDock}, {fontMetrics().horizontalAdvance(u'0') * 44}, Qt::Horizontal);
        resizeDocks({m_ui->wallDock, m_ui->benchDock}, {46, 54}, Qt::Vertical);
    }
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue("geometry"_L1, saveGeometry());
    settings.setValue("docks"_L1, m_usualDocks.isEmpty() ? saveState() : m_usualDocks);
    settings.setValue("monitor"_L1, m_ui->monitor->saveState());
}

void MainWindow::openFirst(const QString &fileOrName, std::optional<qint64> seed)
{
    // A large file takes a while and a bad one never comes, so an empty wall stands in.
    m_documents->open(fileOrName.isEmpty() ? builtInScenarios().constFirst() : u"empty-wall"_s,
                      seed);
    if (!fileOrName.isEmpty())
        m_documents->open(fileOrName, seed);
}

void MainWindow::showRun()
{
    const bool hasQueue = m_bench.hasQueue();
    m_ui->monitor->setHistory(m_bench.history(), hasQueue ? &m_bench : nullptr);
    m_ui->monitor->setEmptyText(hasQueue ? tr("No tasks yet. Double-click a camera to play it.")
                                : m_bench.standIn()
                                    ? tr("No calls yet. Open your page, or the example page.")
                                    : tr("No tasks yet. Move the slider on."));
    if (hasQueue && m_bench.setup().settings.control.byHand.value_or(false))
        m_ui->benchTabs->setCurrentWidget(m_ui->callsPanel);
}

void MainWindow::showSource()
{
    const bool hasQueue = m_bench.hasQueue();
    const QString about =
        hasQueue ? translatedScenarioText(m_bench.setup().scenario->about) : QString();
    m_ui->aboutLabel->setText(shortened(about.simplified(), 300));
    m_ui->aboutLabel->setVisible(!about.isEmpty());
    m_ui->sweepAction->setEnabled(hasQueue && m_bench.pacer().hasClock()
                                  && !m_bench.setup().scenario->steps.empty());
    m_ui->policyAction->setEnabled(hasQueue);
    setWindowTitle(onOneLine(translatedScenarioText(m_bench.title())).replace("[*]"_L1, "[*][*]"_L1)
                   + "[*]"_L1);
    setWindowModified(m_bench.unsaved() != Bench::Unsaved::Nothing);
}

void MainWindow::showPanel(QWidget *panel)
{
    m_ui->benchDock->show();
    m_ui->benchTabs->setCurrentWidget(panel);
    panel->setFocus();
}

// The dialog only hides, so that its results are still there after a look at one of its runs.
void MainWindow::showSweep()
{
    if (!m_sweep || !m_sweep->isFor(m_bench.setup())) {
        delete m_sweep;
        m_sweep = new SweepDialog(m_bench.setup(), translatedScenarioText(m_bench.title()), this);
        connect(m_sweep, &SweepDialog::runChosen, this, [this](const RunSetup &setup) {
            if (!m_documents->start(setup))
                return;
            m_sweep->hide();
            activateWindow();
            m_documents->showNotice(tr("This is one run of the sweep."), {m_ui->sweepAction});
        });
    }
    m_sweep->show();
    m_sweep->activateWindow();
}

void MainWindow::enlargeWall(bool isLarge)
{
    if (!isLarge) {
        restoreState(std::exchange(m_usualDocks, {}));
        return;
    }
    m_usualDocks = saveState();
    m_ui->benchDock->hide();
    m_ui->wallDock->show();
    resizeDocks({m_ui->wallDock}, {width() * 2 / 3}, Qt::Horizontal);
}

void MainWindow::startStreams(const QString &name, const CameraSource &source)
{
    auto scenario = std::make_shared<Scenario>(Scenario{.title = tr("Real cameras")});
    scenario->settings.control.backend = Backend::Streams;
    RunSetup setup = RunSetup::of(scenario, {});
    setup.isStandIn = m_bench.standIn() != nullptr;
    if (m_documents->start(setup))
        m_bench.setCamera(name, source);
}

void MainWindow::showGuide()
{
    QMessageBox::information(
        this, tr("Testing by Hand"),
        tr("1. Choose File > New Test by Hand. The clock is stopped.\n"
           "2. Let init succeed (Ctrl+1), and double-click a camera.\n"
           "3. Answer each call with Ctrl+1 to Ctrl+4, or press F10 to let it time out.\n"
           "4. A call that timed out stays in the list. Select it to answer it late.\n"
           "5. Choose File > Save as Scenario. \"cuewatch-cli run\" does it all again."));
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Cuewatch"),
        tr("Cuewatch %1\n\nA task queue for slow, unreliable video controls, and its "
           "live monitor.\n\nThe Chinese translation is model-written.")
            .arg(QCoreApplication::applicationVersion()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_documents->mayDiscard());
    if (event->isAccepted())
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
        [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
            m_documents->open(path);
        },
        Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace cue
