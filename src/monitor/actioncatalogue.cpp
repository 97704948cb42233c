#include "actioncatalogue.h"

#include <QWidget>

namespace cue {

struct ActionCatalogue::Description
{
    QAction *MonitorActions::*action;
    const char *name;
    const char *shortcuts;
    QString text;
    QString tip;
    QString buttonText;
};

QList<ActionCatalogue::Description> ActionCatalogue::descriptions()
{
    using A = MonitorActions;
    return {
        {&A::cancel, "cancel", "Del", tr("&Cancel"), tr("End the selected tasks at once")},
        {&A::retry, "retry", "Ctrl+R", tr("&Retry Now"),
         tr("Skip the backoff, or repeat a task that has ended")},
        {&A::jump, "jump", "Ctrl+J", tr("&Jump to the Front"),
         tr("Move the selected tasks ahead of every other")},
        {&A::jumpBefore, "jumpBefore", "Ctrl+Shift+J", tr("Jump Be&fore the Current Task"),
         tr("Move the other selected tasks directly before the one that was selected last")},
        {&A::touch, "touch", "Ctrl+T", tr("&Touch"),
         tr("Restart the time to live of the selected queued tasks")},
        {&A::goToRelated, "goToRelated", "Ctrl+G", tr("&Go to the Related Task"),
         tr("Select the task that this one waits for, or repeats")},
        {&A::copy, "copy", "Ctrl+C", tr("Cop&y"), tr("Copy the selected rows as text")},
        {&A::selectAll, "selectAll", "Ctrl+A", tr("Select &All"),
         tr("Select every task that is shown")},
        {&A::pause, "pause", "Ctrl+P", tr("&Pause Queue"),
         tr("Start nothing new; running attempts go on")},
        {&A::clear, "clear", "Ctrl+Shift+Del", tr("&Clear Queue"),
         tr("Cancel every task that is not running")},
        {&A::requestInit, "requestInit", "Ctrl+I", tr("&Ask for Init Again"),
         tr("Run init again, for the tasks that wait for it"), tr("Try init again")},
        {&A::find, "find", "Ctrl+F", tr("&Filter…"), tr("Go to the filter field")},
        {&A::clearFilter, "clearFilter", "Ctrl+Shift+A", tr("Sh&ow All Tasks"),
         tr("Clear the filter and the chips")},
        {&A::sortBy, "sortBy", "", tr("Sort &By")},
        {&A::columns, "columns", "", tr("Colu&mns")},
        {&A::followTail, "followTail", "Ctrl+L", tr("Follo&w the Tail"),
         tr("Keep the newest tasks in view"), tr("Follow")},
        {&A::freeze, "freeze", "Ctrl+Shift+F", tr("Free&ze View"),
         tr("Hold the picture still; the queue goes on"), tr("Freeze")},
        {&A::showDetails, "showDetails", "Ctrl+Shift+D", tr("&Details"),
         tr("Show the pane with the events, the summary and the details")},
        {&A::showChart, "showChart", "Ctrl+Shift+H", tr("&Chart"),
         tr("Show the load over the whole run")},
        {&A::showEvents, "showEvents", "Alt+1", tr("&List the Events"),
         tr("Show every event of the run, in order")},
        {&A::showSummary, "showSummary", "Alt+2", tr("S&ummary"),
         tr("Count the tasks by camera, kind and error, and list the outages")},
        {&A::previousEvent, "previousEvent", "Alt+Up", tr("&Previous Event"),
         tr("Show the run one event earlier"), QStringLiteral("↑")},
        {&A::nextEvent, "nextEvent", "Alt+Down", tr("&Next Event"),
         tr("Show the run one event later"), QStringLiteral("↓")},
        {&A::previousProblem, "previousProblem", "Shift+F4", tr("Pre&vious Problem"),
         tr("Go back to the last thing that went wrong")},
        {&A::nextProblem, "nextProblem", "F4", tr("Ne&xt Problem"),
         tr("Go to the next thing that went wrong")},
        {&A::showPresent, "showPresent", "Alt+End", tr("&Back to the Present"),
         tr("Show the run as it is now")},
        {&A::copyReport, "copyReport", "Ctrl+Shift+C", tr("Copy a&s Report"),
         tr("Copy a report in Markdown, with the stories of the selected or the troubled tasks")},
        {&A::zoomIn, "zoomIn", "Ctrl++; Ctrl+=", tr("Zoom &In"), tr("Zoom the timeline in"),
         QStringLiteral("+")},
        {&A::zoomOut, "zoomOut", "Ctrl+-", tr("Zoom &Out"), tr("Zoom the timeline out"),
         QStringLiteral("−")},
        {&A::fitRows, "fitRows", "Ctrl+0", tr("Fit the &Rows on Screen"),
         tr("Keep the timeline fitted to the rows on screen"), tr("Fit")},
        {&A::fitRun, "fitRun", "Ctrl+9", tr("Fit the &Whole Run"),
         tr("Show the whole run in the timeline")},
        {&A::panEarlier, "panEarlier", "Alt+Left", tr("Pan &Earlier"),
         tr("Move the timeline to earlier times")},
        {&A::panLater, "panLater", "Alt+Right", tr("Pan &Later"),
         tr("Move the timeline to later times")},
        {&A::exportCsv, "exportCsv", "Ctrl+E", tr("Export Shown Rows as CS&V…"),
         tr("Save the shown rows for a spreadsheet")},
        {&A::exportTrace, "exportTrace", "Ctrl+Shift+E", tr("&Export Run as Trace…"),
         tr("Save the run as a Chrome trace, for Perfetto")},
    };
}

MonitorActions ActionCatalogue::create(QWidget *owner)
{
    MonitorActions actions;
    for (const Description &description : descriptions()) {
        QAction *action = actions.*description.action = new QAction(owner);
        action->setObjectName(QLatin1StringView(description.name) + QLatin1StringView("Action"));
        if (*description.shortcuts != '\0')
            action->setShortcuts(
                QKeySequence::listFromString(QLatin1StringView(description.shortcuts)));
        // Docked in someone's window, the monitor must not take Delete and Ctrl+C from the rest.
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        owner->addAction(action);
    }
    for (QAction *action : {actions.pause, actions.followTail, actions.freeze, actions.showDetails,
                            actions.showChart, actions.fitRows})
        action->setCheckable(true);
    retranslate(actions);
    return actions;
}

void ActionCatalogue::retranslate(const MonitorActions &actions)
{
    for (const Description &description : descriptions()) {
        QAction *action = actions.*description.action;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setText(description.text);
        action->setIconText(description.buttonText);
        action->setStatusTip(description.tip);
        action->setToolTip(keys.isEmpty() ? description.tip
                                          : tr("%1 (%2)").arg(description.tip, keys));
    }
}

} // namespace cue
