#include "panebinder.h"

#include "ui_monitorwidget.h"

#include <QScopedValueRollback>

namespace cue {

PaneBinder::PaneBinder(Ui::MonitorWidget &ui, const MonitorActions &actions, RunViewer &viewer)
    : m_ui(ui), m_actions(actions), m_viewer(viewer)
{
    bindTabs();
    bindSteps();
    connect(ui.eventView, &EventView::eventChosen, this, &PaneBinder::goTo);
    connect(ui.eventView, &EventView::presentReached, this, &PaneBinder::showPresent);
    connect(actions.showPresent, &QAction::triggered, this, &PaneBinder::showPresent);
    connect(ui.summaryView, &SummaryView::filterChosen, this, &PaneBinder::filterChosen);
    connect(ui.summaryView, &SummaryView::outageChosen, this,
            [this](Moment start) { goTo(start); });
    connect(ui.chart, &LoadChart::momentChosen, this, [this](Moment moment) {
        openTab(Events);
        goTo(moment);
    });
    connect(ui.problemsBox, &QCheckBox::toggled, this, [this](bool only) {
        m_ui.eventView->setOnlyProblems(only);
        update();
    });
    connect(ui.topicBox, &QComboBox::currentIndexChanged, this, [this](int topic) {
        m_ui.summaryView->setTopic(SummaryTable::Topic(topic));
        update();
    });
    connect(ui.topicBox, &QComboBox::activated, this, [this] { m_hasChosenTopic = true; });
    connect(ui.summaryView, &SummaryView::noCamerasFound, this, [this] {
        if (!m_hasChosenTopic)
            m_ui.topicBox->setCurrentIndex(int(SummaryTable::Topic::Kinds));
    });
}

void PaneBinder::bindTabs()
{
    for (int tab = Events; tab <= Details; ++tab)
        m_ui.paneTabs->addTab({});
    for (int topic = 0; topic <= int(SummaryTable::Topic::Outages); ++topic)
        m_ui.topicBox->addItem({});
    m_ui.paneTabs->setDrawBase(false);
    m_ui.paneTabs->setUsesScrollButtons(false);
    retranslate();
    connect(m_ui.paneTabs, &QTabBar::currentChanged, this, &PaneBinder::showTab);
    connect(m_ui.taskTable->selection(), &TaskSelectionModel::currentTaskChanged, this,
            &PaneBinder::followCurrentTask);
    connect(m_ui.taskTable, &QTableView::clicked, this,
            [this] { followCurrentTask(m_ui.taskTable->selection()->currentTask()); });
    for (const auto &[action, tab] :
         {std::pair(m_actions.showEvents, Events), {m_actions.showSummary, Summary}}) {
        connect(action, &QAction::triggered, this, [this, tab = tab] {
            openTab(tab);
            m_ui.paneStack->currentWidget()->setFocus();
        });
    }
    showTab();
}

void PaneBinder::bindSteps()
{
    const auto bind = [this](QAction *action, EventView::Direction direction, bool toProblem) {
        connect(action, &QAction::triggered, this, [this, direction, toProblem] {
            openTab(Events);
            m_ui.eventView->step(m_viewer.source()->record(), direction, toProblem);
        });
    };
    bind(m_actions.previousEvent, EventView::Direction::Back, false);
    bind(m_actions.nextEvent, EventView::Direction::Forward, false);
    bind(m_actions.previousProblem, EventView::Direction::Back, true);
    bind(m_actions.nextProblem, EventView::Direction::Forward, true);
    m_ui.previousEventButton->setDefaultAction(m_actions.previousEvent);
    m_ui.nextEventButton->setDefaultAction(m_actions.nextEvent);
    m_ui.nextProblemButton->setDefaultAction(m_actions.nextProblem);
    m_ui.reportButton->setDefaultAction(m_actions.copyReport);
}

void PaneBinder::retranslate()
{
    const QStringList titles{tr("Events"), tr("Summary"), tr("Details")};
    const QStringList tips{m_actions.showEvents->toolTip(), m_actions.showSummary->toolTip(),
                           tr("Show each attempt of the selected task")};
    for (int tab = Events; tab <= Details; ++tab) {
        m_ui.paneTabs->setTabText(tab, titles[tab]);
        m_ui.paneTabs->setTabToolTip(tab, tips[tab]);
    }
    for (int topic = 0; topic < m_ui.topicBox->count(); ++topic)
        m_ui.topicBox->setItemText(topic, SummaryTable::title(SummaryTable::Topic(topic)));
}

void PaneBinder::setStartedAt(const std::optional<QDateTime> &startedAt)
{
    m_startedAt = startedAt;
    m_ui.eventView->setStartedAt(startedAt);
    m_ui.summaryView->setStartedAt(startedAt);
    m_ui.chart->setStartedAt(startedAt);
    m_ui.details->setStartedAt(startedAt);
    m_ui.taskTable->tasks()->setStartedAt(startedAt);
    m_ui.taskTable->timeline()->setStartedAt(startedAt);
}

void PaneBinder::openTab(Tab tab)
{
    m_actions.showDetails->setChecked(true);
    m_ui.paneTabs->setCurrentIndex(tab);
}

void PaneBinder::showTab()
{
    const auto tab = Tab(m_ui.paneTabs->currentIndex());
    if (tab != Details)
        m_tabWithoutTask = tab;
    m_ui.paneStack->setCurrentIndex(tab);
    m_ui.eventTools->setVisible(tab == Events);
    m_ui.summaryTools->setVisible(tab == Summary);
    update();
}

// Selecting a task opens the Details tab. Without a task, the tab from before comes back.
void PaneBinder::followCurrentTask(TaskId id)
{
    if (!m_isChangingMoment)
        m_ui.paneTabs->setCurrentIndex(id.isValid() ? Details : m_tabWithoutTask);
}

void PaneBinder::goTo(Moment moment, TaskId task)
{
    const QScopedValueRollback changing(m_isChangingMoment, true);
    if (!m_viewer.moment())
        m_followedTail = m_ui.taskTable->followsTail();
    m_viewer.setMoment(moment);
    if (task.isValid())
        Q_EMIT taskChosen(task);
    else
        m_ui.taskTable->setFollowsTail(true);
}

void PaneBinder::showPresent()
{
    m_viewer.setMoment({});
    if (std::exchange(m_followedTail, false))
        m_ui.taskTable->setFollowsTail(true);
}

void PaneBinder::update()
{
    History *source = m_viewer.source();
    if (!source)
        return;
    const std::optional<Moment> moment = m_viewer.moment();
    // The table's copy of the run is used, so that a frozen view freezes this pane too.
    const RunRecord &run = moment ? source->record() : m_ui.taskTable->tasks()->run();
    for (QAction *action : {m_actions.previousEvent, m_actions.previousProblem,
                            m_actions.nextProblem, m_actions.copyReport})
        action->setEnabled(run.lastMoment().serial > 0);
    m_actions.nextEvent->setEnabled(moment.has_value());
    m_actions.showPresent->setEnabled(moment.has_value());
    if (moment) {
        m_ui.momentBanner->showMessage(
            BannerWidget::Severity::Information,
            tr("This is the run as it was at %1.").arg(EventWording::time(moment->at, m_startedAt)),
            {m_actions.showPresent});
    } else {
        m_ui.momentBanner->dismiss();
    }
    if (m_ui.eventView->isVisible())
        m_ui.eventView->showRun(run, moment);
    if (m_ui.summaryView->isVisible())
        m_ui.summaryView->showRun(run);
    if (m_actions.showChart->isChecked())
        m_ui.chart->showRun(run, moment ? moment->at : notYet);
}

} // namespace cue
