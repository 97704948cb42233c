#include "queuefixture.h"

#include <cuewatch/realclock.h>

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QThread>
#include <QTimer>

#include <future>

/// Standard threads, because ThreadSanitizer cannot see how QThreadPool hands work over.
struct Workers
{
    void start(const std::function<void()> &work)
    {
        running.push_back(std::async(std::launch::async, work));
    }
    void waitForDone() { running.clear(); }

    std::vector<std::future<void>> running;
};

// What only an event loop or a second thread can show. Nothing here depends on how long it takes.
class RealTimeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void workAnswersFromOtherThreads()
    {
        Workers pool;
        TaskQueue queue;
        queue.setLimit(16);
        int succeeded = 0;
        connect(&queue, &TaskQueue::taskEnded, [&](const TaskEnded &e) {
            succeeded += e.state == TaskState::Succeeded && e.attempts == 2
                         && QThread::currentThread() == thread();
        });
        for (int i = 0; i < 300; ++i) {
            queue.post(
                [&](const Attempt &attempt) {
                    pool.start([attempt] {
                        attempt.onAbort([] {});
                        attempt.number() == 1 ? attempt.fail() : attempt.succeed();
                    });
                },
                {.retry = {.count = 1}});
        }
        QTRY_VERIFY_WITH_TIMEOUT(queue.isIdle(), 60'000);
        QCOMPARE(succeeded, 300);
    }

    void aQueueMayGoWhileThreadsAnswer()
    {
        Workers pool;
        for (int round = 0; round < 20; ++round) {
            VirtualClock clock;
            auto queue = std::make_unique<TaskQueue>(clock);
            queue->setLimit(20);
            for (int i = 0; i < 20; ++i)
                queue->post([&](const Attempt &a) { pool.start([a] { a.succeed(); }); });
            const QFuture<void> idle = queue->whenIdle();
            clock.advance(0ms);
            queue.reset();
            QVERIFY(idle.isFinished());
        }
        pool.waitForDone();
        QCoreApplication::processEvents();
    }

    void aTimeOutIsNeverEarly()
    {
        TaskQueue queue;
        Time started{};
        std::optional<Time> taken;
        connect(&queue, &TaskQueue::attemptStarted, [&](const auto &e) { started = e.at; });
        connect(&queue, &TaskQueue::attemptEnded, [&](const auto &e) { taken = e.at - started; });
        queue.post([](const Attempt &) {}, {.timeout = 30ms});
        QTRY_VERIFY(taken);
        QVERIFY(*taken >= 30ms);
    }

    void theEventLoopGetsATurnAmidEndlessWork()
    {
        TaskQueue queue;
        const TaskId endless = queue.post([](const Attempt &attempt) { attempt.fail(); },
                                          {.retry = {.count = RetryPolicy::unlimited}});
        QTimer::singleShot(1ms, &queue, [&] { queue.cancel(endless); });
        QTRY_VERIFY(queue.isIdle());
    }

    void callsThatAskForMoreCallsDoNotStarveTheEventLoop()
    {
        RealClock clock;
        bool hadATurn = false;
        const std::function<void()> again = [&] {
            if (!hadATurn)
                clock.callAt({}, Phase::Answer, again);
        };
        again();
        QTimer::singleShot(1ms, &clock, [&] { hadATurn = true; });
        QTRY_VERIFY(!clock.nextDue());
    }

    // As when a handler shows a modal dialog.
    void theQueueRunsOnInsideAHandlersEventLoop()
    {
        TaskQueue queue;
        QList<TaskState> ends;
        connect(&queue, &TaskQueue::taskEnded, [&](const TaskEnded &e) {
            ends.append(e.state);
            if (ends.size() > 1)
                return;
            QEventLoop loop;
            connect(&queue, &TaskQueue::idle, &loop, &QEventLoop::quit);
            queue.post([](const Attempt &) {}, {.timeout = 1ms});
            loop.exec();
        });
        queue.post([](const Attempt &attempt) { attempt.succeed(); });
        queue.post([](const Attempt &attempt) { attempt.succeed(); });
        QTRY_COMPARE(ends, (QList{TaskState::Succeeded, TaskState::Succeeded, TaskState::Failed}));
    }

    // A clock that is called on turn after turn is woken in another way than a quiet one.
    void aBusyClockRunsOnInsideNestedEventLoops()
    {
        RealClock clock;
        int calls = 0;
        int loopsLeft = 0;
        const std::function<void()> again = [&] {
            if (++calls < 50)
                clock.callAt({}, Phase::Answer, again);
            if (calls % 10 == 0)
                loopsLeft += QTest::qWaitFor([&] { return calls == 50; });
        };
        again();
        QTRY_COMPARE(loopsLeft, 5);
    }

    void aBusyClockLeavesNoTimerBehind()
    {
        RealClock clock;
        int calls = 0;
        const std::function<void()> again = [&] {
            if (++calls < 50)
                clock.callAt({}, Phase::Answer, again);
        };
        again();
        QTRY_COMPARE(calls, 50);
        QVERIFY(QAbstractEventDispatcher::instance()->registeredTimers(&clock).isEmpty());
    }

    void answersFromThreadsArriveInsideAHandlersEventLoop()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        queue.setLimit(2);
        bool sawTheOther = false;
        connect(&queue, &TaskQueue::taskEnded, [&] {
            if (!queue.isIdle())
                sawTheOther = QTest::qWaitFor([&] { return queue.isIdle(); });
        });
        Workers pool;
        for (int i = 0; i < 2; ++i)
            queue.post([&](const Attempt &a) { pool.start([a] { a.succeed(); }); });
        clock.advance(0ms);
        pool.waitForDone();
        QTRY_VERIFY(sawTheOther);
    }

    void aHandlerMayDeleteAQueueThatOwnsItsClock()
    {
        QPointer queue = new TaskQueue;
        connect(queue, &TaskQueue::attemptEnded, [&] { delete queue.data(); });
        queue->post([](const Attempt &) {}, {.timeout = 1ms});
        const auto waiting = queue->submit([] { return QFuture<void>(); });
        QTRY_VERIFY(!queue);
        QCOMPARE(messageOf(waiting.future()), u"cancelled"_s);
    }

    void aQueueCanBeMovedToAnotherThread()
    {
        QThread worker;
        auto *queue = new TaskQueue;
        connect(&worker, &QThread::finished, queue, &QObject::deleteLater);
        std::atomic<QThread *> ranOn = nullptr;
        queue->post([&](const Attempt &) { ranOn = QThread::currentThread(); }, {.timeout = 1ms});
        const QFuture<void> idle = queue->whenIdle();
        queue->moveToThread(&worker);
        worker.start();
        QTRY_VERIFY(idle.isFinished());
        worker.quit();
        worker.wait();
        QCOMPARE(ranOn.load(), &worker);
    }
};

CUEWATCH_TEST(RealTimeTest)
#include "realtimetest.moc"
