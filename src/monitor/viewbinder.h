#pragma once

#include "tasktableview.h"

#include <cuewatch/monitoractions.h>

#include <QMenu>

namespace cue {

/// Connects the actions that move, sort and zoom the table to it, and gives it its context menus.
class ViewBinder : public QObject
{
    Q_OBJECT

public:
    ViewBinder(const MonitorActions &actions, TaskTableView *table);

    void updateActions();
    /// The task that the current one waits for or repeats, if the run holds it.
    TaskId relatedTask() const;

private:
    void bindTimeline();
    void fillColumnMenus();
    void zoom(double factor);
    void addContextMenu(QWidget *widget, const QList<QList<QAction *>> &groups);

    MonitorActions m_actions;
    TaskTableView *m_table;
    QMenu m_sortMenu;
    QMenu m_columnMenu;
};

} // namespace cue
