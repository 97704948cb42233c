#include "scenariohelpers.h"

#include "scenario/keys.h"

#include <cuewatch/scenariotest.h>

#include <QDir>

class FilesTest : public QObject
{
    Q_OBJECT

    static QByteArray contentsOf(const QString &path)
    {
        QFile file(cue::test::sourcePath(path));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void scenarioPasses_data()
    {
        QTest::addColumn<QString>("file");
        const QDir directory(cue::test::sourcePath(u"tests/scenarios"_s));
        const QStringList files = directory.entryList({u"*.toml"_s});
        QVERIFY(files.size() >= 25);
        for (const QString &file : files)
            QTest::newRow(qUtf8Printable(file)) << directory.filePath(file);
    }
    void scenarioPasses()
    {
        QFETCH(QString, file);
        CUEWATCH_VERIFY_SCENARIO(file);
    }

    void builtInScenarioPasses_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : builtInScenarios())
            QTest::newRow(qUtf8Printable(name)) << name;
    }
    void builtInScenarioPasses()
    {
        QFETCH(QString, name);
        const auto scenario = openScenario(name).scenario;
        QVERIFY(scenario);
        const RunResult result = runScenario(
            scenario, {.session = {.createControl = builtInBackend(scenario->settings)}});
        QCOMPARE(result.problems + result.warnings, QStringList());
        QCOMPARE(result.verdict(),
                 scenario->steps.empty() ? Verdict::NothingExpected : Verdict::Passed);
    }

    void theSchemaIsInStepWithTheReader()
    {
        QVERIFY2(contentsOf(u"resources/scenario.schema.json"_s) == scenarioSchema(),
                 "Update it: cuewatch-cli schema > resources/scenario.schema.json");
    }

    void everyKeyOfAStepCanBeEditedAndSaved()
    {
        const auto check = []<typename T>(const format::Key &key, const T &usual) {
            QVERIFY2(*key.label, qPrintable(nameOf(key) + " needs a label"_L1));
            if constexpr (std::is_arithmetic_v<T>) {
                QVERIFY2(key.max <= double(std::numeric_limits<T>::max()),
                         qPrintable(nameOf(key) + " needs a range"_L1));
                // A zero is not saved unless it is required, and would then open as the default.
                QVERIFY2(usual == T() || key.min > 0 || key.isRequired,
                         qPrintable(nameOf(key) + " must be required"_L1));
            }
        };
        for (const Action &action : format::everyAction())
            std::visit([&](const auto &step) { format::forEachKey(step, check); }, action);
    }

    void everyKindOfExpectationCanFail()
    {
        const RunResult result = runScenario(scenarioFrom(R"(step = [
            { do = "play", camera = "door", expect = { state = "failed", reason = "x", attempts = 2 } },
            { do = "work", name = "w", repeat = 3, expect = { started_ms = 200, ended_ms = 400 } },
            { do = "work", answers = ["hang"], timeout_ms = 0 },
            { at_ms = 2000, do = "stop" },
            { at_ms = 3000, do = "work", expect = { attempts = 1 } }]
            expect = { succeeded = 1, peak_running = 2, idle_ms = [5], gate = "failed", wall = {} })"));
        QCOMPARE(
            result.problems.join(u'\n'),
            uR"(line 2: play door: State: "succeeded", expected "failed"; Reason: not set, expected "x"; Attempts: 1, expected 2
line 3: w#2: Started at, ms: 400, expected 200; Ended at, ms: 600, expected 400 (and 1 more)
line 6: work: the task was never submitted
Tasks that succeed: 4, expected 1
Tasks unfinished: 1, expected 0
Most running at once: 1, expected 2
Idle at, ms: [], expected [5]
Gate: "open", expected "failed"
Wall: { 1 = "door" }, expected {})"_s);
    }

    void anInitThatCanNeverSucceedAgainEndsTheRun()
    {
        for (const QByteArray backoff : {"0", "10"}) {
            const RunResult result =
                runScenario(scenarioFrom("queue.init.backoff_ms = " + backoff + R"(
                step = [{ at_ms = 1, do = "set", key = "control.init.fail", to = 1 },
                        { at_ms = 2, do = "disconnect" }])"));
            QVERIFY(result.problems.value(0).contains(u"attempts of init"));
        }
    }

    void aLongClearIsOverBeforeTheNextStep()
    {
        const RunResult result = runScenario(scenarioFrom(R"(step = [
            { do = "work", repeat = 5000, expect = { state = "cancelled", attempts = 0 } },
            { do = "clear" },
            { do = "work", expect = { started_ms = 0, state = "succeeded" } }])"));
        QCOMPARE(result.problems, QStringList());
    }

    void theNearestKeyWins()
    {
        const RunResult result = runScenario(scenarioFrom(R"(
            queue = { limit = 9, retries = 1, play.retries = 2 }
            control.play = { latency_ms = 10, fail = 1 }
            cameras.slow.play.latency_ms = 30
            step = [
              { do = "play", camera = "a", expect = { ended_ms = 30 } },
              { do = "play", camera = "slow", expect = { ended_ms = 90 } },
              { do = "play", camera = "slow", window = 3, retries = 0, latency_ms = 5, expect = { ended_ms = 5 } },
              { do = "play_batch", cameras = ["slow"], windows = [4], expect = { ended_ms = 20 } },
              { at_ms = 100, do = "fail_next", value = 1 },
              { at_ms = 100, do = "work", expect = { state = "succeeded", attempts = 2 } }])"));
        QCOMPARE(result.problems, QStringList());
    }
};

CUEWATCH_TEST(FilesTest)
#include "filestest.moc"
