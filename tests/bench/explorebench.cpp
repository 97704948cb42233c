// Searches three tasks with time-outs and two retries each, as peers/explore.mjs does.
// Usage: explorebench queue|callbacks|futures [memory]

#include "measure.h"

#include <cuewatch/explore.h>
#include <cuewatch/taskqueue.h>

#include <QCoreApplication>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

constexpr int taskCount = 3;
constexpr int retries = 2;
qint64 calls = 0;
qint64 bodies = 0;

/// A task as it is written without the queue.
class PlainTask : public QObject
{
public:
    void start(cue::Trial &trial, bool usesFutures)
    {
        m_trial = &trial;
        m_usesFutures = usesFutures;
        m_timeout.setSingleShot(true);
        m_timeout.callOnTimeout(this, [this] { finish(m_attempt, false); });
        attempt();
    }

    bool hasEnded = false;

private:
    void attempt()
    {
        ++calls;
        m_timeout.start(1s);
        const auto done = [this, number = ++m_attempt](bool ok) { finish(number, ok); };
        if (m_usesFutures)
            m_trial->call(u"task"_s).then(
                this, [done](const QFuture<void> &answer) { done(!answer.isCanceled()); });
        else
            m_trial->call(u"task"_s, done);
    }
    void finish(int number, bool succeeded)
    {
        if (number != m_attempt || hasEnded)
            return;
        m_timeout.stop();
        hasEnded = succeeded || m_attempt > retries;
        if (!hasEnded)
            attempt();
    }

    cue::Trial *m_trial = nullptr;
    QTimer m_timeout;
    int m_attempt = 0;
    bool m_usesFutures = false;
};

void require(bool holds)
{
    if (!holds)
        throw std::logic_error("a task has not ended");
}

void withQueue(cue::Trial &trial)
{
    cue::TaskQueue queue;
    queue.setLimit(taskCount);
    const auto work = [&trial](const cue::Attempt &attempt) {
        ++calls;
        trial.call(u"task"_s, attempt);
    };
    for (int i = 0; i < taskCount; ++i)
        queue.post(work, {.timeout = 1s, .retry = {.count = retries}});
    trial.run([&] { require(queue.isIdle()); });
}

void withoutQueue(cue::Trial &trial, bool usesFutures)
{
    std::array<PlainTask, taskCount> tasks;
    for (PlainTask &task : tasks)
        task.start(trial, usesFutures);
    trial.run([&] { require(std::ranges::all_of(tasks, &PlainTask::hasEnded)); });
}

// Returns the number of different runs.
qint64 search(const QByteArray &style, int faults, qint64 maxRuns)
{
    const auto body = [&](cue::Trial &trial) {
        ++bodies;
        style == "queue" ? withQueue(trial) : withoutQueue(trial, style == "futures");
    };
    const cue::Exploration found = cue::detail::explore(
        body, {.faults = faults, .timeLimit = 10min, .maxRuns = maxRuns, .randomRuns = 0},
        {[] { return false; }});
    if (!found.passed())
        qFatal("%s", qPrintable(found.summary()));
    return found.runs();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QByteArray style = argc > 1 ? argv[1] : "queue";
    if (argc > 2) {
        for (const qint64 most : {5'000, 500'000}) {
            const qint64 runs = search(style, 9, most);
            bench::report("peak memory, " + style, runs, "MB", bench::memoryBytes("VmHWM") / 1e6);
        }
        return 0;
    }
    search(style, 3, 1'000'000);
    const double start = bench::cpuSeconds();
    qint64 runs = 0;
    while (runs < 20'000)
        runs += search(style, 3, 1'000'000);
    bench::report(style, runs, "us", (bench::cpuSeconds() - start) * 1e6 / double(runs));
    bench::report(style, runs, "calls", double(calls) / double(bodies));
}
