#include "scenariohelpers.h"

#include <cuewatch/runner.h>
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
        QCOMPARE(result.tasks.total, 50'000);
        const Rate rate = result.taskFailureRate();
        QVERIFY(rate.low < 0.046656 && 0.046656 < rate.high && rate.high - rate.low < 0.004);
        QVERIFY(std::abs(result.attemptsPerTask() - 2.38336) < 0.02);
        const Rate runs = result.runFailureRate();
        QVERIFY(runs.low < 0.37986 && 0.37986 < runs.high);
        QVERIFY(result.taskTimes.percentile(50) == 400ms);
        QVERIFY(result.taskTimes.percentile(99) == 1200ms);
    }

    // 0.6^3 of the tasks fail with two retries, and 0.6^6 with five.
    void namedSettingsAreHeldAgainstTheFirstOnTheSameSeeds()
    {
        Sweep sweep = flakySweep(300);
        for (const char *text : {"1 s, 5 retries:", "a: b: timeout_ms=3000，retries=2",
                                 "slower: timeout_ms=2000", "more: queue.work.retries=9"})
            sweep.compared.append(NamedSettings::parse(QString::fromUtf8(text)).value());
        QCOMPARE(sweep.problem(), QString());
        const QList<SweepResult> results = sweep.run();
        QVERIFY(!results[0].difference);
        QCOMPARE(results[1].values, QStringList(u"a: b"_s));
        const Difference fewer = results[1].difference.value();
        QCOMPARE(fewer.finding, Difference::Finding::Worse);
        QVERIFY(fewer.low < -0.169344 && -0.169344 < fewer.high && fewer.high - fewer.low < 0.03);
        QCOMPARE(results[2].difference.value().finding, Difference::Finding::Same);
        QCOMPARE(results[3].difference.value().finding, Difference::Finding::Better);
        const std::map<QString, QString> inherited{{u"queue.backoff_ms"_s, u"0"_s},
                                                   {u"queue.limit"_s, u"1"_s},
                                                   {u"queue.work.retries"_s, u"2"_s}};
        QVERIFY(sweep.inheritedBy(sweep.compared[1]) == inherited);

        sweep.lastSeed = 3;
        QCOMPARE(sweep.run()[1].difference.value().finding, Difference::Finding::TooFew);
        sweep.variations = {*Variation::parse(u"retries=1,2"_s)};
        QVERIFY(sweep.problem().contains(u"both varied and compared"));
        sweep.compared = {{u"a"_s}, {u"a"_s}};
        QVERIFY(sweep.problem().contains(u"a name of its own"));
        sweep.compared = {{u"a"_s}, {u"b"_s, {{u"queue.jitter"_s, u"0.5"_s}}}};
        QVERIFY(sweep.problem().contains(u"no effect"));
        QVERIFY(!NamedSettings::parse(u"retries=1"_s)
                && !NamedSettings::parse(u"a: retries=1,2"_s));
    }

    void equalSettingsAreCalledDifferentOneTimeInTwenty()
    {
        Random random(1);
        const auto draw = [&random](qint64 common) {
            const qint64 failed = common + random.between(0, 3);
            return RunResult{.outcome = {random.between(18, 22) - failed, failed, 0, 0, 0, 0}};
        };
        int alarms = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            SweepResult first;
            SweepResult second;
            for (int seed = 0; seed < 30; ++seed) {
                const qint64 luck = random.between(0, 10);
                const std::array runs{draw(luck), draw(luck)};
                first.add(runs[0]);
                second.add(runs[1]);
                second.paired.add(runs[1], runs[0]);
            }
            alarms += second.successOver(first).finding != Difference::Finding::Chance;
        }
        QVERIFY2(alarms > 65 && alarms < 135, QByteArray::number(alarms));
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

    void tasksThatAreDroppedDoNotCountAsSuccesses()
    {
        const Sweep sweep{.scenario = scenarioFrom("step = [{ do = 'work', repeat = 100 }]"),
                          .lastSeed = 5,
                          .variations = {*Variation::parse(u"ttl_ms=0,100"_s)}};
        const QList<SweepResult> results = sweep.run();
        QCOMPARE(results[0].taskSuccessRate().value, 1.0);
        QCOMPARE(results[1].taskSuccessRate().value, 0.01);
        QCOMPARE(results[1].tasksDropped.total, 99 * 5);
        QCOMPARE(results[1].verdict(), Verdict::NothingExpected);
    }

    void aVariationThatIsIneffectiveOrWrongIsRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("varied");
        QTest::addColumn<QString>("problem");
        const QByteArray play = "\n[[step]]\ndo = 'play'\ncamera = 'a'\n";
        const auto row = [](const char *name, const QByteArray &text, const char *varied,
                            const char *problem) {
            QTest::newRow(name) << text << QString::fromUtf8(varied) << QString::fromUtf8(problem);
        };
        // clang-format off
        row("kind", "queue.play.retries = 1" + play, "retries=0,9", "hidden by queue.play.retries");
        row("step", play + "retries = 1", "retries=0,9", "hidden by retries of the step on line 3");
        row("one step of two", play + "retries = 1" + play, "retries=0,9", "");
        row("another varied key", play, "retries=0,9|queue.play.retries=1,2", "hidden by queue.play.retries");
        row("camera", "cameras.a.play.fail = 0.1" + play, "control.play.fail=0,1", "hidden by cameras.a.play.fail");
        row("answers", "control.play.answers = ['ok']" + play, "control.play.fail=0,1", "hidden by control.play.answers");
        row("nearer than answers", "control.play.answers = ['ok']" + play, "cameras.a.play.fail=0,1", "");
        row("by hand", "control.by_hand = true" + play, "control.play.fail=0,1", "hidden by control.by_hand");
        row("misspelt camera", play, "cameras.b.play.fail=0,1", "no step makes a task");
        row("no such kind", play, "control.work.fail=0,1", "no step makes a task");
        row("close by window", play + "[[step]]\ndo = 'close_batch'", "cameras.a.close.fail=0,1", "");
        row("repairs", play + "retries = 1\n[[step]]\ndo = 'disconnect'", "retries=0,9", "");
        row("init", play, "control.init.fail=0,0.5|queue.init.jitter=0,1", "");
        row("switched off", play, "jitter=0,1", "queue.backoff_ms is 0");
        row("switched on", play, "jitter=0,1|backoff_ms=0,100", "");
        row("no groups", play, "group_limit=1,2", "no task has a group");
        row("groups", play, "group_limit=1,2|cameras.a.group=x,y|deadline_ms=0,50|control.play.retry_after_ms=0,9", "");
        row("no capacity", play, "overflow=reject,drop-oldest", "queue.capacity is 0");
        row("replaced at once", "[[step]]\ndo = 'limit'\nvalue = 2" + play, "limit=1,2", "step on line 2");
        row("replaced at once by a table", "[[step]]\ndo = 'set'\nkey = 'queue'\nto = { limit = 2 }" + play, "limit=1,2", "step on line 2");
        row("switched on by a table", play + "[[step]]\ndo = 'set'\nkey = 'queue'\nto = { backoff_ms = 100 }", "jitter=0,1", "");
        row("unset later", "queue.play.retries = 1\n[[step]]\ndo = 'set'\nkey = 'queue.play.retries'" + play, "retries=0,9", "");
        row("chances", "control.play.hang = 0.5" + play, "control.play.fail=0.5,0.6", "with control.play.fail = 0.6: \"fail\" and \"hang\"");
        row("layout", play + "window = 4", "control.layout=2x2,1x1", "window 4 is outside");
        row("attempts", play + "repeat = 1000\nfail = 1", "retries=1,1000000", "too many attempts");
        row("no task", "expect.failed = 0", "control.init.fail=0,1", "submits no task");
        row("stopped first", "[[step]]\ndo = 'stop'" + play, "retries=0,9", "submits no task");
        row("url", "cameras.a.url = 'a.mp4'" + play, "retries=0,9", "backend");
        // clang-format on
    }
    void aVariationThatIsIneffectiveOrWrongIsRefused()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, varied);
        QFETCH(QString, problem);
        Sweep sweep{scenarioFrom(text)};
        for (const QString &variation : varied.split(u'|'))
            sweep.variations.append(*Variation::parse(variation));
        const QString found = sweep.problem();
        QVERIFY2(found.contains(problem) && found.isEmpty() == problem.isEmpty(),
                 qUtf8Printable(found));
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
