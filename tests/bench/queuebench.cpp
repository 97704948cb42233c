// What a task costs. Usage: queuebench post|submit|watcher burst|steady now|later|clock, or memory,
// or floor later|clock. Work answers at once, through a queued call, or through a call from the
// queue's clock.

#include "measure.h"

#include <cuewatch/taskqueue.h>

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QTimer>

#include <deque>

using namespace std::chrono_literals;

namespace {

constexpr int slotCount = 16;
const cue::TaskOptions policy{.timeout = 1s, .retry = {.count = 5}};

template<typename Action>
void answer(bool isLater, Action action)
{
    if (isLater)
        QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(action),
                                  Qt::QueuedConnection);
    else
        action();
}

QFuture<int> futureWork(bool isLater)
{
    QPromise<int> promise;
    promise.start();
    QFuture<int> future = promise.future();
    answer(isLater, [promise = std::move(promise)]() mutable {
        promise.addResult(1);
        promise.finish();
    });
    return future;
}

/// The queue that a Qt programmer would write: a watcher and a timer for each task.
class WatcherQueue : public QObject
{
public:
    QFuture<int> submit(std::function<QFuture<int>()> work)
    {
        auto task = std::make_shared<Task>(Task{std::move(work)});
        task->promise.start();
        m_waiting.push_back(task);
        if (!std::exchange(m_isPumpPosted, true))
            QMetaObject::invokeMethod(
                this, [this] { pump(); }, Qt::QueuedConnection);
        return task->promise.future();
    }

    std::function<void()> onIdle;

private:
    struct Task
    {
        std::function<QFuture<int>()> work;
        QPromise<int> promise;
        int attempts = 0;
    };

    void pump()
    {
        m_isPumpPosted = false;
        for (; m_running < slotCount && !m_waiting.empty(); m_waiting.pop_front()) {
            const auto task = m_waiting.front();
            auto *watcher = new QFutureWatcher<int>(this);
            auto *timer = new QTimer(watcher);
            const auto end = [this, task, watcher, timer] {
                timer->stop();
                watcher->disconnect(this);
                watcher->deleteLater();
                finish(task, watcher->future());
            };
            connect(watcher, &QFutureWatcherBase::finished, this, end);
            connect(timer, &QTimer::timeout, this, end);
            ++m_running;
            timer->start(policy.timeout);
            watcher->setFuture(task->work());
        }
    }

    void finish(const std::shared_ptr<Task> &task, const QFuture<int> &attempt)
    {
        --m_running;
        if (attempt.isResultReadyAt(0)) {
            task->promise.addResult(attempt.result());
            task->promise.finish();
        } else if (task->attempts++ < policy.retry.count) {
            m_waiting.push_front(task);
        }
        pump();
        if (m_running == 0)
            onIdle();
    }

    std::deque<std::shared_ptr<Task>> m_waiting;
    int m_running = 0;
    bool m_isPumpPosted = false;
};

// Queued calls alone, as many to a turn of the event loop as there are slots.
void measureQueuedCalls()
{
    constexpr int total = 200'000;
    int left = total;
    const std::function<void()> call = [&] {
        if (--left >= slotCount)
            answer(true, [&call] { call(); });
        else if (left == 0)
            QCoreApplication::quit();
    };
    const double start = bench::cpuSeconds();
    for (int i = 0; i < slotCount; ++i)
        answer(true, [&call] { call(); });
    QCoreApplication::exec();
    bench::report("floor", total, "ns", (bench::cpuSeconds() - start) * 1e9 / total);
}

// The cheapest turns of the event loop, and for each slot the reading of the time that its time-out
// counts from.
void measureTurns()
{
    struct Turns : QObject
    {
        void timerEvent(QTimerEvent * /*event*/) override
        {
            for (int i = 0; i < slotCount; ++i, ++done)
                last = std::chrono::steady_clock::now();
            if (done >= 200'000)
                QCoreApplication::quit();
        }
        int done = 0;
        std::chrono::steady_clock::time_point last;
    } turns;
    const double start = bench::cpuSeconds();
    turns.startTimer(0);
    QCoreApplication::exec();
    bench::report("floor", turns.done, "ns", (bench::cpuSeconds() - start) * 1e9 / turns.done);
}

void measureMemory()
{
    constexpr int count = 1'000'000;
    cue::TaskQueue queue;
    const double before = bench::memoryBytes("VmRSS");
    for (int i = 0; i < count; ++i)
        queue.post([i](const cue::Attempt &a) { i < 0 ? a.fail() : a.succeed(); }, policy);
    bench::report("memory", count, "bytes", (bench::memoryBytes("VmRSS") - before) / count);
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1);
    const bool isLater = words.contains(u"later");
    const bool isClock = words.contains(u"clock");
    if (words.contains(u"memory") || words.contains(u"floor")) {
        (isLater ? measureQueuedCalls : isClock ? measureTurns : measureMemory)();
        return 0;
    }
    const bool isPost = words.contains(u"post");
    const bool isWatcher = words.contains(u"watcher");
    const int roundSize = words.contains(u"burst") ? 100'000 : 100;
    const int total = words.contains(u"burst") ? 100'000 : 200'000;

    cue::TaskQueue queue;
    queue.setLimit(slotCount);
    WatcherQueue peer;
    int submitted = 0;
    int done = 0;
    const auto work = [isLater] { return futureWork(isLater); };
    const auto count = [&done](int one) { done += one; };
    const auto round = [&] {
        if (submitted == total)
            return QCoreApplication::quit();
        for (const int end = submitted + roundSize; submitted < end; ++submitted) {
            if (isClock) {
                queue.post(
                    [clock = queue.clock(), &done](cue::Attempt attempt) {
                        clock->callAt({}, cue::Phase::Answer,
                                      [attempt = std::move(attempt), &done] {
                                          attempt.succeed();
                                          ++done;
                                      });
                    },
                    policy);
            } else if (isPost) {
                queue.post(
                    [isLater, &done](cue::Attempt attempt) {
                        answer(isLater, [attempt = std::move(attempt), &done] {
                            attempt.succeed();
                            ++done;
                        });
                    },
                    policy);
            } else if (isWatcher) {
                peer.submit(work).then(count);
            } else {
                queue.submit(work, policy).future().then(count);
            }
        }
    };
    peer.onIdle = round;
    QObject::connect(&queue, &cue::TaskQueue::idle, round);

    const double start = bench::cpuSeconds();
    round();
    QCoreApplication::exec();
    bench::report(words.join(u' ').toUtf8(), total, "ns",
                  (bench::cpuSeconds() - start) * 1e9 / total);
    return done == total ? 0 : 1;
}
