#pragma once

#include "eventview.h"
#include "runviewer.h"

#include <cuewatch/monitoractions.h>

namespace cue {

namespace Ui {
class MonitorWidget;
}

/// Runs the pane below the table: its tabs of events, summary and details, and its chart. They lead
/// from a symptom to the moment and the tasks behind it.
class PaneBinder : public QObject
{
    Q_OBJECT

public:
    PaneBinder(Ui::MonitorWidget &ui, const MonitorActions &actions, RunViewer &viewer);

    /// Brings what is on screen up to date.
    void update();
    void setStartedAt(const std::optional<QDateTime> &startedAt);
    void retranslate();

Q_SIGNALS:
    void taskChosen(cue::TaskId id);
    void filterChosen(const QString &filter);

private:
    enum Tab : quint8 { Events, Summary, Details };

    void bindTabs();
    void bindSteps();
    void openTab(Tab tab);
    void showTab();
    void followCurrentTask(TaskId id);
    void goTo(Moment moment, TaskId task = {});
    void showPresent();

    Ui::MonitorWidget &m_ui;
    MonitorActions m_actions;
    RunViewer &m_viewer;
    std::optional<QDateTime> m_startedAt;
    Tab m_tabWithoutTask = Events;
    bool m_isChangingMoment = false;
    bool m_hasChosenTopic = false;
    bool m_followedTail =
        false; ///< Whether the table followed its tail before it left the present.
};

} // namespace cue
