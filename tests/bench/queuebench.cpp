// What a task costs. Usage: queuebench post|submit|watcher burst|again|steady now|later, or memory.
// A burst is 100,000 tasks on a new queue, "again" the same on a queue that has had one before, and
// steady is rounds of 100. Work answers at once, or through a queued call.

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
    if (words.contains(u"memory")) {
        measureMemory();
        return 0;
    }
    const bool isPost = words.contains(u"post");
    const bool isWatcher = words.contains(u"watcher");
    const int roundSize = words.contains(u"steady") ? 100 : 100'000;
    const int total = isPost ? 1'000'000 : 200'000;

    std::unique_ptr<cue::TaskQueue> queue;
    WatcherQueue peer;
    int submitted = 0;
    int done = 0;
    const auto work = [isLater] { return futureWork(isLater); };
    const auto callback = [isLater, &done](cue::Attempt attempt) {
        answer(isLater, [attempt = std::move(attempt), &done] {
            attempt.succeed();
            ++done;
        });
    };
    const auto count = [&done](int one) { done += one; };
    const std::function<void()> round = [&, isBurst = words.contains(u"burst")] {
        if (submitted == total)
            return QCoreApplication::quit();
        if (!queue || isBurst) {
            queue = std::make_unique<cue::TaskQueue>();
            queue->setLimit(slotCount);
            QObject::connect(queue.get(), &cue::TaskQueue::idle, round);
        }
        for (const int end = submitted + roundSize; submitted < end; ++submitted) {
            if (isPost)
                queue->post(callback, policy);
            else if (isWatcher)
                peer.submit(work).then(count);
            else
                queue->submit(work, policy).future().then(count);
        }
    };
    peer.onIdle = round;

    const auto pass = [&] {
        const double start = bench::cpuSeconds();
        submitted = done = 0;
        round();
        QCoreApplication::exec();
        return (bench::cpuSeconds() - start) * 1e9 / total;
    };
    // Like the peers, it is timed on its second pass.
    pass();
    bench::report(words.join(u' ').toUtf8(), total, "ns", pass());
    return done == total ? 0 : 1;
}
