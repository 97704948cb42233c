#include "monitorwidget_p.h"
#include <QScrollBar>

namespace cue {
namespace {
constexpr quint32 monitorStateMark = 0x4355'4d01;
}

MonitorWidget::MonitorWidget(QWidget *parent) : QWidget(parent), d(std::make_unique<Private>(this))
{
    setQueue(nullptr);
}

MonitorWidget::~MonitorWidget()
{
    // The table outlives this part of the widget, and must not hear its history go.
    d->model()->blockSignals(true);
    if (d->history)
        d->history->disconnect(d.get());
    d.reset();
}

void MonitorWidget::setQueue(TaskQueue *queue)
{
    d->setHistory(&d->ownHistory, nullptr);
    d->ownCommands = queue ? std::make_unique<TaskCommands>(queue) : nullptr;
    d->ownHistory.clear();
    d->ownHistory.attach(queue);
    d->setHistory(&d->ownHistory, d->ownCommands.get(), queue);
}

void MonitorWidget::setHistory(History *history, TaskCommands *commands)
{
    if (!history) {
        setQueue(nullptr);
        return;
    }
    d->setHistory(history, commands);
    if (history != &d->ownHistory)
        d->ownHistory.clear();
}

History *MonitorWidget::history() const
{
    return d->history ? d->history.get() : &d->ownHistory;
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
    d->drawFrame();
    TaskTableModel *model = d->model();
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
    d->emptyText = text;
    d->drawFrame();
}

QString MonitorWidget::statusText() const
{
    return d->statusText;
}

QByteArray MonitorWidget::saveState() const
{
    QByteArray state;
    QDataStream stream(&state, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << monitorStateMark << d->ui.taskTable->timeline()->saveState()
           << d->ui.splitter->saveState() << d->ui.lowerSplitter->saveState()
           << d->actions.showDetails->isChecked() << d->actions.showChart->isChecked();
    return state;
}

bool MonitorWidget::restoreState(const QByteArray &state)
{
    QDataStream stream(state);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 mark = 0;
    stream >> mark;
    if (mark != monitorStateMark)
        return false;
    QByteArray header, splitter, lowerSplitter;
    bool showsDetails = true;
    bool showsChart = true;
    stream >> header >> splitter >> lowerSplitter >> showsDetails >> showsChart;
    TimelineHeader *timeline = d->ui.taskTable->timeline();
    if (stream.status() != QDataStream::Ok || !timeline->restoreState(header))
        return false;
    d->model()->sort(timeline->sortIndicatorSection(), timeline->sortIndicatorOrder());
    // The widths may be those of another language.
    d->ui.taskTable->widenToTitles();
    d->ui.splitter->restoreState(splitter);
    d->ui.lowerSplitter->restoreState(lowerSplitter);
    d->actions.showDetails->setChecked(showsDetails);
    d->actions.showChart->setChecked(showsChart);
    return true;
}

QFuture<QString> MonitorWidget::exportCsv(const QString &path)
{
    return d->exporter->exportCsv(path);
}

QFuture<QString> MonitorWidget::exportTrace(const QString &path)
{
    return d->exporter->exportTrace(path);
}

void MonitorWidget::timeMoved()
{
    if (d->dependsOnTime && isVisible())
        d->requestFrame();
}

void MonitorWidget::refresh()
{
    d->drawFrame();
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
    d->drawFrame();
    // The filter field comes first, and would take the focus and with it the window's keys.
    if (!window()->focusWidget())
        d->ui.taskTable->setFocus();
    QWidget::showEvent(event);
}

} // namespace cue
