// Measures a program with a probe, and a monitor in another process that is attached to it. Prints
// one JSON object per line.
// Usage: probebench bare | unwatched | watched | steerable | stopped | paint

#include "attach/attachment.h"
#include "measure.h"

#include <cuewatch/monitorwidget.h>
#include <cuewatch/probe.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <thread>

using namespace cue;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr int rounds = 300;
constexpr int tasksPerRound = 1000;
constexpr auto roundInterval = 10ms;
constexpr int paintedTasks = 200;

qint64 steadyMicroseconds()
{
    return std::chrono::steady_clock::now().time_since_epoch() / 1us;
}

void succeed(const Attempt &attempt)
{
    attempt.succeed();
}

/// Runs 100,000 tasks a second.
void runLoad(TaskQueue &queue, int roundCount)
{
    const TaskOptions options{.kind = u"play"_s, .subjects = {u"door"_s}};
    const double thread = bench::threadCpuSeconds();
    const double process = bench::cpuSeconds();
    const auto start = std::chrono::steady_clock::now();
    for (int round = 0; round < roundCount; ++round) {
        std::this_thread::sleep_until(start + round * roundInterval);
        for (int i = 0; i < tasksPerRound; ++i)
            queue.post(succeed, options);
        while (!queue.isIdle())
            QCoreApplication::processEvents();
    }
    const int count = roundCount * tasksPerRound;
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    bench::report("on the queue's thread", count, "ns",
                  (bench::threadCpuSeconds() - thread) * 1e9 / count);
    bench::report("in the process", count, "ns", (bench::cpuSeconds() - process) * 1e9 / count);
    bench::report("tasks a second", count, "", count / took.count());
    bench::report("peak memory", count, "MB", bench::memoryBytes("VmHWM") / 1e6);
}

void runProgram(const QString &mode)
{
    TaskQueue queue;
    std::optional<Probe> probe;
    if (mode != u"bare") {
        probe.emplace(u"bench"_s);
        probe->add(&queue, u"video"_s);
    }
    if (mode == u"steerable")
        probe->allowControl();
    // The watcher closes the input once it has attached.
    std::getchar();
    if (mode != u"paint") {
        runLoad(queue, mode == u"stopped" ? 3 * rounds : rounds);
        return bench::runFor(500ms);
    }
    TaskOptions options;
    for (int i = 0; i < paintedTasks; ++i) {
        options.name = QString::number(steadyMicroseconds());
        queue.post(succeed, options);
        bench::runFor(1ms * (5 + i * 7 % 60));
    }
    bench::runFor(300ms);
}

/// Notes how old each task is when the table has painted its row.
struct PaintTimer : QObject
{
    bool eventFilter(QObject * /*viewport*/, QEvent *event) override
    {
        if (event->type() != QEvent::Paint)
            return false;
        // The frame is over when the event loop comes back.
        QTimer::singleShot(0, this, [this, rows = table->model()->rowCount()] {
            while (std::ssize(delays) < rows) {
                const qint64 born =
                    table->model()->index(int(delays.size()), 1).data().toLongLong();
                delays.push_back(double(steadyMicroseconds() - born) / 1000);
            }
        });
        return false;
    }

    QAbstractItemView *table = nullptr;
    std::vector<double> delays;
};

void watch(QProcess &program, const QString &mode)
{
    Attachment attachment;
    MonitorWidget monitor;
    History history;
    history.attach(&attachment);
    monitor.setHistory(&history);
    monitor.resize(1280, 720);
    monitor.show();
    PaintTimer timer;
    timer.table = monitor.findChild<QAbstractItemView *>(u"taskTable"_s);
    if (mode == u"paint")
        timer.table->viewport()->installEventFilter(&timer);
    qint64 missed = 0;
    QObject::connect(&history, &History::appended, [&missed](const Event &event) {
        if (const auto *gap = std::get_if<TasksMissed>(&event))
            missed += gap->total();
    });

    while (Programs::find().programs.isEmpty())
        bench::runFor(20ms);
    attachment.attach(Programs::find().programs.first());
    bench::runFor(300ms);
    program.closeWriteChannel();
    program.waitForBytesWritten(0);
    if (mode == u"stopped")
        program.waitForFinished(-1);
    while (attachment.isConnected())
        bench::runFor(100ms);

    if (mode == u"paint") {
        std::ranges::sort(timer.delays);
        bench::report("from event to paint, p95", std::ssize(timer.delays), "ms",
                      timer.delays.at(timer.delays.size() * 95 / 100));
    } else if (mode != u"stopped") {
        const qint64 count = qint64(rounds) * tasksPerRound;
        const qint64 arrived = history.record().counts().of(TaskState::Succeeded) - missed;
        bench::report("tasks that did not arrive", count, "", double(count - arrived));
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QString mode = QString::fromLocal8Bit(argc > 1 ? argv[1] : "watched");
    if (argc > 2) {
        const QCoreApplication application(argc, argv);
        runProgram(mode);
        return 0;
    }
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(folder.path()));
    QProcess program;
    program.setProcessChannelMode(QProcess::ForwardedChannels);
    program.start(QCoreApplication::applicationFilePath(), {mode, u"program"_s});
    if (mode == u"bare" || mode == u"unwatched")
        program.closeWriteChannel();
    else
        watch(program, mode);
    program.waitForFinished(-1);
    return 0;
}
