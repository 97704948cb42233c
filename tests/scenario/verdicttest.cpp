#include "scenariohelpers.h"

#include <cuewatch/scenariotest.h>
#include <cuewatch/virtualclock.h>

#include <QTemporaryFile>

namespace {

/// A control of a user's own. The camera "dead" fails, "mute" never answers, "slow" answers only
/// a repair, and all else works.
class OwnControl final : public VideoControl
{
public:
    void call(const Call &call, const Attempt &attempt) override
    {
        const QString camera = call.placements.value(0).camera;
        if (camera == u"dead")
            attempt.fail(u"no signal"_s);
        else if (camera == u"mute" || (camera == u"slow" && !call.repair))
            m_unanswered.append(attempt);
        else
            attempt.succeed();
    }
    void dropConnection() override { Q_EMIT connectionLost(); }

    static std::unique_ptr<VideoControl> create(const Settings &, const QString &)
    {
        return std::make_unique<OwnControl>();
    }

private:
    QList<Attempt> m_unanswered;
};

QByteArray playOf(const QByteArray &camera)
{
    return "\n[[step]]\ndo = 'play'\ncamera = '" + camera + "'\n";
}

} // namespace

class VerdictTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("verdict");
        QTest::addColumn<QString>("says");
    }
    static void addRow(const char *name, const QByteArray &text, Verdict verdict,
                       const char *says = "")
    {
        QTest::newRow(name) << text << int(verdict) << QString::fromUtf8(says);
    }
    static void verify(const RunResult &result)
    {
        QFETCH(int, verdict);
        QFETCH(QString, says);
        const QString problems = result.problems.join(u'\n');
        QVERIFY2(int(result.verdict()) == verdict && problems.contains(says),
                 qUtf8Printable(problems));
    }

