#include <cuewatch/monitorwidget.h>

#include "actioncatalogue.h"
#include "core/ownthread.h"
#include "mergedqueues.h"
#include "monitorupdater.h"
#include "panebinder.h"
#include "rowexporter.h"
#include "ui_monitorwidget.h"

#include <QClipboard>
#include <QScrollBar>

namespace cue {
namespace {

constexpr quint32 monitorStateMagic = 0x4355'4d01;

Ui::MonitorWidget formIn(QWidget *widget)
{
    Ui::MonitorWidget ui;
    ui.setupUi(widget);
    ui.workBanner->setClosable(true);
    ui.splitter->setStretchFactor(0, 1);
    ui.splitter->setSizes({1000, 8 * ui.taskTable->verticalHeader()->defaultSectionSize() + 20});
    ui.lowerSplitter->setStretchFactor(0, 1);
    ui.lowerSplitter->setSizes({1000, ui.chart->sizeHint().width()});
    return ui;
}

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

/// Owns the parts of the monitor, and connects them.
class MonitorWidget::Private : public QObject
{
public:
    explicit Private(MonitorWidget *widget);

    TaskTableModel *model() const { return ui.taskTable->tasks(); }
    TaskSelectionModel *selection() const { return ui.taskTable->selection(); }

    void setHistory(History &history, TaskCommands *itsCommands);
    void showHistory(History *history);
    ReportFacts facts() const;
    void bindActions();
    void applyFilter();
    void clearFilter();
    void retranslate();

