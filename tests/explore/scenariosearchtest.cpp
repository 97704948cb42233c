#include "commandline.h"
#include "testregistry.h"

#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>
#include <cuewatch/scenariosearch.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class ScenarioSearchTest : public QObject
{
    Q_OBJECT

    static Scenario parsed(const QByteArray &text)
    {
        const ReadResult read = parseScenario(text);
        if (!read.scenario)
            qFatal("%s", qPrintable(read.error.toString()));
        return *read.scenario;
    }

    static constexpr auto playAndClose =
        "step = [{ do = 'play', camera = 'door' }, { at_ms = 1500, do = 'close', window = 1 }]\n";

private Q_SLOTS:
    void findsTheFewestFaults_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("kinds");
        QTest::addColumn<int>("faults"); // -1: it passes.
        const int any = SearchOptions().kinds.toInt();
        const QByteArray both = playAndClose;
        QTest::newRow("retries mend it") << both << any << -1;
        QTest::newRow("no retries") << both + "queue.retries = 0" << any << 1;
        QTest::newRow("one retry") << both + "queue.retries = 1" << any << 2;
        QTest::newRow("no time-out") << both + "queue.timeout_ms = 0" << int(FaultKind::Hang) << 1;
        QTest::newRow("only late") << both + "queue.timeout_ms = 0" << int(FaultKind::Late) << -1;
        QTest::newRow("init has one try")
            << "queue.init.retries = 0\nstep = [{ do = 'work', expect.state = 'succeeded' }]"_ba
            << any << 1;
        QTest::newRow("wrong already") << both + "expect.wall = { 1 = 'door' }" << any << 0;
        QTest::newRow("times and attempts are not checked")
            << "expect = { ended_ms = 200, repairs = 0, succeeded = 1, peak_running = 1 }\n"
               "step = [{ do = 'play', camera = 'door', expect = { attempts = 1, ended_ms = 200 } }]"_ba
            << any << -1;
        QTest::newRow("counts are checked")
            << "queue.retries = 1\nexpect.succeeded = 1\nstep = [{ do = 'work' }]"_ba << any << 2;
        QTest::newRow("a window that is meant to be wrong")
            << "step = [{ do = 'play', camera = 'door', answers = ['fail'], retries = 1, "
               "expect.state = 'failed' }]\ncontrol.play.answers = ['fail']"_ba
            << any << -1;
        QTest::newRow("a drop costs a repair that fails")
            << "control.play.answers = ['refuse']\n"
               "step = [{ do = 'play', camera = 'door', answers = ['ok'] }]"_ba
            << int(FaultKind::Drop) << 1;
        QTest::newRow("a late answer needs a repair that fails")
            << "control.close.answers = ['refuse']\nstep = [{ do = 'play', camera = 'door' }, "
               "{ at_ms = 1500, do = 'close', window = 1, answers = ['ok'] }]"_ba
            << int(FaultKind::Late) << 1;
    }
    void findsTheFewestFaults()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, kinds);
        QFETCH(int, faults);
        const ScenarioExploration found = exploreScenario(
            parsed(text), {.faults = 2, .kinds = FaultKinds::fromInt(kinds), .timeLimit = 10min});
        QCOMPARE(found.error, QString());
        QVERIFY2(found.faults.value_or(-1) == faults,
                 qPrintable((found.story + found.problems).join(u'\n')));
        QCOMPARE(found.limit, SearchResult::Limit::None);
        if (!found.failing)
            return;
        const auto saved =
            std::make_shared<Scenario>(parsed(formatScenario(*found.failing, {}).toUtf8()));
        const RunResult again = runScenario(saved);
        QCOMPARE(again.problems.size(), found.problems.size());
        QCOMPARE(again.outcome.wall, runScenario(found.failing).outcome.wall);
        QCOMPARE(again.warnings.filter(QRegularExpression(u"(fault|answer) .*nothing"_s)),
                 QStringList());
    }

    void scenarioThatCannotBeSearchedIsRefused_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const QByteArray both = playAndClose;
        QTest::newRow("no tasks") << "step = [{ do = 'pause' }]"_ba << u"no tasks"_s;
        QTest::newRow("by hand") << both + "control.by_hand = true" << u"by hand"_s;
        QTest::newRow("by hand later")
            << "step = [{ do = 'set', key = 'control.by_hand', to = true }, { do = 'work' }]"_ba
            << u"by hand"_s;
        QTest::newRow("by hand in a table")
            << "step = [{ do = 'set', key = 'control', to.by_hand = true }, { do = 'work' }]"_ba
            << u"by hand"_s;
        QTest::newRow("cut short")
            << "step = [{ do = 'work' }, { at_ms = 900, do = 'stop' }]"_ba << u"stop step"_s;
        QTest::newRow("real")
            << both + "control.backend = 'streams'\ncameras.door.url = 'rtsp://127.0.0.1/a'"
            << u"simulated"_s;
    }
    void scenarioThatCannotBeSearchedIsRefused()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        const ScenarioExploration found = exploreScenario(parsed(text));
        QVERIFY2(!found.passed() && found.error.contains(error), qPrintable(found.summary()));
    }

    void resultDoesNotDependOnThreads()
    {
        const Scenario scenario = parsed(playAndClose + "queue.retries = 2"_ba);
        for (const qint64 maxRuns : {1, 50, 1'000'000}) {
            const SearchOptions options{.timeLimit = 10min, .maxRuns = maxRuns, .randomRuns = 5000};
            const ScenarioExploration alone = exploreScenario(scenario, options, 1);
            const ScenarioExploration together = exploreScenario(scenario, options, 5);
            QVERIFY2(alone.faults == 3, qPrintable(alone.summary()));
            QCOMPARE(together.summary(), alone.summary());
            QCOMPARE(together.story, alone.story);
        }
    }

    void canBeCancelled()
    {
        const ScenarioExploration found =
            exploreScenario(parsed(playAndClose + "queue.retries = 99"_ba),
                            {.faults = 30, .timeLimit = 10min}, 2, [](double) { return false; });
        QCOMPARE(found.limit, SearchResult::Limit::Cancelled);
    }

    void commandSavesWhatFailsUnderRun()
    {
        const QTemporaryDir directory;
        const QString path = directory.filePath(u"a.toml"_s);
        const QString out = directory.filePath(u"out.toml"_s);
        QCOMPARE(saveScenario(parsed(playAndClose + "queue.retries = 1"_ba), path), QString());

        const auto passed = test::runCommandLine({u"explore"_s, path, u"--faults"_s, u"1"_s});
        QCOMPARE(passed.status, 0);
        QVERIFY2(passed.out.contains("with up to 1 fault passed"), passed.out);

        const auto partial =
            test::runCommandLine({u"explore"_s, path, u"--faults=1"_s, u"--runs=2"_s});
        QVERIFY2(partial.out.contains("(not all runs were tried)"), partial.out);

        const auto failed =
            test::runCommandLine({u"explore"_s, path, u"--json"_s, u"--save"_s, out});
        QCOMPARE(failed.status, 1);
        const QJsonObject report = QJsonDocument::fromJson(failed.out).object();
        QCOMPARE(report[u"faults"].toInt(), 2);
        QVERIFY(report[u"runs"].toInt() > 1);
        const auto run = test::runCommandLine({u"run"_s, out, u"--json"_s});
        QCOMPARE(run.status, 1);
        QCOMPARE(QJsonDocument::fromJson(run.out)[u"problems"], report[u"problems"]);

        QCOMPARE(test::runCommandLine({u"explore"_s, path, u"--save"_s, path}).status, 2);
        QCOMPARE(test::runCommandLine({u"explore"_s, path, u"--faults"_s, u"x"_s}).status, 2);
    }
};

CUEWATCH_TEST(ScenarioSearchTest)
#include "scenariosearchtest.moc"
