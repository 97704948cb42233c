#include "randomscenario.h"
#include "scenariohelpers.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/sweep.h>
#include <cuewatch/virtualclock.h>

#include <QTemporaryDir>

#include <future>

namespace {

/// Does at random what a person can do in the window.
class RandomTester
{
public:
    RandomTester(Session &session, quint64 seed) : m_session(session), m_random(seed)
    {
        QObject::connect(&session.queue(), &TaskQueue::taskSubmitted,
                         [this](const TaskSubmitted &e) { m_tasks.append(e); });
    }

    Step nextStep()
    {
        Step step{.action = Action(m_random.between(0, int(Action::FailNext)))};
        const auto &held = m_session.control().heldCalls();
        if (!held.empty() && m_random.unit() < 0.6)
            step.action = Action::Answer;
        Command command{.value = int(m_random.between(1, 3))};
        if (step.action <= Action::PlayBatch)
            step.cameras = QStringList(pick(u"a|b|门口 \"1\""_s));
        if (step.action >= Action::Cancel && step.action <= Action::Jump) {
            command.task = anyTask();
            if (step.action == Action::Jump && m_random.unit() < 0.5)
                command.before = anyTask();
        } else if (step.action == Action::Answer && !held.empty()) {
            const HeldCall &call =
                std::next(held.begin(), m_random.between(0, std::ssize(held) - 1))->second;
            step = answerStep(call, Reply(m_random.between(0, 3)));
            return step;
        } else if (step.action == Action::Set) {
            const QString change =
                pick(u"control.by_hand=true|control.by_hand=true|control.by_hand|"
                     "queue.timeout_ms=400|queue.close.retries=1|queue.supersede=true|"
                     "control.layout=\"1x2\"|control.layout=\"3x3\"|queue.jitter=0.5|"
                     "cameras.a.play.answers|cameras.b.play.latency_ms=[1500, 0]"_s);
            command.key = change.section(u'=', 0, 0);
            if (change.contains(u'='))
                command.text = change.section(u'=', 1);
        }
        step.command = std::make_shared<const Command>(command);
        return step;
    }

private:
    QString pick(const QString &choices)
    {
        const QStringList all = choices.split(u'|');
        return all[m_random.between(0, all.size() - 1)];
    }

    TaskReference anyTask()
    {
        if (m_tasks.isEmpty())
            return {.number = 999};
        const TaskSubmitted &task = m_tasks[m_random.between(0, m_tasks.size() - 1)];
        m_session.introduce(task.task, task.recipe);
        return {.number = task.task.number()};
    }

    Session &m_session;
    Random m_random;
    QList<TaskSubmitted> m_tasks;
};

} // namespace

class ReplayTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aRunByHandReplaysToTheSameAttemptsAndTimes()
    {
        for (quint64 seed = 1; seed <= 600; ++seed) {
            Random random(seed, {1});
            VirtualClock clock;
            Session session(scenarioFrom(seed % 2 ? randomScenario(seed) : ""), clock,
                            {.isInteractive = true});
            RandomTester tester(session, seed);
            QByteArray live;
            traceInto(live, session.queue());
            session.start();
            for (qint64 left = random.between(1, 40); left > 0; --left) {
                clock.advance(std::max<qint64>(random.between(-3, 6), 0) * 100ms);
                std::vector<Step> steps{tester.nextStep()};
                if (random.unit() < 0.2)
                    steps.push_back(tester.nextStep());
                session.perform(std::move(steps));
            }
            clock.advance(random.between(0, 3) * 1700ms);

            const QByteArray text = formatScenario(session.toScenario(), {}).toUtf8();
            QVERIFY2(traceOf(scenarioFrom(text)) == live, QByteArray::number(seed).constData());
            QCOMPARE(runScenario(scenarioFrom(text)).problems, QStringList());
        }
    }

    void aSavedRunReadsWellAndExpectsWhatHappened()
    {
        VirtualClock clock;
        Session session(scenarioFrom("control.by_hand = true"), clock, {.isInteractive = true});
        session.start();
        const auto answerAfter = [&](Time wait) {
            clock.advance(wait);
            session.perform({answerStep(session.control().heldCalls().begin()->second, Reply::Ok)});
        };
        answerAfter(0ms);
        clock.advance(100ms);
        session.perform({{.action = Action::Play, .cameras = {u"door"_s}}});
        answerAfter(300ms);
        clock.runToEnd();
        const QString text = formatScenario(session.toScenario(), {});
        QVERIFY2(text.contains(uR"(
[[step]]
at_ms = 100
round = 1
do = "play"
camera = "door"
expect = { state = "succeeded", attempts = 1, started_ms = 100, ended_ms = 400 }

[[step]]
at_ms = 400
round = 1
do = "answer"
task_id = 1
attempt = 1
answer = "ok"
)"),
                 qUtf8Printable(text));
        QVERIFY(!text.contains(u"stop"));
    }

    void aRunOnASmallerLayoutStillSavesAFileThatOpens()
    {
        const auto scenario = scenarioFrom("step = [{ do = 'play', camera = 'a', window = 4 }]");
        Settings smaller;
        smaller.control.layout = Layout(1, 1);
        VirtualClock clock;
        Session session(scenario, clock, {.settings = smaller, .isInteractive = true});
        session.start();
        clock.runToEnd();
        const RunResult replay =
            runScenario(scenarioFrom(formatScenario(session.toScenario(), {}).toUtf8()));
        QVERIFY(replay.passed() && replay.outcome.failed == 1);
    }

    void aScenarioMakerKeepsTheRunAsItStood()
    {
        VirtualClock clock;
        Session session(scenarioFrom("step = [{ do = 'play', camera = 'a', repeat = 3 }]"), clock,
                        {.isInteractive = true});
        session.start();
        clock.advance(300ms);
        const QString then = formatScenario(session.toScenario(), {});
        const auto make = session.scenarioMaker();
        session.perform({{.action = Action::CloseBatch}});
        clock.runToEnd();
        QVERIFY(formatScenario(session.toScenario(), {}) != then);
        QCOMPARE(formatScenario(std::async(std::launch::async, make).get(), {}), then);
    }

    void stepsComeInOrderOfTimeAndOnceEachAroundALongClear()
    {
        const auto scenario =
            scenarioFrom("queue.paused = true\n"
                         "step = [{ at_ms = 9, do = 'work' }, { do = 'work', repeat = 5000 }, { "
                         "at_ms = 1, do = 'clear' },"
                         "{ at_ms = 1, do = 'work' }, { at_ms = 5, do = 'work', repeat = 2, "
                         "every_ms = 10 }, { at_ms = 7, do = 'work' }]");
        QByteArrayList submitted = traceOf(scenario).split('\n');
        submitted.removeIf([](const QByteArray &line) { return !line.endsWith("submitted"); });
        QCOMPARE(submitted.mid(5000).join(", "),
                 "1 #5001 submitted, 5 #5002 submitted, 7 #5003 submitted, "
                 "9 #5004 submitted, 15 #5005 submitted");
    }

    void aCopyOfTheJudgeOutlivesItsSession()
    {
        VirtualClock clock;
        auto session = std::make_unique<Session>(
            scenarioFrom("step = [{ do = 'play', camera = 'a' }]\nexpect.wall = { 1 = 'a' }"),
            clock);
        session->start();
        clock.runToEnd();
        Judge kept = session->judge();
        session->perform({{.action = Action::CloseBatch}});
        clock.runToEnd();
        session.reset();
        kept.conclude();
        QCOMPARE(kept.unmetCount(), 0);
    }

    void aCommandForSeveralTasksIsWrittenAsAStepForEach()
    {
        auto scenario = scenarioFrom("step = [{ do = 'work', repeat = 5 }]");
        const Command command{
            .task = {.number = 3}, .before = {.number = 1}, .furtherTasks = {5, 4}};
        scenario->steps.push_back(
            {.action = Action::Jump, .command = std::make_shared<const Command>(command)});
        const auto read = scenarioFrom(formatScenario(*scenario, {}).toUtf8());
        QCOMPARE(read->steps.size(), 4U);
        QCOMPARE(traceOf(read), traceOf(scenario));
        QVERIFY(traceOf(read).contains("200 #5 started"));

        scenario->steps[0].command = std::make_shared<const Command>();
        scenario->steps.push_back({.action = Action::Play, .cameras = {u"a"_s}});
        QCOMPARE(scenarioFrom(formatScenario(*scenario, {}).toUtf8())->steps.size(), 5U);
        scenario->steps.push_back({.action = Action::Play, .cameras = {u"b"_s}});
        scenario->expect = {.wall = WallContents{{1, u"a"_s}, {2, u"b"_s}}};
        QCOMPARE(Sweep{.scenario = scenario}.run().value(0).runsFailed, 0);
    }

    void aScenarioThatWouldNotOpenIsNotWritten()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"a.toml"_s);
        Scenario scenario{.steps = {{.action = Action::Play, .cameras = {u"a"_s}, .windows = {9}}}};
        QVERIFY(saveAndReadScenario(scenario, file).error.message.contains(u"window"));
        scenario.steps[0].windows = {4};
        QCOMPARE(saveAndReadScenario(scenario, file, [](double) { return false; }).error.message,
                 u"Cancelled"_s);
        QVERIFY(!QFile::exists(file));
        QVERIFY(saveAndReadScenario(scenario, file).scenario && readScenario(file).scenario);
    }

    void savingKeepsPasswordsOutAndFilesInReach()
    {
        VirtualClock clock;
        auto scenario = scenarioFrom("cameras.a.url = 'rtsp://me:s3cr%40t@camera.example/1'\n"
                                     "cameras.b.url = 'clips/b.mp4'");
        scenario->directory = u"/site/one"_s;
        Session session(scenario, clock, {.isInteractive = true});
        session.setCamera(u"c"_s, {u"rtsp://me@camera.example/2"_s, {}, u"s3cret"_s});
        const QString text = formatScenario(session.toScenario(), u"/site/two"_s);
        QVERIFY2(!text.contains(u"s3cr") && text.contains(u"rtsp://me@camera.example/2")
                     && text.contains(u"\"../one/clips/b.mp4\""),
                 qUtf8Printable(text));
    }
};

CUEWATCH_TEST(ReplayTest)
#include "replaytest.moc"
