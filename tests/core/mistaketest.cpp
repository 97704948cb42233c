#include "queuefixture.h"

#include <cuewatch/queueextension.h>

#include <QRegularExpression>
#include <QThread>

namespace {

void expectWarning(const char *pattern)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QLatin1StringView(pattern)));
}

void onAnotherThread(const std::function<void()> &call)
{
    const std::unique_ptr<QThread> thread(QThread::create(call));
    thread->start();
    thread->wait();
}

} // namespace

// Ordinary mistakes with the library come out right, or loud.
class MistakeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(u"."_s)); }

    void callsFromAnotherThreadArePassedOnInOrder()
    {
        Gate gate;
        TaskQueue queue;
        queue.setGate(&gate);
        QThread *ranOn = nullptr;
        Task<int> task;
        QFuture<void> idle;
        for (const char *call : {"setLimit", "post", "post", "cancel", "open", "whenIdle"})
            expectWarning(QByteArray(call) + ".* was called from another thread");
        onAnotherThread([&] {
            queue.setLimit(3);
            queue.post([](const Attempt &) { QFAIL("It was cancelled."); });
            task = queue.submit([&] {
                ranOn = QThread::currentThread();
                return finishedFuture(7);
            });
            queue.cancel(TaskId(1));
            gate.open();
            idle = queue.whenIdle();
        });
        QTRY_VERIFY(idle.isFinished());
        QCOMPARE(task.future().result(), 7);
        QCOMPARE(ranOn, queue.thread());
        QCOMPARE(queue.limit(), 3);
    }

    void aTaskThatWasPassedOnSettlesIfTheQueueGoesFirst()
    {
        auto queue = std::make_unique<TaskQueue>();
        Task<int> task;
        expectWarning("another thread");
        onAnotherThread([&] { task = queue->submit([] { return finishedFuture(1); }); });
        queue.reset();
        QCOMPARE(messageOf(task.future()), u"cancelled"_s);
    }

    void readingFromAnotherThreadIsLoud()
    {
        TaskQueue queue;
        expectWarning("unfinishedCount.*data race");
        onAnotherThread([&] { QVERIFY(queue.isIdle()); });
    }

    void anIdOfAnotherQueueCommandsNothing()
    {
        QueueFixture f;
        QueueFixture other;
        const TaskId own = f.add('a');
        const TaskId foreign = other.add('b');
        QVERIFY(own == foreign);
        for (int i = 0; i < 4; ++i)
            expectWarning("belongs to another queue");
        QVERIFY(!f.queue.cancel(foreign));
        QVERIFY(!f.queue.jump(foreign));
        QVERIFY(!f.queue.state(foreign));
        QVERIFY(!QueueExtension(f.queue).retry(foreign, {}).isValid());
        QCOMPARE(f.queue.state(own), TaskState::Queued);
    }

    void anIdMadeFromANumberCommandsItsTask()
    {
        QueueFixture f;
        f.addTimed('a');
        f.addTimed('b');
        f.addTimed('c');
        QVERIFY(f.queue.cancel(TaskId(1)));
        QVERIFY(f.queue.jump(TaskId(3)));
        QVERIFY(!f.queue.cancel(TaskId(4)));
        QCOMPARE(f.startsToEnd(), u"c@0 b@100"_s);
    }

    void aDroppedAttemptIsAnErrorWithoutATimeOut()
    {
        QueueFixture f;
        int aborts = 0;
        const auto task =
            f.queue.submit([&](const Attempt &attempt) { attempt.onAbort([&] { ++aborts; }); },
                           {.retry = {.count = 1}, .name = u"a"_s});
        f.add('b');
        f.queue.post([](const Attempt &) {}, {.timeout = 1s, .name = u"c"_s});
        f.clock.advance(500ms);
        f.attempts.clear();
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"0 a error, 0 a error, 0 a failed, 500 b error, 500 b failed, "
                             "1500 c timeout, 1500 c failed"_s);
        QCOMPARE(messageOf(task.future()), u"the work dropped its attempt without an answer"_s);
        QCOMPARE(aborts, 2);
    }

    void anAttemptMayBeDroppedOnAnotherThread()
    {
        QueueFixture f;
        f.add('a');
        f.settle();
        onAnotherThread([&] { f.attempts.clear(); });
        QCoreApplication::processEvents();
        f.settle();
        QCOMPARE(f.logged(), u"0 a error, 0 a failed"_s);
    }

    void aTaskWhoseFutureWasCancelledStartsNoFurtherAttempt()
    {
        QueueFixture f;
        Attempt running;
        const auto work = [&](const Attempt &attempt) { running = attempt; };
        const auto first =
            f.queue.submit(work, {.retry = {.count = 5, .backoff = 1s}, .name = u"a"_s});
        const auto second = f.queue.submit(work, {.name = u"b"_s});
        f.settle();
        first.future().cancel();
        second.future().cancel();
        running.fail();
        QCOMPARE(f.startsToEnd(), u"a@0"_s);
        QCOMPARE(f.logged(), u"0 a error, 0 a cancelled, 0 b cancelled"_s);
    }

    void postFollowsAFutureThatItsWorkReturns()
    {
        QueueFixture f;
        f.queue.post([](const AbortToken &) { return finishedFuture(1); }, {.name = u"a"_s});
        f.queue.post([] { return QFuture<int>(); }, {.name = u"b"_s});
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"0 a ok, 0 a succeeded, 0 b error, 0 b failed"_s);
    }

    void everyHandlerOnATasksFutureRuns()
    {
        QueueFixture f;
        const Task<int> task = f.queue.submit([] { return finishedFuture(7); });
        int sum = 0;
        task.future().then([&](int value) { sum += value; });
        task.future().onFailed([] { return 0; });
        task.future().then([&](int value) { sum += value; });
        f.settle();
        task.future().then([&](int value) { sum += value; });
        QCOMPARE(sum, 21);
    }

    void aRecipeKeepsNoResult()
    {
        QueueFixture f;
        std::shared_ptr<Recipe> recipe;
        connect(&f.queue, &TaskQueue::taskSubmitted, [&](const auto &e) { recipe = e.recipe; });
        std::weak_ptr<int> image;
        const auto work = [&] {
            const auto made = std::make_shared<int>();
            image = made;
            return finishedFuture(made);
        };
        auto task = f.queue.submit(work);
        f.settle();
        QVERIFY(task.future().result() && !image.expired());
        const TaskId id = std::exchange(task, {}).id();
        QVERIFY(image.expired());
        QVERIFY(QueueExtension(f.queue).retry(id, recipe).isValid());
        f.settle();
        QCOMPARE(f.starts.size(), 2);
        QVERIFY(image.expired());
    }

    void tasksThatWaitLongAtAGateThatNobodyOpenedAreLoud()
    {
        QueueFixture f;
        Gate gate(f.clock);
        f.queue.setGate(&gate);
        f.clock.advance(1h);
        f.add('a');
        f.clock.advance(4999ms);
        expectWarning("gate that nobody has opened");
        f.clock.advance(1h);
        f.add('b');
        QVERIFY(!f.clock.nextDue());
    }

    void aGateOnAnotherKindOfClockIsLoud()
    {
        Gate real;
        QueueFixture f;
        expectWarning("different clocks");
        f.queue.setGate(&real);
    }

    void aQueueGivesAGatesTimesOnItsOwnClock()
    {
        VirtualClock older;
        older.advance(1h);
        Gate gate(older);
        gate.setInit([](const Attempt &attempt) { attempt.fail(); });
        QueueFixture f;
        GateChanged heard;
        connect(&f.queue, &TaskQueue::happened, [&](const Event &event) {
            if (const auto *change = std::get_if<GateChanged>(&event))
                heard = *change;
        });
        expectWarning("different clocks");
        f.queue.setGate(&gate);
        gate.open();
        older.advance(0ms);
        QVERIFY(heard.retryAt == Time(3s));
        older.advance(1s);
        QVERIFY(std::get<GateChanged>(f.queue.snapshot()[1]).retryAt == Time(2s));
    }
};

CUEWATCH_TEST(MistakeTest)
#include "mistaketest.moc"
