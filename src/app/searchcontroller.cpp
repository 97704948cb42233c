#include "searchcontroller.h"

#include "actions.h"
#include "liverun.h"
#include "monitor/background.h"
#include "monitor/bannerwidget.h"
#include "opencontroller.h"
#include "workspace.h"

#include <QApplication>

using namespace std::chrono_literals;

namespace cue {

SearchController::SearchController(Workspace &workspace, OpenController &opener,
                                   BannerWidget &banner, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_opener(opener), m_banner(banner),
      m_action(createAction(this, "findFailureAction", tr("Find a &Failure"))),
      m_furtherAction(createAction(this, "searchFurtherAction", tr("Allow One &More Fault")))
{
    m_action->setStatusTip(tr("Add faults to this scenario in every order, until it ends wrong"));
    connect(m_action, &QAction::triggered, this, [this] { search(usualScenarioFaults); });
    connect(m_furtherAction, &QAction::triggered, this, [this] { search(m_faults + 1); });
    connect(&workspace, &Workspace::runChanged, this, &SearchController::onRunChanged);
    onRunChanged();
}

SearchController::~SearchController()
{
    m_search.cancel();
}

void SearchController::addTo(QMenu &menu) const
{
    menu.addActions({m_action, m_furtherAction});
}

void SearchController::onRunChanged()
{
    m_search.cancel();
    disconnect(m_arrival);
    m_furtherAction->setVisible(false);
    const auto *run = m_workspace.runAs<LiveRun>();
    m_action->setEnabled(run && run->clockDriver().hasClock());
}

void SearchController::search(int faults)
{
    const RunSetup setup = m_workspace.editor().listedTest();
    m_search.cancel();
    m_faults = faults;
    const QFuture<ScenarioExploration> work = QtConcurrent::run(
        backgroundPool(), [setup, faults](QPromise<ScenarioExploration> &promise) {
            promise.addResult(
                exploreScenario(setup.toScenario(), {faults}, 0, progressOf(promise)));
        });
    m_search = QFuture<void>(work);
    m_banner.showProgress(tr("Looking for a failure…"), m_search);
    whenDone(work, this, [this](const ScenarioExploration &found) { showResult(found); });
}

void SearchController::showResult(const ScenarioExploration &found)
{
    using Severity = BannerWidget::Severity;
    if (m_search.isCanceled())
        return;
    // An open dialog is about the run on screen, so that run stays until the dialog has closed.
    if (QApplication::activeModalWidget())
        return QTimer::singleShot(150ms, this, [this, found] { showResult(found); });
    if (!found.error.isEmpty())
        return m_banner.showMessage(Severity::Warning, found.error);
    if (!found.failing) {
        m_furtherAction->setVisible(true);
        return m_banner.showMessage(Severity::Information,
                                    tr("No failure was found. %1").arg(found.summary()),
                                    {m_furtherAction});
    }

    const QString text = tr("%1 Not as expected: %2.").arg(found.summary(), found.problems.first());
    if (!m_opener.start(RunSetup::of(found.failing, {})))
        return m_banner.showMessage(Severity::Warning, text);
    m_banner.showMessage(Severity::Warning,
                         found.faults > 0
                             ? tr("%1 The clock is stopped at the first fault.").arg(text)
                             : tr("%1 The clock is stopped at the start.").arg(text));
    ClockDriver &driver = m_workspace.clockDriver();
    const auto arrive = [this, &driver, at = found.firstFaultAt, task = found.firstFaultTask] {
        if (driver.isStopped() && driver.now() >= at && disconnect(m_arrival))
            Q_EMIT faultReached(task);
    };
    driver.runTo(found.firstFaultAt);
    m_arrival = connect(&driver, &ClockDriver::moved, this, arrive);
    arrive();
}

} // namespace cue
