#include "randomrun.h"
#include "testregistry.h"

using namespace cue;
using namespace cue::test;

class WhyTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesWhatATaskWaitsFor()
    {
        VirtualClock clock;
        Gate gate(clock);
        TaskQueue queue(clock);
        History history;
        QList<Attempt> calls;
        const auto hold = [&](const Attempt &attempt) { calls << attempt; };
        const auto why = [&](TaskId id) {
            clock.advance(0ms);
            return Wording::why(history.record(), *history.record().find(id), history.now());
        };
        gate.setInit(hold);
        queue.setGate(&gate);
        history.attach(&queue);
        gate.open();
        const TaskOptions options{
            .timeout = 1s, .retry = {.count = 1, .backoff = 400ms}, .keys = {u"1"_s}};
        const TaskId first = queue.post(hold, options);
        const TaskId second = queue.post(hold, options);
        const TaskId third = queue.post(hold);
        QCOMPARE(why(first), u"waiting for init"_s);
        calls.last().refuse();
        QCOMPARE(why(first), u"init has failed"_s);
        queue.pause();
        gate.open();
        clock.advance(0ms);
        calls.last().succeed();
        QCOMPARE(why(first), u"the queue is paused"_s);

        queue.setMinGap(300ms);
        queue.setBreaker(2, 5s);
        queue.resume();
        QCOMPARE(why(first), u"times out in 1.0 s"_s);
        QCOMPARE(why(second), u"behind #1"_s);
        QCOMPARE(why(third), u"waiting for a slot"_s);
        calls.last().fail(u"busy"_s);
        clock.advance(110ms);
        QCOMPARE(why(first), u"next in 0.3 s, after: busy"_s);
        QCOMPARE(why(third), u"gap between starts, 0.2 s"_s);
        clock.advance(190ms);
        calls.last().fail();
        clock.advance(1s);
        QCOMPARE(why(first), u"breaker open for 4.0 s, after: busy"_s);
        clock.advance(10s);
        QCOMPARE(why(first), u"timed out"_s);
    }

    void namesGroupsDeadlinesAndAskedWaits()
    {
        VirtualClock clock;
        TaskQueue queue(clock);
        History history;
        history.attach(&queue);
        QList<Attempt> calls;
        const auto hold = [&](const Attempt &attempt) { calls << attempt; };
        const auto why = [&](TaskId id) {
            clock.advance(0ms);
            return Wording::why(history.record(), *history.record().find(id), history.now());
        };
        queue.setLimit(4);
        queue.setGroupLimit(1);
        queue.setBreaker(1, 5s);
        const TaskId first = queue.post(hold, {.retry = {.count = 1}, .group = u"nvr"_s});
        const TaskId second = queue.post(hold, {.deadline = 3s, .group = u"nvr"_s});
        QCOMPARE(why(second), u"waiting for a slot in nvr · deadline in 3.0 s"_s);
        calls.last().fail(u"busy"_s, 2s);
        clock.advance(1s);
        QCOMPARE(why(first), u"next in 1.0 s, as the error asked, after: busy"_s);
        QCOMPARE(why(second), u"breaker of nvr open for 4.0 s · deadline in 2.0 s"_s);
        clock.advance(4s);
        QCOMPARE(why(second), u"deadline exceeded"_s);
        QCOMPARE(why(queue.post(hold, {.group = u"nvr"_s})),
                 u"waiting for the breaker's trial in nvr"_s);

        const auto whyThen = [&](Time time) {
            const RunRecord past = history.record().rewound(time);
            return Wording::why(past, *past.find(second), time);
        };
        QCOMPARE(whyThen(1s), u"breaker of nvr open for 4.0 s · deadline in 2.0 s"_s);
        QCOMPARE(whyThen(4s), u"deadline exceeded"_s);
    }

    void namesProgressAndCallsThatHaveNotReturned()
    {
        History history;
        const auto why = [](const RunRecord &run, qint64 number) {
            return Wording::why(run, *run.find(TaskId(number)), run.endTime());
        };
        for (int number = 1; number <= 3; ++number)
            history.append(TaskSubmitted{{}, TaskId(number), optionsNamed({})});
        history.append(AttemptStarted{{}, TaskId(1), 1});
        for (int value = 0; value <= 1000; ++value)
            history.append(TaskProgressed{1ms * value, TaskId(1), value, 0, 4000, u"copying"_s});
        History copy;
        history.record().replay([&](const Event &event, double) {
            copy.append(event);
            return true;
        });
        QCOMPARE(why(copy.record(), 1), u"25 % · copying"_s);
        QCOMPARE(why(history.record().rewound(5ms), 1), QString());
        QCOMPARE(history.record().evictedEvents(), 0);

        history.append(TaskEnded{2s, TaskId(1), TaskState::Cancelled});
        history.append(QueueChanged{.at = 2s, .heldSlots = 1});
        history.append(TaskBlocked{2s, TaskId(2), TaskId(1)});
        const RunRecord &run = history.record();
        QVERIFY(!run.progress(*run.begin()));
        QCOMPARE(why(run, 2), u"behind a call of #1 that has not returned"_s);
        QCOMPARE(why(run, 3), u"waiting for a slot, while an earlier call has not returned"_s);
    }

    // If events told less than the queue knows, some task would wait with no reason.
    void aTaskAtRestAlwaysHasAReason()
    {
        for (quint64 seed = 1; seed <= 40; ++seed) {
            RandomRun run(seed);
            for (int step = 0; step < 60; ++step) {
                run.step();
                const RunRecord &record = run.history.record();
                for (const RecordedTask &task : record) {
                    const Why why = whyOf(record, task, run.clock.now());
                    QVERIFY2(why.kind != Why::Kind::Turn,
                             qPrintable(u"seed %1, task %2"_s.arg(seed).arg(task.id.number())));
                    QVERIFY(why.kind != Why::Kind::HeldKey);
                }
            }
        }
    }

    void wordsTimes()
    {
        QCOMPARE(Wording::duration(250us), u"250 µs"_s);
        QCOMPARE(Wording::duration(310ms), u"310 ms"_s);
        QCOMPARE(Wording::duration(1s), u"1.0 s"_s);
        QCOMPARE(Wording::duration(1750ms), u"1.75 s"_s);
        QCOMPARE(Wording::duration(125s), u"2 min 5 s"_s);
        QCOMPARE(Wording::moment(1020ms), u"1.020 s"_s);
        QCOMPARE(Wording::moment(1h + 2min + 3s, 0), u"1:02:03"_s);
    }
};

CUEWATCH_TEST(WhyTest)
#include "whytest.moc"
