#pragma once

#include "commandbinder.h"
#include "rowexporter.h"
#include "ui_monitorwidget.h"
#include "viewbinder.h"

#include <cuewatch/monitorwidget.h>

#include <QTimer>

namespace cue {

/// Wires the parts of the monitor together, and brings them all up to date once a frame.
class MonitorWidget::Private : public QObject
{
public:
    explicit Private(MonitorWidget *widget);

    TaskTableModel *model() const { return ui.taskTable->tasks(); }
    TaskSelectionModel *selection() const { return ui.taskTable->selection(); }

    void setHistory(History *shown, TaskCommands *commands, TaskQueue *plainQueue = nullptr);
    void requestFrame();
    void drawFrame();
    void applyFilter();
    void clearFilter();
    void retranslate();

    MonitorWidget *q;
    Ui::MonitorWidget ui;
    MonitorActions actions;
    History ownHistory;
    std::unique_ptr<TaskCommands> ownCommands;
    QPointer<History> history;
    QString emptyText;
    QString statusText;
    bool dependsOnTime = false; ///< Something on screen will change if time passes.
    RowExporter *exporter = nullptr;

private:
    void bindActions();
    void updateParts();
    void updatePanes();
    QString placeholder() const;
    QString composeStatus() const;

    CommandBinder *m_commandBinder = nullptr;
    ViewBinder *m_viewBinder = nullptr;
    std::unique_ptr<HistoryWatcher> m_watcher;
    QTimer m_frameTimer;
    std::chrono::milliseconds m_rest{0}; ///< The least time from a change to its frame.
    bool m_isFrameRequested = false;
};

} // namespace cue
