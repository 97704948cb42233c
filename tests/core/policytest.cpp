#include "queuefixture.h"

#include <cuewatch/random.h>

// Deadlines, errors that name a wait, groups and the breaker's trials: rules 8, 15, 19 and 20.
class PolicyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDeadlineEndsATaskInEveryState()
    {
        QueueFixture f;
        f.add('a', {.timeout = 400ms, .retry = {.count = 9}, .deadline = 1s});
        f.add('b', {.deadline = 500ms});
        f.add('c', {.timeToLive = 600ms, .deadline = 600ms});
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"400 a timeout, 500 b failed, 600 c failed, 800 a timeout, "
                             "1000 a aborted, 1000 a failed"_s);
        QVERIFY(f.last('a').isAborted());
    }

    void aDeadlineCountsWhileARetryWaitsForASlot()
    {
        QueueFixture f;
        f.addTimed('a', {.retry = {.count = 1, .backoff = 100ms}, .deadline = 1s}, Outcome::Error);
        f.add('b');
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"100 a error, 1000 a failed"_s);
    }

    void touchingDoesNotMoveADeadline()
    {
        QueueFixture f;
        f.queue.pause();
        const TaskId id = f.add('a', {.timeToLive = 800ms, .deadline = 1s});
        f.clock.advance(700ms);
        f.queue.touch(id);
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"1000 a failed"_s);
    }

    void anAnswerAtTheDeadlineIsInTime()
    {
        QueueFixture f;
        f.addTimed('a', {.deadline = 100ms});
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"100 a ok, 100 a succeeded"_s);
    }

    void aBackoffThatWouldReachTheDeadlineFailsAtOnce()
    {
        QueueFixture f;
        f.queue.setLimit(2);
        const RetryPolicy retry{.count = 1, .backoff = 900ms};
        f.addTimed('a', {.retry = retry, .deadline = 1000ms}, Outcome::Error);
        f.addTimed('b', {.retry = retry, .deadline = 1001ms}, Outcome::Error);
        QCOMPARE(f.startsToEnd(), u"a@0 b@0 b@1000"_s);
        QCOMPARE(f.log[1], u"100 a failed"_s);
    }

    void aDeadlineHasAReasonOfItsOwn()
    {
        QueueFixture f;
        const auto hang = [](const Attempt &attempt) { attempt.leaveUnanswered(); };
        const Task<void> slow = f.queue.submit(hang, {.timeout = 1s});
        const Task<void> late = f.queue.submit(hang, {.deadline = 2s});
        f.clock.runToEnd();
        QVERIFY(!errorOf(slow.future())->isDeadlineExceeded());
        QVERIFY(errorOf(late.future())->isDeadlineExceeded());
        QCOMPARE(messageOf(late.future()), u"deadline exceeded"_s);
    }

    void aDeadlineLeavesARepairAlone()
    {
        QueueFixture f;
        f.addTimed('a', {.deadline = 10ms, .repair = true});
        f.clock.runToEnd();
        QCOMPARE(f.logged(), u"100 a ok, 100 a succeeded"_s);
    }

    void theLongerOfANamedWaitAndTheBackoffCounts()
    {
        QueueFixture f;
        f.queue.post(
            [](const Attempt &attempt) {
                if (attempt.number() == 1)
                    throw RetryLater(u"busy"_s, 60s);
                attempt.fail(u"busy"_s, 10ms);
            },
            {.retry = {.count = 2, .backoff = 100ms}, .name = u"a"_s});
        QCOMPARE(f.startsToEnd(), u"a@0 a@60000 a@60200"_s);
    }

    void aFullGroupHoldsUpNoOther()
    {
        QueueFixture f;
        f.queue.setLimit(9);
        f.queue.setGroupLimit(2);
        for (const char name : {'a', 'b', 'c'})
            f.addTimed(name, {.group = u"one"_s});
        f.addTimed('d', {.group = u"two"_s});
        for (const char name : {'x', 'y', 'z'})
            f.addTimed(name);
        QCOMPARE(f.startsToEnd(), u"a@0 b@0 d@0 x@0 y@0 z@0 c@100"_s);
    }

    void raisingTheGroupLimitStartsWhatWaited()
    {
        QueueFixture f;
        f.queue.setLimit(9);
        f.queue.setGroupLimit(1);
        QList<bool> full;
        connect(&f.queue, &TaskQueue::groupChanged, [&](const auto &e) { full.append(e.isFull); });
        f.add('a', {.group = u"one"_s});
        f.add('b', {.group = u"one"_s});
        f.clock.advance(1s);
        QVERIFY(std::get<GroupChanged>(f.queue.snapshot()[1]).isFull);
        f.queue.setGroupLimit(0);
        QCOMPARE(f.startsToEnd(), u"a@0 b@1000"_s);
        QCOMPARE(full, (QList{true, false}));
    }

    void eachGroupHasItsOwnBreaker()
    {
        QueueFixture f;
        f.queue.setBreaker(2, 5s);
        f.addTimed('a', {.group = u"dead"_s}, Outcome::Error);
        f.addTimed('b', {.group = u"well"_s});
        f.addTimed('c', {.group = u"dead"_s}, Outcome::Error);
        f.addTimed('d', {.group = u"dead"_s});
        f.addTimed('e', {.group = u"well"_s});
        f.addTimed('f');
        QCOMPARE(f.startsToEnd(), u"a@0 b@100 c@200 e@300 f@400 d@5300"_s);
    }

    void theTrialGoesToTheTaskWithTheFewestAttempts()
    {
        QueueFixture f;
        f.queue.setBreaker(2, 1s);
        f.addTimed('a', {.retry = {.count = 2}}, Outcome::Error);
        f.addTimed('b');
        f.addTimed('c');
        QCOMPARE(f.startsToEnd(), u"a@0 a@100 b@1200 a@1300 c@1400"_s);
    }

    void aTrialThatOutlastsACoolDownLetsAnotherTry()
    {
        QueueFixture f;
        f.queue.setLimit(9);
        f.queue.setBreaker(1, 1s);
        f.addTimed('a', {}, Outcome::Error);
        f.clock.advance(100ms);
        const TaskId first = f.add('b');
        f.add('c');
        f.add('d');
        f.add('e');
        f.clock.advanceTo(2500ms);
        f.queue.cancel(first);
        f.clock.advanceTo(3200ms);
        f.last('c').succeed();
        QCOMPARE(f.startsToEnd(), u"a@0 b@1100 c@2100 d@3100 e@3200"_s);
    }

    // Each start is held against the first task that a plain search finds.
    void groupsKeepTheOrderOfTheQueue()
    {
        constexpr int limit = 7;
        constexpr int groupLimit = 2;
        VirtualClock clock;
        TaskQueue queue(clock);
        queue.setLimit(limit);
        queue.setGroupLimit(groupLimit);
        Random random(1);
        std::map<std::pair<int, qint64>, int> waiting;
        std::map<int, int> running;
        int wrong = 0;
        for (qint64 number = 1; number <= 2000; ++number) {
            const auto group = int(random.between(0, 5));
            const auto priority = int(random.between(0, 2));
            waiting[{-priority, number}] = group;
            const auto work = [&, number, group, priority](const Attempt &attempt) {
                const auto first = std::ranges::find_if(waiting, [&](const auto &task) {
                    return task.second == 0 || running[task.second] < groupLimit;
                });
                wrong += first == waiting.end() || first->first.second != number;
                waiting.erase({-priority, number});
                ++running[group];
                clock.callAt(clock.now() + random.between(1, 30) * 1ms, Phase::Answer,
                             [&, attempt, group] {
                                 --running[group];
                                 attempt.succeed();
                             });
            };
            queue.post(work, {.priority = priority,
                              .group = group > 0 ? QString::number(group) : QString()});
            clock.advance(random.between(0, 4) * 1ms);
        }
        clock.runToEnd();
        QCOMPARE(wrong, 0);
        QVERIFY(waiting.empty());
    }
};

CUEWATCH_TEST(PolicyTest)
#include "policytest.moc"
