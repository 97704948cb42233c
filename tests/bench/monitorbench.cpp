// Measures the history and the monitor, the latter beside Qt's standard model and proxy. It prints
// one JSON object per line. Times are the process's CPU time.
//
//     monitorbench [window|attach|files|names|peer]... [SIZE]...

#include "measure.h"
#include "monitor/background.h"

#include <cuewatch/export.h>
#include <cuewatch/monitorwidget.h>
#include <cuewatch/playback.h>
#include <cuewatch/random.h>
#include <cuewatch/recorder.h>
#include <cuewatch/virtualclock.h>

#include <QApplication>

#include <QFile>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTableView>
#include <QTemporaryDir>

#include <ctime>

namespace {

using bench::report;
using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

// 100,000 changes a second, at 60 frames a second and 4.75 changes a task.
constexpr int tasksPerFrame = 351;
constexpr int cameraCount = 16;
constexpr QSize windowSize(900, 560);
enum Column { NumberColumn = 0, TaskColumn = 1, StateColumn = 3, TimelineColumn = 10 };

template<typename Work>
double cpuMs(Work work)
{
    const double start = bench::cpuSeconds();
    work();
    return 1000 * (bench::cpuSeconds() - start);
}

double quantile(std::vector<double> values, double share)
{
    std::sort(values.begin(), values.end());
    return values[size_t(share * double(values.size() - 1))];
}

void reportMemory(const char *name, int size)
{
    report(name, size, "MB", bench::memoryBytes("VmRSS") / 1e6);
}

/// A real queue in which one attempt in four fails.
struct Load
{
    explicit Load(int kinds = cameraCount) : options(kinds)
    {
        queue.setLimit(16);
        for (int i = 0; i < kinds; ++i) {
            options[i].kind = u"play"_s;
            options[i].subjects = {u"camera%1"_s.arg(i)};
            options[i].timeout = 1s;
            options[i].retry.count = 1;
        }
    }

    void run(int tasks, bool hasDistinctNames = false)
    {
        const auto work = [this](const Attempt &attempt) {
            static const QString error = u"device is busy"_s;
            if (random.next() % 4 == 0)
                attempt.fail(error);
            else
                attempt.succeed();
        };
        for (int i = 1; i <= tasks; ++i) {
            TaskOptions &chosen = options[random.next() % options.size()];
            if (hasDistinctNames)
                chosen.name = u"job %1"_s.arg(random.next() % 1'000'000'000);
            queue.post(work, chosen);
            if (i % 100 == 0 || i == tasks)
                clock.advance(4ms);
        }
    }

    VirtualClock clock;
    TaskQueue queue{clock};
    Random random{1};
    std::vector<TaskOptions> options;
};

struct Window : Load
{
    explicit Window(int size, bool hasDistinctNames = false)
    {
        monitor.setQueue(&queue);
        monitor.history()->setCapacity(size);
        monitor.resize(windowSize);
        monitor.show();
        fill(size, hasDistinctNames);
    }

    /// Adds tasks, and waits until the table has them.
    void fill(int size, bool hasDistinctNames = false)
    {
        run(size, hasDistinctNames);
        paint();
        backgroundPool()->waitForDone();
        paint();
    }

    void paint()
    {
        monitor.refresh();
        QCoreApplication::processEvents();
    }

    /// Prints the cost of \a change up to its painting, and the longest that the window stood
    /// still.
    template<typename Change>
    void measure(const QByteArray &name, int size, Change change)
    {
        double stall = 0;
        const auto onThisThread = [&stall](auto work) {
            timespec start{}, end{};
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
            work();
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
            const double spent =
                double(end.tv_sec - start.tv_sec) * 1e3 + double(end.tv_nsec - start.tv_nsec) / 1e6;
            stall = std::max(stall, spent);
            return spent;
        };
        const double total = cpuMs([&] {
            onThisThread([&] { change(), paint(); });
            // Work in slices keeps the turns of the event loop busy until it is done.
            for (int quietTurns = 0; quietTurns < 3;) {
                backgroundPool()->waitForDone();
                const bool isQuiet = onThisThread([] { QCoreApplication::processEvents(); }) < 1;
                quietTurns = isQuiet ? quietTurns + 1 : 0;
            }
        });
        report(name, size, "ms", total);
        report(name + " stall", size, "ms", stall);
    }

    void measureFrames(const QByteArray &name, int size)
    {
        fill(0);
        std::vector<double> frames;
        for (int frame = 0; frame < 300; ++frame) {
            run(tasksPerFrame);
            frames.push_back(cpuMs([this] { paint(); }));
        }
        report(name + " median", size, "ms", quantile(frames, 0.5));
        report(name + " p99", size, "ms", quantile(frames, 0.99));
    }

