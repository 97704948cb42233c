#pragma once

#include "commandbinder.h"
#include "viewbinder.h"

#include <QCoreApplication>
#include <QTimer>

namespace cue {

namespace Ui {
class MonitorWidget;
}

/// Brings all parts of a monitor up to date with its history, once a frame. It asks for a frame
/// only when something has changed, or will change with time.
class MonitorUpdater : public QObject
{
    Q_OBJECT

public:
    MonitorUpdater(QWidget &monitor, Ui::MonitorWidget &ui, const MonitorActions &actions,
                   CommandBinder &commandBinder, ViewBinder &viewBinder);

    void setHistory(History &history);
    void setEmptyText(const QString &text);
    QString statusText() const { return m_statusText; }

    void requestFrame();
    void drawFrame();
    /// See MonitorWidget::timeMoved().
    void timeMoved();

Q_SIGNALS:
    void statusTextChanged(const QString &text);
    /// The table, its banner and the details are up to date.
    void updated();

private:
    void updateParts();
    void updatePanes();
    QString placeholder() const;
    QString composeStatus() const;

    QWidget &m_monitor;
    Ui::MonitorWidget &m_ui;
    MonitorActions m_actions;
    CommandBinder &m_commandBinder;
    ViewBinder &m_viewBinder;
    TaskTableModel *m_model;
    TaskSelectionModel *m_selection;
    QPointer<History> m_history;
    std::unique_ptr<HistoryWatcher> m_watcher;
    QString m_emptyText;
    QString m_statusText;
    QTimer m_frameTimer;
    std::chrono::milliseconds m_rest{0}; ///< The least time from a change to its frame.
    bool m_isFrameRequested = false;
    bool m_dependsOnTime = false; ///< Something on screen will change if time passes.
};

} // namespace cue
