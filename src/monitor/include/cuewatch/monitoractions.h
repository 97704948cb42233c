#pragma once

#include <QAction>

namespace cue {

/// The actions of a MonitorWidget, which owns them and enables each only when it applies. Their
/// shortcuts work while the focus is in the monitor; QAction::setShortcutContext() widens that.
struct MonitorActions
{
    /// \name On the selected tasks
    ///@{
    QAction *cancel = nullptr;
    QAction *retry = nullptr;
    QAction *jump = nullptr;
    QAction *jumpBefore = nullptr; ///< Puts the other selected tasks before the current one.
    QAction *touch = nullptr;
    QAction *goToRelated = nullptr; ///< To the task that the current one waits for, or repeats.
    QAction *copy = nullptr;
    QAction *selectAll = nullptr;
    ///@}

    /// \name On the queue
    ///@{
    QAction *pause = nullptr; ///< Checkable.
    QAction *clear = nullptr;
    QAction *requestInit = nullptr;
    ///@}

    /// \name On the view
    ///@{
    QAction *find = nullptr;
    QAction *clearFilter = nullptr;
    QAction *sortBy = nullptr;      ///< Has a menu.
    QAction *columns = nullptr;     ///< Has a menu.
    QAction *followTail = nullptr;  ///< Checkable.
    QAction *freeze = nullptr;      ///< Checkable.
    QAction *showDetails = nullptr; ///< Checkable.
    QAction *showChart = nullptr;   ///< Checkable.
    ///@}

    /// \name On the events of the run
    ///@{
    QAction *showEvents = nullptr;
    QAction *showSummary = nullptr;
    QAction *previousEvent = nullptr;
    QAction *nextEvent = nullptr;
    QAction *previousProblem = nullptr;
    QAction *nextProblem = nullptr;
    QAction *showPresent = nullptr;
    QAction *copyReport = nullptr;
    ///@}

    /// \name On the timeline
    ///@{
    QAction *zoomIn = nullptr;
    QAction *zoomOut = nullptr;
    QAction *fitRows = nullptr; ///< Checkable: the timeline keeps fitting the rows on screen.
    QAction *fitRun = nullptr;
    QAction *panEarlier = nullptr;
    QAction *panLater = nullptr;
    ///@}

    /// \name Each of these asks for a file
    ///@{
    QAction *exportCsv = nullptr;
    QAction *exportTrace = nullptr;
    ///@}

    /// \name The groups above, for QMenu::addActions()
    ///@{
    QList<QAction *> onTasks() const
    {
        return {retry, cancel, jump, jumpBefore, touch, goToRelated, copy, selectAll};
    }
    QList<QAction *> onQueue() const { return {pause, clear, requestInit}; }
    QList<QAction *> onView() const
    {
        return {find, clearFilter, sortBy, columns, followTail, freeze, showDetails, showChart};
    }
    QList<QAction *> onEvents() const
    {
        return {showEvents,      showSummary, previousEvent, nextEvent,
                previousProblem, nextProblem, showPresent,   copyReport};
    }
    QList<QAction *> onTimeline() const
    {
        return {zoomIn, zoomOut, fitRows, fitRun, panEarlier, panLater};
    }
    QList<QAction *> exports() const { return {exportCsv, exportTrace}; }
    QList<QAction *> all() const
    {
        return onTasks() + onQueue() + onView() + onEvents() + onTimeline() + exports();
    }
    ///@}
};

} // namespace cue
