#include "monitorupdater.h"

#include "ui_monitorwidget.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/wording.h>

#include <QElapsedTimer>

namespace cue {
namespace {

using namespace std::chrono_literals;

constexpr auto frameInterval = 16ms;
constexpr auto slowFrameInterval = 250ms;
constexpr auto countdownInterval = 100ms;

} // namespace

MonitorUpdater::MonitorUpdater(QWidget &monitor, Ui::MonitorWidget &ui,
                               const MonitorActions &actions, CommandBinder &commandBinder,
                               ViewBinder &viewBinder)
    : m_monitor(monitor), m_ui(ui), m_actions(actions), m_commandBinder(commandBinder),
      m_viewBinder(viewBinder), m_model(ui.taskTable->tasks()),
      m_selection(ui.taskTable->selection())
{
    // As a child of the monitor, the timer can be found by a test that checks for idleness.
    m_frameTimer.setParent(&monitor);
    m_frameTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, &MonitorUpdater::drawFrame);
    connect(ui.taskTable, &TaskTableView::viewChanged, this, &MonitorUpdater::requestFrame);
    connect(ui.taskTable->timeline(), &QHeaderView::sectionResized, this,
            &MonitorUpdater::requestFrame);
    connect(m_model, &TaskTableModel::updated, this, &MonitorUpdater::requestFrame);
    connect(m_selection, &TaskSelectionModel::tasksChanged, this, &MonitorUpdater::updateParts);
    for (QAction *pane : {actions.showDetails, actions.showChart}) {
        pane->setChecked(true);
        connect(pane, &QAction::toggled, this, &MonitorUpdater::updatePanes);
    }
}

void MonitorUpdater::setHistory(History &history)
{
    if (m_history)
        m_history->disconnect(this);
    m_history = &history;
    m_watcher = std::make_unique<HistoryWatcher>(history, [this] { requestFrame(); });
    m_model->setHistory(&history);
    connect(&history, &History::reset, this, &MonitorUpdater::drawFrame);
    drawFrame();
}

void MonitorUpdater::setEmptyText(const QString &text)
{
    m_emptyText = text;
    drawFrame();
}

void MonitorUpdater::timeMoved()
{
    if (m_dependsOnTime && m_monitor.isVisible())
        requestFrame();
}

void MonitorUpdater::requestFrame()
{
    if (!std::exchange(m_isFrameRequested, true))
        m_frameTimer.start(m_monitor.isVisible() ? std::max(frameInterval, m_rest)
                                                 : slowFrameInterval);
}

void MonitorUpdater::drawFrame()
{
    // Requests that come from drawing this frame are ignored, since they would add nothing.
    m_isFrameRequested = true;
    m_watcher->take();
    QElapsedTimer timer;
    timer.start();
    m_model->refresh();
    // The queue shares this thread, so frames come less often when they take long.
    m_rest = m_model->isBusy()
                 ? slowFrameInterval
                 : std::min<std::chrono::milliseconds>(slowFrameInterval, 9ms * timer.elapsed());
    m_ui.taskTable->fitToRows();
    m_frameTimer.stop();
    m_isFrameRequested = false;
    if (m_selection->currentTask().isValid() && !m_model->run().find(m_selection->currentTask())
        && m_history && m_history->source())
        m_selection->forgetCurrentTask();
    updateParts();
}

void MonitorUpdater::updateParts()
{
    if (!m_history)
        return;
    const RunRecord &run = m_model->run();
    const RecordedTask *current = run.find(m_selection->currentTask());
    m_commandBinder.updateActions();
    m_viewBinder.updateActions();
    m_ui.chipBar->setCounts(run.counts());
    m_ui.taskTable->setPlaceholder(placeholder());
    if (m_actions.showDetails->isChecked())
        m_ui.details->showTask(run, current, m_model->now(), m_model->keysTitle());

    // The banner stays live in a frozen view, since its buttons act on the queue as it is now.
    Time wait = notYet;
    if (m_ui.queueBanner->showRun(m_history->record(), m_history->now(), m_actions))
        wait = countdownInterval;
    if (!m_model->isFrozen()) {
        wait = std::min(wait, m_ui.taskTable->timeToNextChange());
        if (current && whyOf(run, *current, m_model->now()).hasCountdown())
            wait = std::min<Time>(wait, countdownInterval);
    }
    m_dependsOnTime = wait != notYet;
    const EventSource *source = m_history->source();
    if (m_dependsOnTime && source && source->clock()->isReal() && m_monitor.isVisible()
        && !m_isFrameRequested)
        m_frameTimer.start(std::chrono::ceil<std::chrono::milliseconds>(
            std::clamp<Time>(wait, 2 * frameInterval, 1h)));

    Q_EMIT updated();
    if (const QString text = composeStatus(); std::exchange(m_statusText, text) != text)
        Q_EMIT statusTextChanged(text);
}

void MonitorUpdater::updatePanes()
{
    m_ui.paneBar->setVisible(m_actions.showDetails->isChecked());
    m_ui.paneStack->setVisible(m_actions.showDetails->isChecked());
    m_ui.chart->setVisible(m_actions.showChart->isChecked());
    m_ui.lowerPane->setVisible(m_actions.showDetails->isChecked()
                               || m_actions.showChart->isChecked());
    updateParts();
}

QString MonitorUpdater::placeholder() const
{
    if (m_model->rowCount() > 0 || m_model->isBusy())
        return {};
    if (!m_model->filter().error.isEmpty())
        return m_model->filter().error;
    if (m_model->run().size() > 0) {
        return MonitorWidget::tr(
                   "No task matches the filter.\nChange it, or press %1 to show all tasks.")
            .arg(m_actions.clearFilter->shortcut().toString(QKeySequence::NativeText));
    }
    return m_emptyText.isEmpty()
               ? MonitorWidget::tr("No tasks yet.\nSubmit one, and it appears here.")
               : m_emptyText;
}

QString MonitorUpdater::composeStatus() const
{
    const RunRecord &run = m_model->run();
    const auto [rate, wait, attempt] = run.statistics();
    QStringList parts{
        MonitorWidget::tr("%L1 of %L2 shown").arg(m_model->rowCount()).arg(run.size())};
    if (m_model->isFrozen())
        parts.prepend(MonitorWidget::tr("View frozen"));
    if (m_selection->count() > 1)
        parts << MonitorWidget::tr("%L1 selected").arg(m_selection->count());
    if (run.evicted().total() > 0)
        parts << MonitorWidget::tr("%L1 older not kept").arg(run.evicted().total());
    if (rate)
        parts << MonitorWidget::tr("%L1 tasks/s").arg(*rate, 0, 'f', *rate < 100 ? 1 : 0);
    if (wait)
        parts << MonitorWidget::tr("wait p95 %1").arg(Wording::duration(*wait));
    if (attempt)
        parts << MonitorWidget::tr("attempt p95 %1").arg(Wording::duration(*attempt));
    return parts.join(u" · ");
}

} // namespace cue