    MonitorWidget *q;
    Ui::MonitorWidget ui = formIn(q);
    MonitorActions actions = ActionCatalogue::create(q);
    History ownHistory;
    std::unique_ptr<TaskCommands> ownCommands;
    CommandBinder commandBinder{actions, ui.taskTable};
    ViewBinder viewBinder{actions, ui.taskTable};
    RowExporter exporter{ui.taskTable, ui.workBanner, q};
    MonitorUpdater updater{*q, ui, actions, commandBinder, viewBinder};
    TaskCommands *commands = nullptr;
    std::function<ReportFacts()> factsSource;
    RunViewer viewer;
    PaneBinder paneBinder{ui, actions, viewer};
};

MonitorWidget::Private::Private(MonitorWidget *widget) : q(widget)
{
    bindActions();
    connect(&updater, &MonitorUpdater::statusTextChanged, q, &MonitorWidget::statusTextChanged);
    connect(&updater, &MonitorUpdater::updated, &paneBinder, &PaneBinder::update);
    connect(&viewer, &RunViewer::shownChanged, this, &Private::showHistory);
    connect(&viewer, &RunViewer::momentChanged, q, &MonitorWidget::momentChanged);
    connect(&viewer, &RunViewer::sourceReset, this,
            [this] { paneBinder.setStartedAt(facts().header.startedAt); });
    connect(&viewer, &RunViewer::sourceDestroyed, this, [this] { q->setQueue(nullptr); });
    connect(&paneBinder, &PaneBinder::taskChosen, q, &MonitorWidget::selectTask);
    connect(&paneBinder, &PaneBinder::filterChosen, this, [this](const QString &filter) {
        ui.chipBar->setChosen({});
        ui.filterEdit->setText(filter);
    });
    connect(selection(), &TaskSelectionModel::currentTaskChanged, q,
            &MonitorWidget::currentTaskChanged);
    connect(ui.filterEdit, &QLineEdit::textChanged, this, &Private::applyFilter);
    connect(ui.filterEdit, &QLineEdit::returnPressed, ui.taskTable,
            qOverload<>(&QWidget::setFocus));
    connect(ui.chipBar, &ChipBar::chosenChanged, this, &Private::applyFilter);
    connect(&commandBinder, &CommandBinder::busy, ui.workBanner, &BannerWidget::showProgress);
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

void MonitorWidget::Private::setHistory(History &history, TaskCommands *itsCommands)
{
    commands = itsCommands;
    factsSource = {};
    viewer.setSource(history);
}

void MonitorWidget::Private::showHistory(History *history)
{
    commandBinder.setTarget(history, viewer.moment() ? nullptr : commands);
    updater.setHistory(*history);
    Q_EMIT q->shownHistoryChanged(history);
}

ReportFacts MonitorWidget::Private::facts() const
{
    ReportFacts facts = factsSource ? factsSource() : ReportFacts();
    if (const EventSource *source = q->history()->source(); source && !facts.header.startedAt)
        facts.header.startedAt = startOf(*source->clock());
    return facts;
}

void MonitorWidget::Private::bindActions()
{
    bindCheckBox(ui.followBox, actions.followTail);
    bindCheckBox(ui.freezeBox, actions.freeze);
    ui.zoomOutButton->setDefaultAction(actions.zoomOut);
    ui.zoomInButton->setDefaultAction(actions.zoomIn);
    bindCheckBox(ui.fitBox, actions.fitRows);
    connect(actions.freeze, &QAction::triggered, this, [this](bool frozen) {
        model()->setFrozen(frozen);
        updater.drawFrame();
    });
    connect(actions.find, &QAction::triggered, this, [this] {
        ui.filterEdit->setFocus(Qt::ShortcutFocusReason);
        ui.filterEdit->selectAll();
    });
    connect(actions.clearFilter, &QAction::triggered, this, &Private::clearFilter);
    connect(actions.goToRelated, &QAction::triggered, this,
            [this] { q->selectTask(viewBinder.relatedTask()); });
    connect(actions.copy, &QAction::triggered, this, [this] {
        if (ui.details->isAncestorOf(q->focusWidget()))
            QGuiApplication::clipboard()->setText(ui.details->toText());
        else
            exporter.copySelection();
    });
    connect(actions.copyReport, &QAction::triggered, this,
            [this] { exporter.copyReport(q->history()->record(), facts()); });
    connect(actions.exportCsv, &QAction::triggered, &exporter, &RowExporter::askAndExportCsv);
    connect(actions.exportTrace, &QAction::triggered, &exporter, &RowExporter::askAndExportTrace);
}

void MonitorWidget::Private::applyFilter()
{
    TaskFilter filter = TaskFilter::parse(ui.filterEdit->text());
    filter.chips = ui.chipBar->chosen();
    model()->setFilter(filter);
    updater.drawFrame();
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
    paneBinder.retranslate();
    model()->retranslate();
    updater.requestFrame();
}

MonitorWidget::MonitorWidget(QWidget *parent) : QWidget(parent), d(std::make_unique<Private>(this))
{
    setQueue(nullptr);
}

MonitorWidget::~MonitorWidget()
{
    // The table is deleted after the other parts, and must not signal when its history goes.
    d->model()->blockSignals(true);
    d->updater.blockSignals(true);
    d.reset();
}

void MonitorWidget::setQueue(TaskQueue *queue)
{
    if (queue && !isOwnThread(queue)) {
        setQueue(nullptr);
        return addQueue(queue, queue->objectName());
    }
    d->setHistory(d->ownHistory, nullptr);
    d->ownCommands = queue ? std::make_unique<TaskCommands>(queue) : nullptr;
    d->ownHistory.clear();
    d->ownHistory.attach(queue);
    d->setHistory(d->ownHistory, d->ownCommands.get());
}

void MonitorWidget::addQueue(EventSource *queue, const QString &name)
{
    auto *merged = dynamic_cast<MergedQueues *>(d->ownCommands.get());
    if (!merged || !d->ownHistory.source()) {
        EventSource *first = d->ownHistory.source();
        d->setHistory(d->ownHistory, nullptr);
        auto commands = std::make_unique<MergedQueues>(d->ownHistory);
        merged = commands.get();
        d->ownCommands = std::move(commands);
        d->setHistory(d->ownHistory, merged);
        if (first)
            merged->add(*first, first->objectName());
    }
    if (queue)
        merged->add(*queue, name);
}

void MonitorWidget::setHistory(History *history, TaskCommands *commands)
{
    if (!history) {
        setQueue(nullptr);
        return;
    }
    d->setHistory(*history, commands);
    if (history != &d->ownHistory)
        d->ownHistory.clear();
}

History *MonitorWidget::history() const
{
    return d->viewer.source() ? d->viewer.source() : &d->ownHistory;
}

History *MonitorWidget::shownHistory() const
{
    return moment() ? d->viewer.shown() : history();
}

std::optional<Moment> MonitorWidget::moment() const
{
    return d->viewer.moment();
}

void MonitorWidget::showMoment(std::optional<Moment> moment)
{
    d->viewer.setMoment(moment);
}

void MonitorWidget::setFacts(std::function<ReportFacts()> facts)
{
    d->factsSource = std::move(facts);
    d->paneBinder.setStartedAt(d->facts().header.startedAt);
}

const MonitorActions &MonitorWidget::monitorActions() const
{
    return d->actions;
}

TaskId MonitorWidget::currentTask() const
{
    return d->selection()->currentTask();
}

std::vector<TaskId> MonitorWidget::selectedTasks() const
{
    return d->selection()->tasks();
}

void MonitorWidget::selectTask(TaskId id)
{
    d->updater.drawFrame();
    TaskTableModel *model = d->model();
    if (moment() && !model->run().find(id) && history()->record().find(id))
        showMoment({});
    if (model->isFrozen() && !model->run().find(id) && history()->record().find(id))
        model->setFrozen(false);
    if (model->run().find(id) && model->rowOf(id) < 0)
        d->clearFilter();
    // A table that is following the tail would carry the task out of view.
    if (model->run().find(id) && d->ui.taskTable->verticalScrollBar()->maximum() > 0)
        d->ui.taskTable->setFollowsTail(false);
    d->selection()->selectOnly(id);
    d->ui.taskTable->scrollTo(model->index(model->rowOf(id), 0));
}

QString MonitorWidget::filterText() const
{
    return d->ui.filterEdit->text();
}

void MonitorWidget::setFilterText(const QString &text)
{
    d->ui.filterEdit->setText(text);
}

void MonitorWidget::setKeysTitle(const QString &title)
{
    d->model()->setKeysTitle(title);
    d->ui.taskTable->widenToTitles();
}

void MonitorWidget::setEmptyText(const QString &text)
{
    d->updater.setEmptyText(text);
}

QString MonitorWidget::statusText() const
{
    return d->updater.statusText();
}

QByteArray MonitorWidget::saveState() const
{
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << monitorStateMagic << d->ui.taskTable->saveColumns() << d->ui.splitter->saveState()
           << d->ui.lowerSplitter->saveState() << d->actions.showDetails->isChecked()
           << d->actions.showChart->isChecked();
    return state;
}

bool MonitorWidget::restoreState(const QByteArray &state)
{
    QDataStream stream(state);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 magic = 0;
    stream >> magic;
    if (magic != monitorStateMagic)
        return false;
    QByteArray header, splitter, lowerSplitter;
    bool showsDetails = true;
    bool showsChart = true;
    stream >> header >> splitter >> lowerSplitter >> showsDetails >> showsChart;
    if (stream.status() != QDataStream::Ok || !d->ui.taskTable->restoreColumns(header))
        return false;
    d->ui.splitter->restoreState(splitter);
    d->ui.lowerSplitter->restoreState(lowerSplitter);
    d->actions.showDetails->setChecked(showsDetails);
    d->actions.showChart->setChecked(showsChart);
    return true;
}

QFuture<QString> MonitorWidget::exportCsv(const QString &path)
{
    return d->exporter.exportCsv(path);
}

QFuture<QString> MonitorWidget::exportTrace(const QString &path)
{
    return d->exporter.exportTrace(path);
}

void MonitorWidget::timeMoved()
{
    d->updater.timeMoved();
}

void MonitorWidget::refresh()
{
    d->updater.drawFrame();
}

void MonitorWidget::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        d->retranslate();
    QWidget::changeEvent(event);
}

// As a focus proxy, the table would make Tab skip every control that comes before it.
void MonitorWidget::focusInEvent(QFocusEvent *event)
{
    d->ui.taskTable->setFocus(event->reason());
}

void MonitorWidget::showEvent(QShowEvent *event)
{
    d->updater.drawFrame();
    // The filter field comes first, and would take the focus and with it the window's keys.
    if (!window()->focusWidget())
        d->ui.taskTable->setFocus();
    QWidget::showEvent(event);
}

} // namespace cue