    MonitorWidget monitor;
    QTableView *table = monitor.findChild<QTableView *>(u"taskTable"_s);
};

void measureAttach(int size)
{
    const auto perTask = [size](auto attach) {
        std::vector<double> costs;
        for (int round = 0; round < 5; ++round) {
            Load load(1);
            MonitorWidget monitor;
            attach(monitor, load.queue);
            const auto succeed = [](const Attempt &attempt) { attempt.succeed(); };
            costs.push_back(1e6 / size * cpuMs([&] {
                                for (int i = 1; i <= size; ++i) {
                                    load.queue.post(succeed, load.options[0]);
                                    if (i % 100 == 0)
                                        load.clock.advance(1ms);
                                }
                            }));
        }
        return quantile(costs, 0.5);
    };
    const double bare = perTask([](MonitorWidget &, TaskQueue &) {});
    const double watched =
        perTask([](MonitorWidget &monitor, TaskQueue &queue) { monitor.setQueue(&queue); });
    report("task alone", size, "ns", bare);
    report("monitor adds to a task", size, "ns", watched - bare);
}

void measureFiles(int size)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"run"_s);
    Load bare;
    Load recorded;
    const double unrecorded = cpuMs([&] { bare.run(size); });
    report("record", size, "ms", cpuMs([&] {
                                     Recorder recorder;
                                     recorder.start(path, {}, &recorded.queue);
                                     recorded.run(size);
                                 }) - unrecorded);
    report("recording size", size, "MB", double(QFile(path).size()) / 1e6);

    Recording recording;
    report("reopen", size, "ms", cpuMs([&] { recording = loadRecording(path); }));
    const RunRecord &run = recording.record;
    if (run.size() != size)
        qFatal("The recording came back with %lld tasks", run.size());
    report("save", size, "ms", cpuMs([&] { saveRecording(path, run, {}); }));
    std::vector<TaskId> ids;
    for (const RecordedTask &task : run)
        ids.push_back(task.id);
    report("export csv", size, "ms", cpuMs([&] { exportCsv(path + u".csv"_s, run, ids); }));
    report("export trace", size, "ms", cpuMs([&] { exportTrace(path + u".json"_s, run); }));

    Playback playback;
    MonitorWidget monitor;
    playback.setRecord(run);
    monitor.setHistory(playback.history());
    monitor.resize(windowSize);
    monitor.show();
    std::vector<double> moves;
    for (int step = 1; step < 20; ++step) {
        moves.push_back(cpuMs([&] {
            playback.seek(run.endTime() * step / 20);
            backgroundPool()->waitForDone();
            QCoreApplication::processEvents();
        }));
    }
    report("slider median", size, "ms", quantile(moves, 0.5));
    report("slider worst", size, "ms", quantile(moves, 1));
}

void measureWindow(int size)
{
    Window window(size);
    MonitorWidget &monitor = window.monitor;
    const MonitorActions &actions = monitor.monitorActions();
    const auto sortBy = [&](Column column, Qt::SortOrder order = Qt::AscendingOrder) {
        return [&window, column, order] { window.table->sortByColumn(column, order); };
    };
    window.measure("filter by state", size, [&] { monitor.setFilterText(u"state:failed"_s); });
    window.measure("filter by text", size, [&] { monitor.setFilterText(u"camera1"_s); });
    monitor.setFilterText(u"-state:failed"_s);
    window.measureFrames("frame", size);
    reportMemory("window memory", size);
    actions.fitRun->trigger();
    window.measureFrames("frame zoomed out", size);
    monitor.setFilterText({});
    window.measure("sort by number", size, sortBy(NumberColumn, Qt::DescendingOrder));
    window.measure("sort by start", size, sortBy(TimelineColumn, Qt::DescendingOrder));
    window.measure("sort by state", size, sortBy(StateColumn));
    window.measure("sort by name", size, sortBy(TaskColumn));
    window.measureFrames("frame sorted by name", size);
    window.measure("select all", size, [&] { actions.selectAll->trigger(); });
    window.measureFrames("frame with all selected", size);
    sortBy(NumberColumn)();
    monitor.setFilterText(u"state:retried"_s);
    window.fill(0);
    actions.selectAll->trigger();
    window.measure("scatter a selection", size, [&] { monitor.setFilterText({}); });
    window.measureFrames("frame with a scattered selection", size);
    window.measure("copy", size, [&] { actions.selectAll->trigger(), actions.copy->trigger(); });
    window.measure("freeze", size, [&] { actions.freeze->trigger(); });
    actions.freeze->trigger();

    sortBy(NumberColumn)();
    window.queue.pause();
    window.run(size);
    window.measure("filter a backlog", size, [&] { monitor.setFilterText(u"state:queued"_s); });
    actions.selectAll->trigger();
    window.measure("cancel all selected", size, [&] { actions.cancel->trigger(); });
    if (!window.queue.isIdle())
        qFatal("Not every selected task was cancelled");
    monitor.setFilterText({});
    window.fill(0);
    actions.selectAll->trigger();
    window.measure("retry all selected", size, [&] { actions.retry->trigger(); });
    window.measure("clear", size, [&] { actions.clear->trigger(); });
    if (!window.queue.isIdle())
        qFatal("Not every waiting task was cleared");
}

