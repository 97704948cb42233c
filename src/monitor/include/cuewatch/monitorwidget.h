#pragma once

#include <cuewatch/history.h>
#include <cuewatch/monitoractions.h>
#include <cuewatch/report.h>
#include <cuewatch/taskcommands.h>

#include <QFuture>
#include <QWidget>

namespace cue {

/// A live table of tasks with their timeline, details and commands, and the run's events and
/// summary.
///
///     auto *monitor = new cue::MonitorWidget(parent);
///     monitor->setQueue(&queue);
///
/// It catches up with its History once a frame, and runs no timer while nothing on screen changes.
class MonitorWidget : public QWidget
{
    Q_OBJECT

public:
    explicit MonitorWidget(QWidget *parent = nullptr);
    ~MonitorWidget() override;

    /// Watches and commands \a queue, which may live on any thread, in a History of the widget's
    /// own. Either may be destroyed first. Null empties the widget.
    void setQueue(TaskQueue *queue);
    /// Shows \a queue beside the others, with \a name in the Queue column. It may live on any
    /// thread that runs an event loop. The tasks of all queues are numbered in one series, so their
    /// ids are not those of the queues. A queue from setQueue() stays under its objectName(),
    /// without the tasks that have ended.
    void addQueue(EventSource *queue, const QString &name);
    /// Shows \a history, which it does not own. Without \a commands it is read-only; they must
    /// stay alive until the next call here, or as long as the history does.
    void setHistory(History *history, TaskCommands *commands = nullptr);
    /// The history that it watches; never null. Set its capacity here.
    History *history() const;
    /// What the table shows: history(), or the run as it was at moment(). Never null.
    History *shownHistory() const;
    /// The earlier moment that is on show, or nothing for the present.
    std::optional<Moment> moment() const;
    /// Shows the run as it was at \a moment, without commands, while the run itself goes on.
    /// An empty \a moment goes back to the present.
    void showMoment(std::optional<Moment> moment);
    /// Gives the title, the time of day and the verdict of the history's run. \a facts is called
    /// now and for each report, until the next setHistory() or setQueue().
    void setFacts(std::function<ReportFacts()> facts);

    /// For a program's menus and tool bars.
    const MonitorActions &monitorActions() const;

    /// The task whose details are shown, or an invalid id.
    TaskId currentTask() const;
    /// The selected tasks that the filter shows, from top to bottom.
    std::vector<TaskId> selectedTasks() const;

    /// The text of the filter field, such as `state:failed camera:door`.
    QString filterText() const;
    /// Names the column of keys, "Keys" by default, and what one part of an attempt is about.
    void setKeysTitle(const QString &title);
    /// Says what to do while there are no tasks. It is plain text.
    void setEmptyText(const QString &text);
    /// For a status bar: "12 of 340 shown · 8.2 tasks/s · wait p95 310 ms · attempt p95 1.0 s".
    QString statusText() const;

    /// The columns, the sort order and the panes, for QSettings.
    QByteArray saveState() const;
    /// Returns false, and changes nothing, if \a state is not from saveState().
    bool restoreState(const QByteArray &state);

    /// Writes the shown rows to \a path off this thread, with progress, any error and any
    /// evicted tasks told in a banner. The result is what went wrong, or empty; there is none if
    /// the export was cancelled.
    QFuture<QString> exportCsv(const QString &path);
    /// The same for the whole run as a Chrome trace.
    QFuture<QString> exportTrace(const QString &path);

public Q_SLOTS:
    /// Selects that task alone and scrolls to it, clearing a filter that hides it. An invalid or
    /// unknown id clears the selection.
    void selectTask(cue::TaskId id);
    /// Types \a text into the filter field.
    void setFilterText(const QString &text);
    /// Says that a clock that is not real has moved, so that countdowns and bars move too. It is
    /// cheap to call often.
    void timeMoved();
    /// Catches up with the history now, and not at the next frame.
    void refresh();

Q_SIGNALS:
    /// The user or selectTask() chose another task, or none; or the task was evicted.
    void currentTaskChanged(cue::TaskId id);
    /// Other views of the run can follow this, to show the same moment as the table.
    void shownHistoryChanged(cue::History *history);
    /// Comes once shownHistory() holds the new moment().
    void momentChanged();
    /// Comes at most once a frame.
    void statusTextChanged(const QString &text);

protected:
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace cue
