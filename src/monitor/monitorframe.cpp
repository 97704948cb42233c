#include "actioncatalogue.h"
#include "monitorwidget_p.h"

#include <cuewatch/wording.h>

#include <QClipboard>
#include <QElapsedTimer>

namespace cue {
namespace {

using namespace std::chrono_literals;

constexpr auto frameInterval = 16ms;
constexpr auto slowFrameInterval = 250ms;
constexpr auto countdownInterval = 100ms;

// A pressed tool button is hard to tell from one that is not, above all in a dark theme.
void bindCheckBox(QCheckBox *box, QAction *action)
{
    const auto follow = [box, action] {
        box->setText(action->iconText());
        box->setToolTip(action->toolTip());
        box->setEnabled(action->isEnabled());
        box->setChecked(action->isChecked());
    };
    follow();
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, box, follow);
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
}

} // namespace

MonitorWidget::Private::Private(MonitorWidget *widget) : q(widget)
{
    ui.setupUi(q);
    actions = ActionCatalogue::create(q);
    m_commandBinder = new CommandBinder(actions, ui.taskTable, this);
    m_viewBinder = new ViewBinder(actions, ui.taskTable, this);
    exporter = new RowExporter(ui.taskTable, ui.workBanner, this);
    ui.workBanner->setClosable(true);
    ui.splitter->setStretchFactor(0, 1);
    ui.splitter->setSizes({1000, 7 * ui.taskTable->verticalHeader()->defaultSectionSize() + 20});
    ui.lowerSplitter->setStretchFactor(0, 1);

    bindActions();

    m_frameTimer.setParent(q);
    m_frameTimer.setSingleShot(true);
    connect(&m_frameTimer, &QTimer::timeout, this, &Private::drawFrame);
    connect(ui.taskTable, &TaskTableView::viewChanged, this, &Private::requestFrame);
    connect(ui.taskTable->timeline(), &QHeaderView::sectionResized, this, &Private::requestFrame);
    connect(model(), &TaskTableModel::updated, this, &Private::requestFrame);
    connect(selection(), &TaskSelectionModel::tasksChanged, this, &Private::updateParts);
    connect(selection(), &TaskSelectionModel::currentTaskChanged, q,
            &MonitorWidget::currentTaskChanged);
    connect(ui.filterEdit, &QLineEdit::textChanged, this, &Private::applyFilter);
    connect(ui.filterEdit, &QLineEdit::returnPressed, ui.taskTable,
            qOverload<>(&QWidget::setFocus));
    connect(ui.chipBar, &ChipBar::chosenChanged, this, &Private::applyFilter);
    connect(m_commandBinder, &CommandBinder::busy, ui.workBanner, &BannerWidget::showProgress);
    connect(model(), &TaskTableModel::busy, this, [this](const QFuture<void> &work) {
        ui.sortBanner->showProgress(MonitorWidget::tr("Filtering and sorting…"), work);
    });
    connect(model(), &TaskTableModel::updated, ui.sortBanner, &BannerWidget::dismiss);
    connect(model(), &TaskTableModel::gaveUp, this, [this] {
        ui.taskTable->sortByColumn(int(TaskColumn::Number), Qt::AscendingOrder);
        if (model()->filter().terms.isEmpty())
            ui.filterEdit->clear();
    });
}

void MonitorWidget::Private::bindActions()
{
    bindCheckBox(ui.followBox, actions.followTail);
    bindCheckBox(ui.freezeBox, actions.freeze);
    ui.zoomOutButton->setDefaultAction(actions.zoomOut);
    ui.zoomInButton->setDefaultAction(actions.zoomIn);
    bindCheckBox(ui.fitBox, actions.fitRows);
    for (QAction *pane : {actions.showDetails, actions.showChart}) {
        pane->setChecked(true);
        connect(pane, &QAction::toggled, this, &Private::updatePanes);
    }
    connect(actions.freeze, &QAction::triggered, this, [this](bool frozen) {
        model()->setFrozen(frozen);
        drawFrame();
    });
    connect(actions.find, &QAction::triggered, this, [this] {
        ui.filterEdit->setFocus(Qt::ShortcutFocusReason);
        ui.filterEdit->selectAll();
    });
    connect(actions.clearFilter, &QAction::triggered, this, &Private::clearFilter);
    connect(actions.goToRelated, &QAction::triggered, this,
            [this] { q->selectTask(m_viewBinder->relatedTask()); });
    connect(actions.copy, &QAction::triggered, this, [this] {
        if (ui.details->isAncestorOf(q->focusWidget()))
            QGuiApplication::clipboard()->setText(ui.details->toText());
        else
            exporter->copySelection();
    });
    connect(actions.exportCsv, &QAction::triggered, exporter, &RowExporter::askAndExportCsv);
    connect(actions.exportTrace, &QAction::triggered, exporter, &RowExporter::askAndExportTrace);
}

