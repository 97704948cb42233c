#include "queuefixture.h"

#include <cuewatch/queueextension.h>

// How tasks leave other than by their work: rules 10 to 13, and 16.
class AdmissionTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cancelEndsATaskInAnyStateAndFreesItsSlotAndKeys()
    {
        QueueFixture f;
        const TaskId retrying =
            f.addTimed('a', {.retry = {.count = 1, .backoff = 1h}}, Outcome::Error);
        const TaskId running = f.add('b', {.keys = {u"x"_s}});
        const TaskId queued = f.add('c');
        f.add('d', {.keys = {u"x"_s}});
        f.clock.advanceTo(200ms);
        f.log.clear();
        for (const TaskId id : {retrying, queued, running})
            QVERIFY(f.queue.cancel(id));
        QVERIFY(!f.queue.cancel(running));
        QCOMPARE(f.logged(), u"200 a cancelled, 200 c cancelled, 200 b aborted, 200 b cancelled"_s);
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 d@200"_s);
    }

    void clearSparesWhatRuns()
    {
        QueueFixture f;
        f.addTimed('a', {.retry = {.count = 1, .backoff = 1h}}, Outcome::Error);
        const TaskId running = f.add('b');
        f.add('c');
        f.clock.advanceTo(200ms);
        f.queue.clear();
        QCOMPARE(f.queue.unfinishedCount(), 1);
        QVERIFY(f.queue.state(running) == TaskState::Running);
    }

    void anOldIdNeverReachesANewTask()
    {
        QueueFixture f;
        const TaskId old = f.add('a');
        f.queue.cancel(old);
        f.add('b');
        QVERIFY(!f.queue.cancel(old));
        QVERIFY(!f.queue.cancel({}));
        QCOMPARE(f.queue.unfinishedCount(), 1);
    }

    void retryByHandSkipsABackoffOrSubmitsALinkedCopy()
    {
        QueueFixture f;
        QList<TaskSubmitted> submitted;
        connect(&f.queue, &TaskQueue::taskSubmitted, [&](const auto &e) { submitted.append(e); });
        const TaskId id = f.addTimed('a', {.retry = {.count = 1, .backoff = 1h}}, Outcome::Error);
        QVERIFY(!f.queue.retry(id));
        f.clock.advanceTo(150ms);
        QVERIFY(f.queue.retry(id));
        f.clock.advanceTo(1s);
        const TaskId copy = QueueExtension(f.queue).retry(id, submitted[0].recipe);
        f.settle();
        QCOMPARE(f.started(), u"a@0 a@150 a@1000"_s);
        QVERIFY(submitted[1].task == copy && submitted[1].copyOf == id);
    }

    void theQueueKeepsNothingOfAnEndedTask()
    {
        QueueFixture f;
        auto captured = std::make_shared<int>();
        const std::weak_ptr watch = captured;
        Attempt kept;
        f.queue.post([&kept, captured = std::move(captured)](const Attempt &a) { kept = a; });
        f.add('b');
        f.settle();
        kept.succeed();
        QVERIFY(watch.expired());
    }

    void aQueuedTaskExpiresAlsoWhilePausedUnlessTouched()
    {
        QueueFixture f;
        f.add('r', {.timeToLive = 1s});
        f.settle();
        f.queue.pause();
        const TaskId a = f.add('a', {.timeToLive = 1s});
        f.add('b', {.timeToLive = 1s});
        f.add('c', {.timeToLive = 1s, .repair = true});
        f.clock.advanceTo(600ms);
        QVERIFY(f.queue.touch(a));
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"1000 b expired, 1600 a expired"_s);
    }

    void capacityCountsFreeSlotsAndDropsTheLeastRecent()
    {
        QueueFixture f;
        f.queue.setLimit(2);
        f.queue.setCapacity(1);
        const TaskId a = f.add('a');
        f.add('b');
        f.add('c');
        f.add('r', {.repair = true});
        f.queue.touch(a);
        QCOMPARE(f.logged(), QString());
        f.add('d');
        QCOMPARE(f.logged(), u"0 b overflow"_s);
    }

    void aRepairNeverMakesAQueueOverflow()
    {
        QueueFixture f;
        f.queue.setCapacity(1, Overflow::Reject);
        f.add('a');
        f.add('b');
        f.queue.pause();
        f.add('r', {.repair = true});
        QCOMPARE(f.queue.unfinishedCount(), 3);
    }

    void rejectDropsTheNewcomerAndAPausedQueueHasNoFreeSlots()
    {
        QueueFixture f;
        f.queue.setCapacity(1, Overflow::Reject);
        f.queue.pause();
        f.add('a');
        f.add('b');
        QCOMPARE(f.logged(), u"0 b overflow"_s);
    }

    void supersedeDropsOnlyTasksWhoseKeysAreAllCovered()
    {
        QueueFixture f;
        f.add('a', {.keys = {u"x"_s}});
        f.queue.setSupersede(true);
        f.queue.setCapacity(3);
        f.add('b', {.keys = {u"y"_s, u"z"_s}});
        f.add('c');
        f.add('d', {.keys = {u"y"_s}});
        f.add('e', {.keys = {u"x"_s, u"y"_s}});
        QCOMPARE(f.logged(), u"0 a superseded, 0 d superseded"_s);
    }

    void aRunningTaskIsSupersededInPlaceOfItsRetry()
    {
        QueueFixture f;
        f.queue.setSupersede(true);
        f.add('a', {.retry = {.count = 5}, .keys = {u"x"_s}});
        f.settle();
        f.queue.cancel(f.add('b', {.keys = {u"x"_s}}));
        f.last('a').fail();
        f.settle();
        f.add('c', {.keys = {u"x"_s}});
        f.last('a').fail();
        QCOMPARE(f.logged(), u"0 b cancelled, 0 a error, 0 a error, 0 a superseded"_s);
    }

    void idleComesEachTimeTheLastTaskEndsAndOnlyThen()
    {
        QueueFixture f;
        f.queue.clear();
        f.queue.pause();
        f.queue.resume();
        QVERIFY(f.queue.whenIdle().isFinished());
        f.addTimed('a', {.retry = {.count = 1, .backoff = 1s}}, Outcome::Error);
        const QFuture<void> idle = f.queue.whenIdle();
        f.clock.advanceTo(1199ms);
        QCOMPARE(f.idleCount, 0);
        QVERIFY(!idle.isFinished());
        f.clock.runToEnd();
        QCOMPARE(f.idleCount, 1);
        QVERIFY(idle.isFinished());
        f.queue.cancel(f.add('b'));
        QCOMPARE(f.idleCount, 2);
    }
};

CUEWATCH_TEST(AdmissionTest)
#include "admissiontest.moc"
