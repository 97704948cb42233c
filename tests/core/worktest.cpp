#include "queuefixture.h"

#include <cuewatch/blocking.h>
#include <cuewatch/queueextension.h>

#include <QLoggingCategory>
#include <QMetaProperty>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSignalSpy>

namespace {

/// Blocking calls that return when the test lets them, each with a new handle.
struct BlockingFixture : QueueFixture
{
    ~BlockingFixture() { mayReturn.release(100); }

    auto work(bool holdsSlot = true)
    {
        const auto open = [this] {
            const int handle = ++calls;
            entered.release();
            mayReturn.acquire();
            return handle;
        };
        const auto close = [this](int handle) {
            const QMutexLocker lock(&mutex);
            closed.append(handle);
        };
        pool.setMaxThreadCount(9);
        return blocking(open, close, {.pool = &pool, .holdsSlot = holdsSlot});
    }
    void startCalls(int count)
    {
        settle();
        entered.acquire(count);
    }
    /// Lets all calls return, and waits for their answers and their clean-up.
    void returnCalls(int count)
    {
        mayReturn.release(count);
        for (int i = 0; i < 2; ++i) {
            pool.waitForDone();
            QCoreApplication::processEvents();
        }
    }

    std::atomic<int> calls = 0;
    QSemaphore entered;
    QSemaphore mayReturn;
    QMutex mutex;
    QList<int> closed;
    QThreadPool pool;
};

template<typename Work>
constexpr bool isWork(Work /*work*/)
{
    return detail::WorkTraits<Work>::isValid;
}
static_assert(!isWork([](const AbortToken &) {}) && !isWork([] { return 1; }));
static_assert(isWork([](const auto &attempt) { attempt.succeed(); }));
static_assert(isWork([](const AbortToken &) { return QFuture<int>(); }));

} // namespace