void MonitorWidget::Private::setHistory(History *shown, TaskCommands *commands,
                                        TaskQueue *plainQueue)
{
    if (history)
        history->disconnect(this);
    history = shown;
    m_watcher = std::make_unique<HistoryWatcher>(*shown, [this] { requestFrame(); });
    m_commandBinder->setTarget(shown, commands, plainQueue);
    model()->setHistory(shown);
    connect(shown, &History::reset, this, &Private::drawFrame);
    connect(shown, &QObject::destroyed, this, [this] { q->setQueue(nullptr); });
    drawFrame();
}

void MonitorWidget::Private::requestFrame()
{
    if (!std::exchange(m_isFrameRequested, true))
        m_frameTimer.start(q->isVisible() ? std::max(frameInterval, m_rest) : slowFrameInterval);
}

void MonitorWidget::Private::drawFrame()
{
    // What is done below asks for another frame, which would have nothing to add.
    m_isFrameRequested = true;
    m_watcher->take();
    QElapsedTimer timer;
    timer.start();
    model()->refresh();
    // The queue shares this thread, so frames come less often when they take long.
    m_rest = model()->isBusy()
                 ? slowFrameInterval
                 : std::min<std::chrono::milliseconds>(slowFrameInterval, 9ms * timer.elapsed());
    ui.taskTable->fitToRows();
    m_frameTimer.stop();
    m_isFrameRequested = false;
    if (selection()->currentTask().isValid() && !model()->run().find(selection()->currentTask())
        && history && history->source())
        selection()->forgetCurrentTask();
    updateParts();
}

void MonitorWidget::Private::updateParts()
{
    if (!history)
        return;
    const RunRecord &run = model()->run();
    const RecordedTask *current = run.find(selection()->currentTask());
    m_commandBinder->updateActions();
    m_viewBinder->updateActions();
    ui.chipBar->setCounts(run.counts());
    ui.taskTable->setPlaceholder(placeholder());
    if (actions.showChart->isChecked())
        ui.chart->showRun(run);
    if (actions.showDetails->isChecked())
        ui.details->showTask(run, current, model()->now(), model()->keysTitle());

    // The banner stays live in a frozen view, since its buttons act on the queue as it is now.
    Time wait = notYet;
    if (ui.queueBanner->showRun(history->record(), history->now(), actions))
        wait = countdownInterval;
    if (!model()->isFrozen()) {
        wait = std::min(wait, ui.taskTable->timeToNextChange());
        if (current && whyOf(run, *current, model()->now()).until != notYet)
            wait = std::min<Time>(wait, countdownInterval);
    }
    dependsOnTime = wait != notYet;
    const EventSource *source = history->source();
    if (dependsOnTime && source && source->clock()->isReal() && q->isVisible()
        && !m_isFrameRequested)
        m_frameTimer.start(std::chrono::ceil<std::chrono::milliseconds>(
            std::clamp<Time>(wait, 2 * frameInterval, 1h)));

    if (const QString text = composeStatus(); std::exchange(statusText, text) != text)
        Q_EMIT q->statusTextChanged(text);
}

void MonitorWidget::Private::updatePanes()
{
    ui.details->setVisible(actions.showDetails->isChecked());
    ui.chart->setVisible(actions.showChart->isChecked());
    ui.lowerSplitter->setVisible(actions.showDetails->isChecked()
                                 || actions.showChart->isChecked());
    updateParts();
}

void MonitorWidget::Private::applyFilter()
{
    TaskFilter filter = TaskFilter::parse(ui.filterEdit->text());
    filter.chips = ui.chipBar->chosen();
    model()->setFilter(filter);
    drawFrame();
}

void MonitorWidget::Private::clearFilter()
{
    {
        const QSignalBlocker once(ui.chipBar);
        ui.chipBar->setChosen({});
    }
    ui.filterEdit->clear();
    applyFilter();
}

void MonitorWidget::Private::retranslate()
{
    ui.retranslateUi(q);
    ActionCatalogue::retranslate(actions);
    model()->retranslate();
    requestFrame();
}

QString MonitorWidget::Private::placeholder() const
{
    if (model()->rowCount() > 0 || model()->isBusy())
        return {};
    if (!model()->filter().problem.isEmpty())
        return model()->filter().problem;
    if (model()->run().size() > 0) {
        return MonitorWidget::tr(
                   "No task matches the filter.\nChange it, or press %1 to show all tasks.")
            .arg(actions.clearFilter->shortcut().toString(QKeySequence::NativeText));
    }
    return emptyText.isEmpty()
               ? MonitorWidget::tr("No tasks yet.\nSubmit one, and it appears here.")
               : emptyText;
}

QString MonitorWidget::Private::composeStatus() const
{
    const RunRecord &run = model()->run();
    const auto [rate, wait, attempt] = run.statistics();
    QStringList parts{
        MonitorWidget::tr("%L1 of %L2 shown").arg(model()->rowCount()).arg(run.size())};
    if (model()->isFrozen())
        parts.prepend(MonitorWidget::tr("View frozen"));
    if (selection()->count() > 1)
        parts << MonitorWidget::tr("%L1 selected").arg(selection()->count());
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