void measureNames(int size)
{
    Window window(size, true);
    window.measure("filter distinct names", size, [&] { window.monitor.setFilterText(u"12"_s); });
    window.monitor.setFilterText({});
    window.fill(0);
    window.measure("sort distinct names", size,
                   [&] { window.table->sortByColumn(TaskColumn, Qt::AscendingOrder); });
    window.measure("lower the capacity", size, [&] { window.monitor.history()->setCapacity(100); });
    window.monitor.history()->setCapacity(size);
    window.fill(size, true);
    window.measure("forget the run", size, [&] { window.monitor.history()->clear(); });
}

/// The same rows and changes in the classes that Qt offers for the job.
void measurePeer(int size)
{
    QStandardItemModel model;
    Random random(1);
    int number = 0;
    const auto addRow = [&](const QString &state) {
        QList<QStandardItem *> row{new QStandardItem};
        row[0]->setData(++number, Qt::DisplayRole);
        for (const QString &text : {u"play camera%1"_s.arg(random.next() % cameraCount), QString(),
                                    state, u"1/2"_s, QString()})
            row.append(new QStandardItem(text));
        model.appendRow(row);
    };
    const auto ending = [&] { return random.next() % 16 == 0 ? u"Failed"_s : u"Succeeded"_s; };
    while (number < size)
        addRow(ending());
    QSortFilterProxyModel proxy;
    proxy.setSourceModel(&model);
    // A proxy that has yet to map its rows, and has no view, is at its quickest.
    const auto filter = [&](Column column, const QString &pattern) {
        return cpuMs([&] {
            proxy.setSourceModel(nullptr);
            proxy.setFilterKeyColumn(column);
            proxy.setFilterFixedString(pattern);
            proxy.setSourceModel(&model);
            proxy.rowCount();
        });
    };
    report("peer filter by state", size, "ms", filter(StateColumn, u"Failed"_s));
    report("peer filter by text", size, "ms", filter(TaskColumn, u"camera1"_s));
    filter(TaskColumn, {});
    report("peer sort by number", size, "ms",
           cpuMs([&] { proxy.sort(NumberColumn, Qt::DescendingOrder); }));
    report("peer sort by name", size, "ms", cpuMs([&] { proxy.sort(TaskColumn); }));
    proxy.sort(-1);

    // Running and Succeeded pass the filter, and Failed does not.
    filter(StateColumn, u"u"_s);
    QTableView view;
    view.setModel(&proxy);
    view.resize(windowSize);
    view.show();
    QCoreApplication::processEvents();
    std::vector<double> frames;
    frames.reserve(5);
    for (int frame = 0; frame < 5; ++frame) {
        frames.push_back(cpuMs([&] {
            const int first = model.rowCount();
            for (int i = 0; i < tasksPerFrame; ++i)
                addRow(u"Queued"_s);
            for (int row = first; row < model.rowCount(); ++row) {
                model.item(row, StateColumn)->setText(u"Running"_s);
                model.item(row, StateColumn)->setText(ending());
            }
            model.removeRows(0, tasksPerFrame);
            view.scrollToBottom();
            QCoreApplication::processEvents();
        }));
    }
    report("peer frame median", size, "ms", quantile(frames, 0.5));
    reportMemory("peer memory", size);
}

} // namespace

int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QList<int> sizes;
    QStringList wanted;
    for (const QString &argument : QApplication::arguments().mid(1)) {
        if (argument.toInt() > 0)
            sizes.append(argument.toInt());
        else
            wanted.append(argument);
    }
    // Memory that one part has freed may stay resident, so measure memory with a part alone.
    const QList<std::pair<QString, void (*)(int)>> parts{{u"window"_s, measureWindow},
                                                         {u"attach"_s, measureAttach},
                                                         {u"files"_s, measureFiles},
                                                         {u"names"_s, measureNames},
                                                         {u"peer"_s, measurePeer}};
    for (const auto &[name, measure] : parts) {
        for (const int size : sizes.isEmpty() ? QList{1000, 100'000, 1'000'000} : sizes) {
            if (wanted.isEmpty() || wanted.contains(name))
                measure(size);
        }
    }
}