// Work as Qt programs have it: with an owner, blocking, and with progress.
class WorkTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anOwnersTasksEndWithItAndNeverRunAgain()
    {
        QueueFixture f;
        QList<TaskSubmitted> submitted;
        connect(&f.queue, &TaskQueue::taskSubmitted, [&](const auto &e) { submitted.append(e); });
        auto owner = std::make_unique<QObject>();
        QList<Attempt> attempts;
        const auto work = [&](const Attempt &attempt) { attempts.append(attempt); };
        f.queue.post(owner.get(), work, {.name = u"a"_s});
        const Task<void> task = f.queue.submit(owner.get(), work, {.name = u"b"_s});
        int handled = 0;
        task.future().then(owner.get(), [&] { ++handled; }).onFailed(owner.get(), [&] {
            ++handled;
        });
        task.future().onFailed([&] { ++handled; });
        f.settle();
        owner.reset();
        QCOMPARE(f.logged(), u"0 a aborted, 0 a cancelled, 0 b cancelled"_s);
        QCOMPARE(messageOf(task.future()), u"cancelled"_s);

        for (const TaskSubmitted &event : QList(submitted))
            QVERIFY(!QueueExtension(f.queue).retry(event.task, event.recipe).isValid());
        const Task<void> copy = f.queue.retry(task);
        f.clock.runToEnd();
        QCOMPARE(messageOf(copy.future()), u"cancelled"_s);
        QCOMPARE(attempts.size(), 1);
        QCOMPARE(handled, 0);
    }

    void anOwnersSlotsDoNotHearOfItsOwnEnd()
    {
        QueueFixture f;
        auto owner = std::make_unique<QObject>();
        int heard = 0;
        connect(&f.queue, &TaskQueue::taskEnded, owner.get(), [&] { ++heard; });
        connect(&f.queue, &TaskQueue::idle, owner.get(), [&] { ++heard; });
        const QSignalSpy others(&f.queue, &TaskQueue::taskEnded);
        f.queue.post(owner.get(), [](const Attempt &) {});
        owner.reset();
        QCOMPARE(heard, 0);
        QCOMPARE(others.size(), 1);
    }

    void aHandlerThatDeletesTheOwnerStopsTheOthers()
    {
        QueueFixture f;
        auto owner = std::make_unique<QObject>();
        const auto task = f.queue.submit(owner.get(), [] { return finishedFuture(1); });
        int handled = 0;
        for (int i = 0; i < 2; ++i) {
            task.future().then([&](int) {
                ++handled;
                owner.reset();
            });
        }
        f.settle();
        QCOMPARE(handled, 1);
    }

    void aResultWhoseOwnerGoesAsItArrivesIsCleanedUp()
    {
        BlockingFixture f;
        auto owner = std::make_unique<QObject>();
        connect(&f.queue, &TaskQueue::attemptEnded, [&] { owner.reset(); });
        const QFuture<int> future = f.queue.submit(owner.get(), f.work()).future();
        f.startCalls(1);
        f.returnCalls(1);
        QCOMPARE(f.closed, QList{1});
        QVERIFY(future.isCanceled());
    }

    void aNullOwnerIsLoud()
    {
        QueueFixture f;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"owner is null"_s));
        const auto task = f.queue.submit(nullptr, [] { return finishedFuture(1); });
        f.settle();
        QCOMPARE(messageOf(task.future()), u"cancelled"_s);
    }

    void aCopyHasTheSameOwner()
    {
        QueueFixture f;
        auto owner = std::make_unique<QObject>();
        const auto task = f.queue.submit(owner.get(), [] { return finishedFuture(1); });
        f.settle();
        const TaskId copy = f.queue.retry(task).id();
        owner.reset();
        QVERIFY(copy.isValid() && !f.queue.state(copy));
    }

    void anOwnersHandlersDoNotRunWhileItsQueueIsDestroyed()
    {
        QObject owner;
        auto queue = std::make_unique<TaskQueue>();
        const auto task = queue->submit(&owner, [](const Attempt &) {});
        bool handled = false;
        task.future().onFailed(&owner, [&] { handled = true; });
        queue.reset();
        QVERIFY(!handled);
        QCOMPARE(messageOf(task.future()), u"cancelled"_s);
    }

    void anOwnersHandlersHearOfAnOrdinaryCancellation()
    {
        QueueFixture f;
        QObject owner;
        const auto task = f.queue.submit(&owner, [](const Attempt &) {});
        bool handled = false;
        task.future().onFailed(&owner, [&] { handled = true; });
        f.queue.clear();
        QVERIFY(handled);
    }

    void blockingWorkKeepsItsSlotAndALateSuccessCounts()
    {
        BlockingFixture f;
        const auto task = f.queue.submit(f.work(), {.timeout = 1s, .retry = {.count = 5}});
        f.addTimed('b');
        f.startCalls(1);
        f.clock.advance(1min);
        QCOMPARE(f.starts.size(), 1);
        QCOMPARE(std::get<QueueChanged>(f.queue.snapshot()[0]).heldSlots, 1);
        f.returnCalls(1);
        QCOMPARE(task.future().result(), 1);
        QCOMPARE(f.startsToEnd(), u"@0 b@60000"_s);
        QVERIFY(f.closed.isEmpty());
    }

    void blockingWorkKeepsItsKeysAndItsGroupAfterItsTaskHasEnded()
    {
        BlockingFixture f;
        f.queue.setLimit(9);
        f.queue.setGroupLimit(1);
        const TaskId id = f.queue.post(f.work(), {.keys = {u"k"_s}, .group = u"g"_s});
        f.startCalls(1);
        f.queue.cancel(id);
        QVERIFY(f.queue.isKeyHeld(u"k"_s));
        f.addTimed('b', {.keys = {u"k"_s}});
        f.addTimed('c', {.group = u"g"_s});
        f.addTimed('d');
        f.clock.advance(1s);
        f.returnCalls(1);
        QCOMPARE(f.startsToEnd(), u"@0 d@0 b@1000 c@1000"_s);
        QCOMPARE(f.closed, QList{1});
    }

    void aRetryWaitsForItsOwnKeys()
    {
        BlockingFixture f;
        f.queue.setLimit(9);
        TaskId behind;
        connect(&f.queue, &TaskQueue::happened, [&](const Event &event) {
            if (const auto *blocked = std::get_if<TaskBlocked>(&event))
                behind = blocked->behind;
        });
        SlotHold hold;
        const TaskId id = f.queue.post([&](const Attempt &attempt) { hold = attempt.holdSlot(); },
                                       {.timeout = 1s, .retry = {.count = 1}, .keys = {u"k"_s}});
        f.clock.advance(5s);
        QVERIFY(behind == id);
        hold.reset();
        QCOMPARE(f.startsToEnd(), u"@0 @5000"_s);
        hold.reset();
    }

    void aSecondResultIsCleanedUpOnce()
    {
        BlockingFixture f;
        const auto task = f.queue.submit(f.work(false), {.timeout = 1s, .retry = {.count = 1}});
        f.startCalls(1);
        f.clock.advance(1s);
        f.startCalls(1);
        f.returnCalls(2);
        QCOMPARE(f.closed, QList{3 - task.future().result()});
    }

    void aResultThatNobodyAsksForIsCleanedUp()
    {
        BlockingFixture f;
        auto queue = std::make_unique<TaskQueue>(f.clock);
        queue->post(f.work());
        f.queue.setLimit(9);
        f.queue.post(f.work());
        auto kept = f.queue.submit(f.work());
        const auto cancelled = f.queue.submit(f.work()).future();
        f.startCalls(4);
        QFuture(cancelled).cancel();
        queue.reset();
        f.returnCalls(4);
        QCOMPARE(f.closed.size(), 3);
        kept = {};
        f.pool.waitForDone();
        std::ranges::sort(f.closed);
        QCOMPARE(f.closed, (QList{1, 2, 3, 4}));
    }

    void blockingWorkFailsByThrowingAndMayReturnAnything()
    {
        TaskQueue queue;
        const auto refused = queue.submit(blocking([] { throw Refusal(u"no"_s); }));
        const auto unique =
            queue.submit(blocking([](const AbortToken &) { return std::make_unique<int>(3); }));
        QTRY_VERIFY(queue.isIdle());
        QCOMPARE(errorOf(refused.future())->outcome(), Outcome::Refused);
        QCOMPARE(*unique.future().takeResult(), 3);
    }

    void progressReachesTheFutureAndStartsAgainWithARetry()
    {
        QueueFixture f;
        QPromise<int> promise;
        const auto work = [&] {
            promise = {};
            promise.start();
            promise.setProgressRange(0, 200);
            return promise.future();
        };
        const auto task = f.queue.submit(work, {.timeout = 1s, .retry = {.count = 1}});
        const QFuture<int> future = task.future();
        QSignalSpy spy(&f.queue, &TaskQueue::taskProgressed);
        f.settle();
        promise.setProgressValueAndText(150, u"reading"_s);
        QTRY_COMPARE(future.progressValue(), 150);
        QCOMPARE(future.progressMaximum(), 200);
        QCOMPARE(task.future().progressText(), u"reading"_s);
        QCOMPARE(spy.last().first().value<TaskProgressed>().value, 150);

        f.clock.advance(1s);
        promise.setProgressValue(20);
        QTRY_COMPARE(future.progressValue(), 20);
        promise.setProgressValue(200);
        promise.addResult(1);
        promise.finish();
        QCOMPARE(future.progressValue(), 200);
    }

    void workWithoutProgressReportsNone()
    {
        QueueFixture f;
        QPromise<int> promise;
        promise.start();
        QSignalSpy spy(&f.queue, &TaskQueue::taskProgressed);
        f.queue.post([&] { return promise.future(); });
        f.settle();
        promise.addResult(1);
        promise.finish();
        QVERIFY(f.queue.isIdle() && spy.isEmpty());
    }

    void anOptionCancelsTheWorksFutureWithoutALateAnswer()
    {
        QueueFixture f;
        QPromise<int> promise;
        promise.start();
        f.queue.post([&] { return promise.future(); },
                     {.timeout = 1s, .cancelsWork = true, .name = u"a"_s});
        f.clock.runToEnd();
        QVERIFY(promise.isCanceled());
        promise.finish();
        QCOMPARE(f.logged(), u"1000 a timeout, 1000 a failed"_s);
    }

    void everySettingCanBeReadBackAndSignalsItsChange()
    {
        Gate gate;
        TaskQueue queue;
        QSignalSpy spy(&queue, &TaskQueue::settingsChanged);
        for (int i = 0; i < 2; ++i) {
            queue.setLimit(3);
            queue.setPaused(true);
            queue.setGroupLimit(2);
            queue.setCapacity(50, Overflow::Reject);
            queue.setSupersede(true);
            queue.setMinGap(20ms);
            queue.setBreaker(4, 6s);
            queue.setGate(&gate);
        }
        QCOMPARE(spy.size(), 8);
        QStringList values;
        for (const char *name : {"limit", "paused", "groupLimit", "capacity", "overflow",
                                 "supersede", "minGapMs", "breakerFailures", "breakerCoolDownMs"})
            values.append(queue.property(name).toString());
        QCOMPARE(values.join(u' '), u"3 true 2 50 Reject true 20 4 6000"_s);
        QCOMPARE(queue.property("gate").value<Gate *>(), &gate);
        QCOMPARE(gate.property("state").value<GateState>(), GateState::Closed);
        queue.setSeed(9);
        QCOMPARE(queue.seed(), 9U);
    }

    void countsArePropertiesAndEventsAreGadgets()
    {
        QueueFixture f;
        QStringList counts;
        connect(&f.queue, &TaskQueue::countsChanged, [&] {
            counts.append(f.queue.property("waitingCount").toString()
                          + f.queue.property("runningCount").toString());
        });
        QSignalSpy spy(&f.queue, &TaskQueue::taskEnded);
        f.addTimed('a');
        f.clock.runToEnd();
        QCOMPARE(counts.join(u' '), u"10 01 00"_s);
        const QVariant event = spy.first().first();
        const QMetaObject *type = event.metaType().metaObject();
        QCOMPARE(type->property(type->indexOfProperty("atMs")).readOnGadget(event.data()), 100.0);
    }

    void aLoggingRuleGivesOneLineForEachEvent()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        QLoggingCategory::setFilterRules(u"cuewatch.events.debug=true"_s);
        const auto reset = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        for (const auto &line :
             {uR"(TaskSubmitted atMs=0 task=1 name="a\\nb")"_s, u"AttemptStarted .* attempt=1$"_s,
              uR"(AttemptEnded .* outcome=Error error="busy"$)"_s, u"TaskEnded .* state=Failed"_s})
            QTest::ignoreMessage(QtDebugMsg, QRegularExpression(line));
        queue.post([](const Attempt &attempt) { attempt.fail(u"busy"_s); }, {.name = u"a\nb"_s});
        clock.runToEnd();
    }
};

CUEWATCH_TEST(WorkTest)
#include "worktest.moc"
