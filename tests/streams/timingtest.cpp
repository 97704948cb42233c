#include "streamrig.h"

#include <timing.h>

namespace cue::test {

class TimingTest : public QObject
{
    Q_OBJECT

    static streams::Moment at(std::chrono::milliseconds time) { return streams::Moment(time); }

private Q_SLOTS:
    void scheduleKeepsTheStreamsTime()
    {
        streams::FrameSchedule schedule;
        QCOMPARE(schedule.next(at(10ms), 40ms), at(10ms));
        QCOMPARE(schedule.next(at(11ms), 40ms), at(50ms));
        // A little lateness is made up for, and a long hold-up is not.
        QCOMPARE(schedule.next(at(100ms), 40ms), at(90ms));
        QCOMPARE(schedule.next(at(5000ms), 40ms), at(5000ms));
        QCOMPARE(schedule.next(at(5001ms), 40ms), at(5040ms));
    }

    void backlogSkipsOnlyUnderLastingOverload()
    {
        streams::Backlog backlog;
        for (int frame = 0; frame < 1000; ++frame) {
            backlog.add(frame % 50 == 0 ? 500ms : 10ms, 40ms);
            QVERIFY(!backlog.isBehind());
        }
        int frames = 0;
        for (; !backlog.isBehind(); ++frames)
            backlog.add(60ms, 40ms);
        QCOMPARE(frames, 51);
        for (frames = 0; backlog.isBehind(); ++frames)
            backlog.add(0ms, 40ms);
        QCOMPARE(frames, 26);
    }

    void stallLimitFollowsTheStreamsPace()
    {
        streams::StallLimit limit(10s, 0s);
        QCOMPARE(limit.afterFrame(at(0s)), at(10s));
        QCOMPARE(limit.gapAfterStall(), 10s);
        QCOMPARE(limit.afterFrame(at(5s)), at(20s));
        for (auto time = 5040ms; time < 15s; time += 40ms)
            limit.afterFrame(at(time));
        QCOMPARE(limit.afterFrame(at(15s)), at(25s));
        QVERIFY(limit.gapAfterStall() < 1s);

        QCOMPARE(streams::StallLimit(10s, 10s).afterFrame(at(0s)), at(30s));
        QVERIFY(!streams::StallLimit(0s, 0s).afterFrame(at(0s)));
    }

    void rateFollowsAChange()
    {
        streams::RateMeter meter;
        for (auto time = 0ms; time < 1s; time += 40ms)
            QCOMPARE(meter.count(at(time)), 0.0);
        for (auto time = 1000ms; time < 2s; time += 100ms)
            QCOMPARE(meter.count(at(time)), 25.0);
        QCOMPARE(meter.count(at(2s)), 10.0);
    }
};

CUEWATCH_TEST(TimingTest)

} // namespace cue::test

#include "timingtest.moc"
