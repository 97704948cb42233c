#include "scenariohelpers.h"

#include <cuewatch/sweep.h>

class SweepTest : public QObject
{
    Q_OBJECT

    static Sweep flakySweep(qint64 seeds)
    {
        return {.scenario = scenarioFrom("control.work.fail = 0.6\nexpect.failed = 0\n"
                                         "step = [{ do = 'work', repeat = 10, every_ms = 2000 }]"),
                .lastSeed = seeds};
    }

private Q_SLOTS:
    // 0.6^6 of the tasks fail, after (1 - 0.6^6) / 0.4 attempts on average.
    void resultsAgreeWithArithmetic()
    {
        const SweepResult result = flakySweep(5000).run().value(0);
        QCOMPARE(result.tasks, 50'000);
        const Rate rate = result.taskFailureRate();
        QVERIFY(rate.low < 0.046656 && 0.046656 < rate.high && rate.high - rate.low < 0.004);
        QVERIFY(std::abs(result.attemptsPerTask() - 2.38336) < 0.02);
        const Rate runs = result.runFailureRate();
        QVERIFY(runs.low < 0.37986 && 0.37986 < runs.high);
        QVERIFY(result.taskTimes.percentile(50) == 400ms);
        QVERIFY(result.taskTimes.percentile(99) == 1200ms);
    }

    void resultsDoNotDependOnTheThreads()
    {
        Sweep sweep = flakySweep(200);
        sweep.variations = {
            *Variation::parse(u"retries=1, 9"_s),
            *Variation::parse(u"control.work.latency_ms=5,{ min = 1, max = 900 }"_s)};
        QCOMPARE(sweep.problem(), QString());
        const auto summary = [&sweep](int jobs) {
            sweep.jobs = jobs;
            QStringList lines;
            for (const SweepResult &r : sweep.run()) {
                lines.append(r.values.join(u'|')
                             + QString::asprintf(" %lld %lld %a %lld", r.attempts,
                                                 r.firstFailedSeed.value_or(-1),
                                                 r.taskFailureRate().low,
                                                 qint64(r.runTimes.percentile(90)->count())));
            }
            return lines;
        };
        const QStringList alone = summary(1);
        QCOMPARE(summary(5), alone);
        QCOMPARE(alone.size(), 4);
        QVERIFY(alone[1].startsWith(u"1|{ min = 1, max = 900 } "));
    }

    void theFirstFailedSeedFailsAlone()
    {
        Sweep sweep = flakySweep(100);
        sweep.variations = {{u"queue.retries"_s, {u"9"_s}}};
        const SweepResult result = sweep.run().value(0);
        QVERIFY(result.firstFailedSeed > 1);
        for (qint64 seed = 1; seed <= *result.firstFailedSeed; ++seed) {
            const RunOptions options{.session = {seed, sweep.settingsFor(result.values)}};
            QCOMPARE(runScenario(sweep.scenario, options).problems.isEmpty(),
                     seed < *result.firstFailedSeed);
        }
    }

    void tasksThatFailTogetherWidenTheInterval()
    {
        SweepResult result;
        for (qint64 seed = 0; seed < 100; ++seed) {
            const qint64 failed = seed % 2 * 50;
            result.add({seed, {50 - failed, failed, 0, 0, 0, 0}});
        }
        QVERIFY(std::abs(result.taskFailureRate().low - 0.4038) < 0.001);
    }

    void itCanBeCancelledAndRefusesWhatIsWrong()
    {
        Sweep sweep = flakySweep(100'000'000);
        QVERIFY(sweep.run([](double) { return false; }).isEmpty());
        sweep.variations = {{u"queue.retrys"_s, {u"1"_s}}};
        QVERIFY(sweep.problem().contains(u"unknown key \"retrys\""));
        QVERIFY(
            flakySweep(std::numeric_limits<qint64>::max()).problem().contains(u"too many runs"));
    }
};

CUEWATCH_TEST(SweepTest)
#include "sweeptest.moc"
