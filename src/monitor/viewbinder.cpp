#include "viewbinder.h"

#include "busycursor.h"
#include "plaintext.h"

namespace cue {

ViewBinder::ViewBinder(const MonitorActions &actions, TaskTableView *table)
    : m_actions(actions), m_table(table)
{
    actions.followTail->setChecked(table->followsTail());
    connect(actions.followTail, &QAction::triggered, table, &TaskTableView::setFollowsTail);
    connect(table, &TaskTableView::followsTailChanged, actions.followTail, &QAction::setChecked);
    connect(actions.selectAll, &QAction::triggered, table, [table] {
        const BusyCursor cursor;
        table->selectAll();
    });
    bindTimeline();

    actions.sortBy->setMenu(&m_sortMenu);
    actions.columns->setMenu(&m_columnMenu);
    for (QMenu *menu : {&m_sortMenu, &m_columnMenu})
        connect(menu, &QMenu::aboutToShow, this, &ViewBinder::fillColumnMenus);
    fillColumnMenus();
    addContextMenu(
        table, {{actions.retry, actions.cancel, actions.jump, actions.jumpBefore, actions.touch},
                {actions.goToRelated, actions.copy, actions.copyReport, actions.selectAll},
                {actions.sortBy, actions.columns, actions.clearFilter},
                actions.exports()});
    addContextMenu(table->timeline(), {{actions.sortBy, actions.columns}, actions.onTimeline()});
}

void ViewBinder::bindTimeline()
{
    TimelineHeader *timeline = m_table->timeline();
    m_actions.fitRows->setChecked(timeline->isFitting());
    connect(m_actions.fitRows, &QAction::triggered, timeline, &TimelineHeader::setFitting);
    connect(timeline, &TimelineHeader::fittingChanged, m_actions.fitRows, &QAction::setChecked);
    connect(m_actions.zoomIn, &QAction::triggered, this, [this] { zoom(0.5); });
    connect(m_actions.zoomOut, &QAction::triggered, this, [this] { zoom(2); });
    connect(m_actions.panEarlier, &QAction::triggered, this,
            [timeline] { timeline->showAxis(timeline->axis().panned(-0.25)); });
    connect(m_actions.panLater, &QAction::triggered, this,
            [timeline] { timeline->showAxis(timeline->axis().panned(0.25)); });
    connect(m_actions.fitRun, &QAction::triggered, this, [this, timeline] {
        const TaskTableModel *model = m_table->tasks();
        const RunRecord &run = model->run();
        timeline->showAxis(TimeAxis::around(
            run.startTime(), run.counts().unfinished() > 0 ? model->now() : run.endTime()));
    });
}

void ViewBinder::zoom(double factor)
{
    const RecordedTask *task = m_table->tasks()->run().find(m_table->selection()->currentTask());
    m_table->timeline()->zoom(factor, task ? std::min(task->startedAt, task->changedAt)
                                           : m_table->tasks()->now());
}

void ViewBinder::fillColumnMenus()
{
    m_sortMenu.clear();
    m_columnMenu.clear();
    const TaskOrder order = m_table->tasks()->order();
    const auto add = [this](QMenu &menu, const QString &text, bool isChecked, auto slot) {
        QAction *action = menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(isChecked);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    for (int column = 0; column < taskColumnCount; ++column) {
        const bool isQueue = TaskColumn(column) == TaskColumn::Queue;
        if (isQueue && m_table->isColumnHidden(column))
            continue;
        const QString title = plainMenuText(
            m_table->tasks()->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        add(m_sortMenu, title, column == int(order.column),
            [this, column] { m_table->sortByColumn(column, Qt::AscendingOrder); });
        QAction *toggle =
            add(m_columnMenu, title, !m_table->isColumnHidden(column),
                [this, column](bool shown) { m_table->setColumnHidden(column, !shown); });
        toggle->setEnabled(TaskColumn(column) != TaskColumn::Number && !isQueue);
    }
    m_sortMenu.addSeparator();
    add(m_sortMenu, tr("&Descending"), order.isDescending, [this, order](bool descending) {
        m_table->sortByColumn(int(order.column),
                              descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
}

void ViewBinder::addContextMenu(QWidget *widget, const QList<QList<QAction *>> &groups)
{
    auto *menu = new QMenu(widget);
    for (const QList<QAction *> &group : groups) {
        menu->addActions(group);
        menu->addSeparator();
    }
    QWidget *viewport = qobject_cast<QAbstractScrollArea *>(widget)->viewport();
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(widget, &QWidget::customContextMenuRequested, menu,
            [menu, viewport](QPoint position) { menu->popup(viewport->mapToGlobal(position)); });
}

TaskId ViewBinder::relatedTask() const
{
    const RunRecord &run = m_table->tasks()->run();
    const RecordedTask *task = run.find(m_table->selection()->currentTask());
    const RecordedTask *related =
        task ? run.find(TaskId(task->behind != 0 ? task->behind : task->copyOf)) : nullptr;
    return related ? related->id : TaskId();
}

void ViewBinder::updateActions()
{
    const TaskTableModel *model = m_table->tasks();
    const bool hasRows = model->rowCount() > 0;
    m_actions.goToRelated->setEnabled(relatedTask().isValid());
    m_actions.copy->setEnabled(m_table->selection()->count() > 0);
    m_actions.selectAll->setEnabled(hasRows);
    m_actions.clearFilter->setEnabled(!model->filter().isEmpty());
    m_actions.freeze->setChecked(model->isFrozen());
    m_actions.exportCsv->setEnabled(hasRows);
    m_actions.exportTrace->setEnabled(model->run().size() > 0);
    for (QAction *action : m_actions.onTimeline())
        action->setEnabled(hasRows && !m_table->isColumnHidden(int(TaskColumn::Timeline)));
}

} // namespace cue