private Q_SLOTS:
    void aSimulatedRunIsJudged_data()
    {
        using enum Verdict;
        addColumns();
        const QByteArray play = playOf("a");
        const QByteArray succeeds = "expect.state = 'succeeded'\n";
        // clang-format off
        addRow("no expectation", play + "fail = 1", NothingExpected);
        addRow("an empty one", "[expect]" + play + "expect = {}", NothingExpected);
        addRow("mistakes without a page", "expect.mistakes = 0" + play, NothingExpected);
        addRow("no step", "expect = { failed = 0, wall = {} }", NothingExpected);
        addRow("stopped before its task", "expect.failed = 0\n[[step]]\ndo = 'stop'" + play + "at_ms = 100", NothingExpected);
        addRow("no step, but a count", "expect.succeeded = 1", Failed);
        addRow("no step, but the gate", "expect.gate = 'open'", Passed);
        addRow("of a step", play + succeeds, Passed);
        addRow("of the run", "expect.unfinished = 0" + play, Passed);
        addRow("unfinished", play + "hang = 1\ntimeout_ms = 0", Failed, "Tasks unfinished: 1");
        addRow("url", "cameras.a.url = 'a.mp4'" + play + succeeds, Failed, "backend = \"streams\"");
        addRow("url, simulated on purpose", "control.backend = 'simulated'\ncameras.a.url = 'a.mp4'" + play + succeeds, Passed);
        addRow("streams without their control", "control.backend = 'streams'\ncameras.a.url = 'a.mp4'" + play + succeeds, Failed, "link Cuewatch::Streams");
        addRow("copies left", play + succeeds + "repeat = 9\nevery_ms = 1000\n[[step]]\ndo = 'stop'\nat_ms = 1500", Failed, "only 2 of its 9 copies");
        addRow("a chance before answers", "control.play.answers = ['ok']" + play + "fail = 1\nexpect.state = 'failed'", Passed);
        addRow("no chance before answers", "cameras.a.play.answers = ['fail']" + play + "fail = 0\n" + succeeds, Passed);
        addRow("answers before a chance", "control.play.fail = 1" + play + "answers = ['ok']\n" + succeeds, Passed);
        addRow("answers between chances", "control.play.fail = 1\ncameras.a.play.answers = ['fail']" + play + "hang = 0\n" + succeeds, Passed);
        addRow("a hang before an error", "control.play.fail = 0.9" + play + "hang = 1\nexpect.ended_ms = 6000", Passed);
        // clang-format on
    }
    void aSimulatedRunIsJudged()
    {
        QFETCH(QByteArray, text);
        verify(runScenario(scenarioFrom(text)));
    }

    void aRunOnARealControlIsJudged_data()
    {
        using enum Verdict;
        addColumns();
        const QByteArray dead = playOf("dead");
        const QByteArray waits = "name = 'p'\nbackoff_ms = 1000\n";
        const QByteArray cancel = "[[step]]\nat_ms = 500\ndo = 'cancel'\ntask = 'p'\n";
        const QByteArray close = "[[step]]\nat_ms = 500\ndo = 'close'\nwindow = 1\n";
        // clang-format off
        addRow("good", playOf("a"), NothingExpected);
        addRow("dead", dead + "repeat = 3", Failed, "play dead failed without an injected fault: no signal (and 2 more)");
        addRow("mute", playOf("mute"), Failed, "without an injected fault");
        addRow("no window", "control.layout = '1x1'" + playOf("a") + playOf("b"), Failed, "play b failed");
        addRow("dead behind a fault", dead + "answers = ['ok', 'fail']", Failed, "without an injected fault");
        addRow("another expectation", dead + "expect.attempts = 6", Failed, "without an injected fault");
        addRow("expected to succeed", dead + "expect.state = 'succeeded'", Failed, "; no signal");
        addRow("expected by its step", dead + "expect.state = 'failed'", Passed);
        addRow("expected by the run", "expect.failed = 1" + dead, Passed);
        addRow("dead and cancelled", "expect.failed = 0" + dead + waits + cancel, Failed, "never succeeded, and an attempt failed without an injected fault: no signal");
        addRow("mute and cancelled", playOf("mute") + waits + "timeout_ms = 100\n" + cancel, Failed, "never succeeded");
        addRow("dead and dropped", "queue.supersede = true" + dead + waits + close, Failed, "never succeeded");
        addRow("a cancel that its step expects", dead + waits + "expect.state = 'cancelled'\n" + cancel, Passed);
        addRow("a cancel that the run expects", "expect.cancelled = 1" + dead + waits + cancel, Passed);
        addRow("a drop that the run expects", "queue.supersede = true\nexpect.dropped = 1" + dead + waits + close, Passed);
        addRow("cancelled during its first call", playOf("mute") + waits + cancel, NothingExpected);
        addRow("cancelled after an injected error", playOf("mute") + "name = 'p'\nbackoff_ms = 0\nanswers = ['fail', 'ok']\n" + cancel, NothingExpected);
        addRow("mute until its deadline", playOf("mute") + "deadline_ms = 100", Failed, "deadline exceeded");
        addRow("injected error", playOf("a") + "fail = 1", NothingExpected);
        addRow("injected hang", playOf("a") + "hang = 1", NothingExpected);
        addRow("injected delay", playOf("a") + "retries = 0\nlatency_ms = 20000", NothingExpected);
        addRow("injected loss", playOf("slow") + "retries = 0\n[[step]]\nat_ms = 5\ndo = 'disconnect'", NothingExpected);
        // clang-format on
    }
    void aRunOnARealControlIsJudged()
    {
        QFETCH(QByteArray, text);
        VirtualClock clock;
        Session session(scenarioFrom(text), clock, {.createControl = OwnControl::create});
        session.start();
        clock.runToEnd();
        verify(resultOf(session));
    }

    void aSavedRunDoesNotExcuseARealFailure_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray dead = playOf("dead");
        QTest::newRow("failed") << dead + "retries = 0";
        QTest::newRow("against a count") << "expect.failed = 0" + dead + "retries = 0";
        QTest::newRow("unfinished") << dead + "backoff_ms = 5000";
        QTest::newRow("cancelled") << dead + "backoff_ms = 5000\n[[step]]\nat_ms = 9\ndo = 'clear'";
    }
    void aSavedRunDoesNotExcuseARealFailure()
    {
        QFETCH(QByteArray, text);
        const SessionOptions options{.isInteractive = true, .createControl = OwnControl::create};
        VirtualClock clock;
        Session session(scenarioFrom(text + playOf("a")), clock, options);
        session.start();
        clock.advance(1s);
        const auto saved = std::make_shared<Scenario>(session.toScenario());
        QVERIFY(!saved->steps.front().submission().expectsAnything());
        QVERIFY(!formatScenario(*saved, {}).contains(u"[expect]"));

        VirtualClock laterClock;
        Session replay(saved, laterClock, options);
        replay.start();
        laterClock.advance(1s);
        QVERIFY(resultOf(replay).problems.join(u'\n').contains(u"without an injected fault"));
    }

    void aRunWithoutStepsIsSavedWithoutExpectations()
    {
        VirtualClock clock;
        Session session(scenarioFrom("title = 't'"), clock, {.isInteractive = true});
        session.start();
        clock.runToEnd();
        QVERIFY(!formatScenario(session.toScenario(), {}).contains(u"expect"));
    }

    void aCameraThatStaysInTheWrongWindowIsNamed()
    {
        const QByteArray steps = R"(
            step = [
              { do = "play_batch", cameras = ["door", "yard", "till"] },
              { do = "close", window = 1, fail = 1 },
              { do = "play", camera = "gate", window = 2, fail = 1 }])";
        const RunResult result = runScenario(scenarioFrom("expect.failed = 2" + steps));
        QCOMPARE(result.verdict(), Verdict::Passed);
        QCOMPARE(result.warnings,
                 QStringList({u"window 1 still shows door, but should be empty"_s,
                              u"window 2 still shows yard, but should show gate"_s}));
        QCOMPARE(runScenario(scenarioFrom("expect.wall = {}" + steps)).warnings, QStringList());
    }

    void theClockFollowsTheControlAndNotTheFile()
    {
        const auto isReal = [](const QByteArray &text, const SessionOptions &session) {
            bool real = false;
            const RunResult result = runScenario(
                scenarioFrom(text + playOf("a") + "expect.state = 'succeeded'"),
                {session, [&real](TaskQueue &queue) { real = queue.clock()->isReal(); }});
            return result.verdict() == Verdict::Passed ? std::optional(real) : std::nullopt;
        };
        QVERIFY(isReal("", {.createControl = OwnControl::create}) == true);
        QVERIFY(
            isReal("control.backend = 'streams'\ncameras.a.url = 'a.mp4'", {.settings = Settings()})
            == false);
    }

    void theTestHelperPassesOnlyWhatWasChecked()
    {
        const auto problemsOf = [](const QByteArray &text) {
            QTemporaryFile file;
            const bool isWritten = file.open() && file.write(text) == text.size() && file.flush();
            return isWritten ? scenarioProblems(file.fileName()) : u"not written"_s;
        };
        QVERIFY(problemsOf(playOf("a")).contains(u"nothing was expected"));
        QCOMPARE(problemsOf(playOf("a") + "expect.attempts = 1"), QString());
#ifdef CUEWATCH_HAS_STREAMS
        QVERIFY(problemsOf("control.backend = 'streams'\ncameras.a.url = 'absent.mp4'" + playOf("a")
                           + "retries = 0")
                    .contains(u"without an injected fault"));
#endif
    }

    void whatReachedNothingIsNamed()
    {
        const RunResult result = runScenario(scenarioFrom(R"(
            control = { play = { fail = 0.5, latency_ms = 9 }, close.hang = 0.1, work.fail = 0.0 }
            cameras.dorr.play.fail = 1
            step = [
              { do = "play", name = "p", camera = "door", answers = ["ok"], hang = 0.5 },
              { do = "work", name = "w", fail = 1 },
              { do = "cancel", task = "w" },
              { do = "fail_next", camera = "yard", value = 2 },
              { do = "fail_next", camera = "yard", value = 1 },
              { at_ms = 50, do = "cancel", task = "p" },
              { at_ms = 50, do = "answer", answer = "ok" },
              { at_ms = 50, do = "clear" },
              { at_ms = 50, do = "resume" },
              { at_ms = 50, do = "init" },
              { at_ms = 50, do = "set", key = "control.init.fail", to = 1 },
              { at_ms = 60, do = "stop" },
              { at_ms = 70, do = "work" }])"));
        QCOMPARE(result.verdict(), Verdict::NothingExpected);
        QCOMPARE(result.warnings.join(u'\n'),
                 uR"(line 8: fail_next yard: 2 of its 2 failures reached no call
line 15: control.init.fail reached no call
control.play.fail reached no call
control.close.hang reached no call
cameras.dorr.play.fail reached no call
line 5: p: hang reached no call
line 6: w: fail reached no call
line 9: fail_next yard: 1 of its 1 failures reached no call
line 10: cancel p reached nothing
line 11: answer reached nothing
line 12: clear reached nothing
line 13: resume reached nothing
line 14: init reached nothing
line 17: work was never submitted)"_s);
    }
};

CUEWATCH_TEST(VerdictTest)
#include "verdicttest.moc"
