// Takes the program's window through its commands on a large run, and measures each up to the
// moment at which the program is quiet again. Usage: actionbench FILE TASKS
//
// The scenario must leave its tasks waiting in a paused queue. Up to the default history of 100,000
// tasks, no command may stall the window for 100 ms. Beyond that, a command may take seconds.
//
// A stall is given twice: as it passed, and as the processor time of the window's thread, which
// other programs on the machine do not lengthen.

#include "appearance.h"
#include "mainwindow.h"
#include "measure.h"
#include "monitor/background.h"
#include "workspace.h"

#include <cuewatch/monitorwidget.h>

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Answers the dialogs, and notes the longest time for which the event loop did not come round.
class User
{
public:
    User(MainWindow &window, int tasks) : m_window(window), m_tasks(tasks)
    {
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.callOnTimeout([this] {
            m_stall = std::max(m_stall, m_sincePulse.restart());
            const double now = threadMilliseconds();
            m_busyStall = std::max(m_busyStall, now - std::exchange(m_threadTimeAtPulse, now));
            answerDialog();
        });
        m_pulse.start(4ms);
        m_sincePulse.start();
        m_restingLoad = loadOver(1s);
    }

    QString file(const QString &name) const { return m_folder.filePath(name); }

    void willChooseFile(const QString &name) { m_fileName = name; }

    void measure(const QByteArray &name, const std::function<void()> &command)
    {
        m_stall = 0;
        m_busyStall = 0;
        QElapsedTimer elapsed;
        elapsed.start();
        const double start = bench::cpuSeconds();
        QTimer::singleShot(0, command);
        // The wait is long enough to take in the autosave that follows a command.
        for (int quiet = 0; quiet < 7;) {
            const bool isQuiet =
                loadOver(100ms) < m_restingLoad + 0.03 && backgroundPool()->waitForDone(0);
            quiet = isQuiet ? quiet + 1 : 0;
        }
        const double cpu = 1000 * (bench::cpuSeconds() - start);
        bench::report(name, m_tasks, "ms", cpu - m_restingLoad * double(elapsed.elapsed()));
        bench::report(name, m_tasks, "ms stall", double(m_stall));
        bench::report(name, m_tasks, "ms stall, processor time", m_busyStall);
    }

    /// \a fileName is for a command that asks for one.
    void trigger(const QByteArray &name, const QString &action, const QString &fileName = {})
    {
        willChooseFile(fileName);
        auto *found = m_window.findChild<QAction *>(action + "Action"_L1);
        if (!found || !found->isEnabled())
            qFatal("Cannot %s", name.constData());
        measure(name, [found] { found->trigger(); });
    }

private:
    static double threadMilliseconds()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    static double loadOver(std::chrono::milliseconds time)
    {
        QElapsedTimer elapsed;
        elapsed.start();
        const double start = bench::cpuSeconds();
        bench::runFor(time);
        return 1e9 * (bench::cpuSeconds() - start) / double(elapsed.nsecsElapsed());
    }

    void answerDialog()
    {
        QWidget *dialog = QApplication::activeModalWidget();
        if (auto *question = qobject_cast<QMessageBox *>(dialog)) {
            // It is about unsaved work, or about replacing a file.
            QAbstractButton *discard = question->button(QMessageBox::Discard);
            (discard ? discard : question->button(QMessageBox::Yes))->click();
        } else if (qobject_cast<QFileDialog *>(dialog) && !m_fileName.isEmpty()) {
            dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)
                ->setText(file(std::exchange(m_fileName, {})));
            QMetaObject::invokeMethod(static_cast<QDialog *>(dialog), &QDialog::accept,
                                      Qt::QueuedConnection);
        }
    }

    MainWindow &m_window;
    int m_tasks;
    QTemporaryDir m_folder;
    QString m_fileName;
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    qint64 m_stall = 0;
    double m_busyStall = 0;
    double m_threadTimeAtPulse = 0;
    double m_restingLoad = 0; ///< The share of a core that the pulse takes.
};

