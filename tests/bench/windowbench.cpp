// Measures the program's own window.
// Usage: windowbench start | idle | storm | run FILE TASKS | week | soak MINUTES

#include "appearance.h"
#include "firstpaint.h"
#include "mainwindow.h"
#include "measure.h"
#include "workspace.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/scenariofile.h>

#include <QSettings>
#include <QTemporaryDir>

using bench::runFor;
using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Times each event that the loop delivers, which is how long the window does not respond.
class TimedApplication : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (receiver->thread() != thread())
            return QApplication::notify(receiver, event);
        const QEvent::Type type = event->type();
        QElapsedTimer timer;
        timer.start();
        ++m_depth;
        const bool result = QApplication::notify(receiver, event);
        if (--m_depth == 0) {
            const double ms = double(timer.nsecsElapsed()) / 1e6;
            longest = std::max(longest, ms);
            timerEvents += type == QEvent::Timer;
            if (type == QEvent::UpdateRequest && keepsPaints)
                paints.push_back(ms);
        }
        return result;
    }

    double longest = 0;
    int timerEvents = 0;
    bool keepsPaints = false;
    std::vector<double> paints;

private:
    int m_depth = 0;
};

void runUntil(const std::function<bool()> &isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void start(Workspace &workspace, const QByteArray &scenario)
{
    workspace.start(RunSetup::of(parseScenario(scenario).scenario, {}));
}

void runToEnd(Workspace &workspace)
{
    workspace.clockDriver().runToEnd();
    runUntil([&] { return !workspace.clockDriver().hasMoreToDo(); });
}

void reportMemory(const QByteArray &name, qint64 size, const char *field = "VmRSS")
{
    bench::report(name, size, "MB", bench::memoryBytes(field) / 1e6);
}

// A million rows, and then 100,000 changes a second: 25,000 tasks of four events each.
void measureStorm(TimedApplication &application, MainWindow &window, Workspace &workspace)
{
    workspace.setHistoryCapacity(1'000'000);
    start(workspace,
          "queue.limit = 64\ncontrol.work = { latency_ms = 1, fail = 0.02 }\n"
              + QByteArray("[[step]]\ndo = 'work'\nrepeat = 60000\nevery_ms = 1\n").repeated(25));
    workspace.clockDriver().setSpeed(100);
    runUntil([&] { return workspace.run().history()->record().size() >= 1'000'000; });
    workspace.clockDriver().setSpeed(1);
    window.findChild<MonitorWidget *>()->setFilterText(u"work -state:cancelled"_s);
    runFor(1s);
    application.longest = 0;
    application.keepsPaints = true;
    const double cpu = bench::cpuSeconds();
    runFor(10s);
    std::ranges::sort(application.paints);
    bench::report("window/storm/paint-p99", 1'000'000, "ms",
                  application.paints[application.paints.size() * 99 / 100]);
    bench::report("window/storm/longest-stall", 1'000'000, "ms", application.longest);
    bench::report("window/storm/core", 1'000'000, "%", (bench::cpuSeconds() - cpu) * 10);
    reportMemory("window/storm/memory", 1'000'000, "VmHWM");
}

// Faults, late answers and a dropped connection every hour, on a wall that never rests.
QByteArray restlessWall(qint64 hours)
{
    QByteArray text =
        "queue = { limit = 4, backoff_ms = 100, jitter = 0.3 }\n"
        "control.play = { latency_ms = { min = 50, max = 1300 }, fail = 0.2, hang = 0.05 }\n"
        "control.close.fail = 0.4\n";
    const QByteArray repeat = "every_ms = 5000\nrepeat = " + QByteArray::number(hours * 720) + '\n';
    for (const QByteArray window : {"1", "2", "3", "4"}) {
        text += "[[step]]\ndo = 'play'\nname = 'play " + window
                + "'\ncamera = 'door'\nwindow = " + window + '\n' + repeat;
        text += "[[step]]\nat_ms = 2500\ndo = 'close'\nwindow = " + window + '\n' + repeat;
    }
    for (qint64 hour = 1; hour < hours; ++hour)
        text +=
            "[[step]]\ndo = 'disconnect'\nat_ms = " + QByteArray::number(hour * 3'600'000) + '\n';
    return text;
}

} // namespace

int main(int argc, char **argv)
{
    TimedApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const QString mode = words.value(1);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    appearance::restore();
    Workspace workspace(settings.filePath(u"unsaved"_s));
    MainWindow window(workspace);
    window.openFirst(mode == "start"_L1 ? QString() : u"ghost-video"_s);
    if (mode == "start"_L1) {
        QDir(settings.path()).removeRecursively();
        return bench::exitAtFirstPaint(window);
    }
    window.show();
    runToEnd(workspace);
    runFor(2s);
    application.longest = 0;

    if (mode == "idle"_L1) {
        workspace.clockDriver().setStopped(true);
        runFor(1s);
        application.timerEvents = 0;
        runFor(10s);
        bench::report("window/idle/timer-events-in-10-s", 1, "events", application.timerEvents - 1);
    } else if (mode == "storm"_L1) {
        measureStorm(application, window, workspace);
    } else if (mode == "run"_L1) {
        const int tasks = words.value(3).toInt();
        const double cpu = bench::cpuSeconds();
        QTimer::singleShot(0, [&] { window.openFirst(words.value(2)); });
        runUntil([&] { return workspace.run().source() == words.value(2); });
        runToEnd(workspace);
        QTimer::singleShot(100ms, [&] { window.openFirst(u"empty-wall"_s); });
        runFor(300ms);
        bench::report("cpu", tasks, "s", bench::cpuSeconds() - cpu);
        bench::report("longest-stall", tasks, "ms", application.longest);
        reportMemory("memory", tasks, "VmHWM");
    } else if (mode == "week"_L1) {
        start(workspace, restlessWall(7 * 24 + 1));
        workspace.clockDriver().runToEnd();
        for (int day = 1; day <= 7; ++day) {
            runUntil([&] { return workspace.run().history()->now() >= day * 24h; });
            reportMemory("soak/day", day);
        }
    } else if (mode == "soak"_L1) {
        start(workspace, restlessWall(2 * words.value(2).toInt()));
        workspace.setHistoryCapacity(10'000);
        workspace.clockDriver().setSpeed(100);
        for (int minute = 1; minute <= words.value(2).toInt(); ++minute) {
            runFor(1min);
            reportMemory("soak/minute", minute);
        }
    } else {
        return 2;
    }
}
