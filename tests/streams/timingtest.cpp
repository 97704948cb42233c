#include "streamrig.h"

#include <timing.h>

namespace cue::test {

class TimingTest : public QObject
{
    Q_OBJECT

    static streams::Moment at(std::chrono::milliseconds time) { return streams::Moment(time); }

private Q_SLOTS:
    void pacerKeepsTheStreamsTime()
    {
        streams::Pacer pacer;
        QCOMPARE(pacer.next(at(10ms), 40ms), at(10ms));
        QCOMPARE(pacer.next(at(11ms), 40ms), at(50ms));
        // A little lateness is made up for, and a long hold-up is not.
        QCOMPARE(pacer.next(at(100ms), 40ms), at(90ms));
        QCOMPARE(pacer.next(at(5000ms), 40ms), at(5000ms));
        QCOMPARE(pacer.next(at(5001ms), 40ms), at(5040ms));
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