void clickRow(QTableView *view, int row)
{
    const QModelIndex index = view->model()->index(row, 0);
    if (!index.isValid())
        qFatal("%s is empty", qPrintable(view->objectName()));
    Q_EMIT view->clicked(index);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QString scenario = QCoreApplication::arguments().value(1);
    const int tasks = QCoreApplication::arguments().value(2).toInt();
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    appearance::restore();
    Workspace workspace(settings.filePath(u"unsaved"_s));
    MainWindow window(workspace);
    workspace.setHistoryCapacity(std::max<qsizetype>(tasks, History::defaultCapacity));
    window.openFirst(u"empty-wall"_s);
    window.show();
    bench::runFor(1s);
    auto *monitor = window.findChild<MonitorWidget *>();
    auto *table = monitor->findChild<QTableView *>(u"taskTable"_s);

    User user(window, tasks);
    user.measure("open", [&] { window.openFirst(scenario); });
    user.measure("filter", [&] { monitor->setFilterText(u"7"_s); });
    monitor->setFilterText({});
    user.measure("sort by name", [&] { table->sortByColumn(1, Qt::DescendingOrder); });
    user.measure("sort by number", [&] { table->sortByColumn(0, Qt::AscendingOrder); });
    user.trigger("select all", u"selectAll"_s);
    user.trigger("copy", u"copy"_s);
    user.trigger("save as scenario", u"saveScenario"_s, u"saved.toml"_s);
    user.trigger("jump", u"jump"_s);
    user.trigger("cancel", u"cancel"_s);
    user.trigger("save a step a task", u"saveScenario"_s, u"cancelled.toml"_s);
    user.trigger("retry", u"retry"_s);
    user.trigger("clear", u"clear"_s);
    user.trigger("restart", u"restart"_s);
    // The file that was saved is the open one now, and it cancels every task.
    user.measure("open again", [&] { window.openFirst(scenario); });
    user.trigger("record", u"record"_s, u"recorded.jsonl"_s);
    user.measure("run to the end", [&] {
        monitor->monitorActions().pause->trigger();
        QTimer::singleShot(1ms, [&] { workspace.clockDriver().runToEnd(); });
    });
    if (workspace.run().record().counts().of(TaskState::Succeeded) < tasks / 2)
        qFatal("Most tasks did not run");
    user.trigger("stop recording", u"record"_s);
    user.measure("record, and stop at once", [&] {
        user.willChooseFile(u"brief.jsonl"_s);
        for (int i = 0; i < 2; ++i)
            window.findChild<QAction *>(u"recordAction"_s)->trigger();
    });
    user.trigger("zoom out to the run", u"fitRun"_s);
    user.trigger("summary", u"showSummary"_s);
    auto *summary = monitor->findChild<QTableView *>(u"summaryView"_s);
    user.measure("filter by a row of the summary", [&] { clickRow(summary, 0); });
    user.trigger("show all tasks", u"clearFilter"_s);
    user.trigger("events", u"showEvents"_s);
    auto *events = monitor->findChild<QTableView *>(u"eventView"_s);
    user.measure("go to an event", [&] { clickRow(events, events->model()->rowCount() / 2); });
    user.trigger("next event", u"nextEvent"_s);
    user.trigger("next problem", u"nextProblem"_s);
    user.trigger("back to the present", u"showPresent"_s);
    user.trigger("copy as report", u"copyReport"_s);
    user.trigger("export csv", u"exportCsv"_s, u"rows.csv"_s);
    user.trigger("export trace", u"exportTrace"_s, u"trace.json"_s);
    user.trigger("save run", u"saveRun"_s, u"run.jsonl"_s);
    user.measure("shrink the history", [&] { workspace.setHistoryCapacity(10'000); });
    user.measure("reopen", [&] { window.openFirst(user.file(u"run.jsonl"_s)); });
    auto *slider = window.findChild<QSlider *>(u"slider"_s);
    user.measure("move the slider", [&] { slider->setValue(slider->maximum() / 2); });
    user.measure("play the recording for a second", [&] {
        auto *play = window.findChild<QAction *>(u"playRecordingAction"_s);
        play->setChecked(true);
        QTimer::singleShot(1s, play, [play] { play->setChecked(false); });
    });
    user.measure("close", [&] { window.openFirst(u"empty-wall"_s); });
    return QFileInfo::exists(user.file(u"saved.toml"_s)) ? 0 : 1;
}
