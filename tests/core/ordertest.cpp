#include "queuefixture.h"

#include <cuewatch/random.h>

// The order in which tasks start: rules 1, 2, 3, 9, 14 and 15.
class OrderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void higherPriorityThenSubmissionOrder()
    {
        QueueFixture f;
        f.addTimed('a');
        f.addTimed('b', {.priority = -1});
        f.addTimed('c', {.priority = 2});
        f.addTimed('d');
        f.addTimed('e', {.priority = 2});
        QCOMPARE(f.started(), QString());
        QCOMPARE(f.startsToEnd(), u"c@0 e@100 a@200 d@300 b@400"_s);
    }

    void keysKeepSubmissionOrderAndHoldNobodyElseUp()
    {
        QueueFixture f;
        f.queue.setLimit(3);
        f.addTimed('a', {.keys = {u"x"_s}});
        f.addTimed('b', {.priority = 9, .keys = {u"x"_s, u"y"_s, u"x"_s}});
        f.addTimed('c', {.keys = {u"y"_s}});
        f.addTimed('d');
        QVERIFY(f.queue.isKeyHeld(u"y"_s));
        QCOMPARE(f.startsToEnd(), u"a@0 d@0 b@100 c@200"_s);
        QVERIFY(!f.queue.isKeyHeld(u"y"_s));
    }

    void aTaskWaitsForEveryOneOfItsKeys()
    {
        QueueFixture f;
        f.queue.setLimit(3);
        f.addTimed('a', {.keys = {u"x"_s}});
        f.add('b', {.timeout = 500ms, .keys = {u"y"_s}});
        f.addTimed('c', {.keys = {u"x"_s, u"y"_s}});
        QCOMPARE(f.startsToEnd(), u"a@0 b@0 c@500"_s);
    }

    void loweringTheLimitAndPausingInterruptNothing()
    {
        QueueFixture f;
        f.queue.setLimit(2);
        for (const char name : {'a', 'b', 'c', 'd'})
            f.addTimed(name);
        f.clock.advanceTo(50ms);
        f.queue.setLimit(1);
        f.queue.pause();
        QCOMPARE(f.queue.runningCount(), 2);
        f.clock.advanceTo(500ms);
        QCOMPARE(f.logged(), u"100 a ok, 100 a succeeded, 100 b ok, 100 b succeeded"_s);
        f.queue.resume();
        QCOMPARE(f.startsToEnd(), u"a@0 b@0 c@500 d@600"_s);
    }

    void aJumpPassesEveryPriorityUntilALaterJump()
    {
        QueueFixture f;
        f.addTimed('a', {.priority = 5});
        const TaskId b = f.addTimed('b');
        const TaskId c = f.addTimed('c');
        QVERIFY(f.queue.jump(b));
        QVERIFY(f.queue.jump(c));
        f.addTimed('d', {.priority = 99});
        QCOMPARE(f.startsToEnd(), u"c@0 b@100 d@200 a@300"_s);
        QVERIFY(!f.queue.jump(b));
    }

    void aJumpDoesNotPassAKey()
    {
        QueueFixture f;
        f.addTimed('a');
        f.addTimed('b', {.keys = {u"x"_s}});
        f.addTimed('c');
        f.queue.jump(f.addTimed('d', {.keys = {u"x"_s}}));
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 d@200 c@300"_s);
    }

    void aRetryAtTheBackUndoesAJump()
    {
        QueueFixture f;
        f.addTimed('a');
        f.addTimed('b', {.priority = -1});
        f.queue.jump(f.addTimed('c', {.retry = {.count = 1, .position = RetryPosition::Back}},
                                Outcome::Error));
        QCOMPARE(f.startsToEnd(), u"c@0 a@100 c@200 b@300"_s);
    }

    // Enough jumps to one place to use up the labels between two tasks many times.
    void jumpsGiveTheOrderOfAPlainList()
    {
        QueueFixture f;
        Random random(5);
        QList<TaskId> line;
        QList<TaskId> ran;
        connect(&f.queue, &TaskQueue::attemptStarted, [&](const auto &e) { ran.append(e.task); });
        for (int i = 0; i < 500; ++i)
            line.append(f.addTimed('t'));
        const TaskId favourite = line[250];
        for (int i = 0; i < 5000; ++i) {
            const TaskId moved = line[random.between(0, 499)];
            const TaskId target = i % 4 == 0 ? line[random.between(0, 499)] : favourite;
            QCOMPARE(f.queue.jump(moved, target), moved != target);
            if (moved != target) {
                line.removeOne(moved);
                line.insert(line.indexOf(target), moved);
            }
        }
        f.clock.runToEnd();
        QVERIFY(ran == line);
    }

    void onlyAStartUsesUpTheGap()
    {
        QueueFixture f;
        f.queue.setLimit(9);
        f.queue.setMinGap(300ms);
        f.addTimed('a', {.retry = {.count = 1}}, Outcome::Error);
        const TaskId b = f.addTimed('b');
        f.addTimed('c');
        f.clock.advanceTo(599ms);
        f.queue.cancel(b);
        QCOMPARE(f.startsToEnd(), u"a@0 a@300 c@600"_s);
    }

    void theBreakerCoolsDownAndLetsOneTry()
    {
        QueueFixture f;
        f.queue.setLimit(2);
        f.queue.setBreaker(2, 1s);
        for (const char name : {'a', 'b', 'c'})
            f.addTimed(name, {}, Outcome::Error);
        for (const char name : {'d', 'e', 'f'})
            f.addTimed(name);
        QCOMPARE(f.startsToEnd(), u"a@0 b@0 c@1100 d@2200 e@2300 f@2300"_s);
    }

    void timeOutsOpenTheBreakerToo()
    {
        QueueFixture f;
        f.queue.setBreaker(2, 1s);
        f.add('a', {.timeout = 50ms, .retry = {.count = 2}});
        QCOMPARE(f.startsToEnd(), u"a@0 a@50 a@1100"_s);
    }

    void aSuccessBreaksTheRowOfFailures()
    {
        QueueFixture f;
        f.queue.setBreaker(2, 1s);
        f.addTimed('a', {}, Outcome::Error);
        f.addTimed('b');
        f.addTimed('c', {}, Outcome::Error);
        f.addTimed('d');
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 c@200 d@300"_s);
    }

    void aCancelledProbeMakesWayForAnother()
    {
        QueueFixture f;
        f.queue.setBreaker(1, 1s);
        f.addTimed('a', {}, Outcome::Error);
        const TaskId probe = f.add('b');
        f.addTimed('c');
        f.clock.advanceTo(2s);
        f.queue.cancel(probe);
        QCOMPARE(f.startsToEnd(), u"a@0 b@1100 c@2000"_s);
    }
};

CUEWATCH_TEST(OrderTest)
#include "ordertest.moc"
