#include "randomscenario.h"
#include "scenariohelpers.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/virtualclock.h>

#include <QTemporaryDir>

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
        const auto &held = m_session.control().heldCalls();
        if (!held.empty() && m_random.unit() < 0.6) {
            const HeldCall &call =
                std::next(held.begin(), m_random.between(0, std::ssize(held) - 1))->second;
            return answerStep(call, Reply(m_random.between(0, 3)));
        }
        const QString camera = pick(u"a|b|门口 \"1\""_s);
        const int value = int(m_random.between(1, 3));
        const TaskReference task = anyTask();
        const TaskReference before = m_random.unit() < 0.5 ? anyTask() : TaskReference();
        const QString change =
            pick(u"control.by_hand=true|control.by_hand=true|control.by_hand|"
                 "queue.timeout_ms=400|queue.close.retries=1|queue.supersede=true|"
                 "control.layout=\"1x2\"|control.layout=\"3x3\"|queue.jitter=0.5|"
                 "control.init.latency_ms=700|control.init.fail=0.7|"
                 "cameras.a.play.answers|cameras.b.play.latency_ms=[1500, 0]"_s);
        const steps::Set set{change.section(u'=', 0, 0),
                             change.contains(u'=') ? std::optional(change.section(u'=', 1))
                                                   : std::nullopt};
        const std::vector<Action> actions{steps::Play{camera},
                                          steps::Close{camera},
                                          steps::PlayBatch{{camera}},
                                          steps::CloseBatch(),
                                          steps::Work(),
                                          steps::Cancel{task},
                                          steps::Retry{task},
                                          steps::Touch{task},
                                          steps::Jump{task, before},
                                          steps::Limit{value},
                                          steps::Pause(),
                                          steps::Resume(),
                                          steps::Clear(),
                                          steps::Disconnect(),
                                          steps::Init(),
                                          steps::Answer(),
                                          set,
                                          steps::FailNext{value}};
        return {actions[size_t(m_random.between(0, std::ssize(actions) - 1))]};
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

/// A trace with its times counted from its first line.
QByteArrayList sinceFirstTask(const QByteArray &trace)
{
    QByteArrayList lines = trace.split('\n');
    lines.removeLast();
    const auto timeOf = [](const QByteArray &line) { return line.left(line.indexOf(' ')).toInt(); };
    const int first = timeOf(lines.value(0));
    for (QByteArray &line : lines)
        line = QByteArray::number(timeOf(line) - first) + line.mid(line.indexOf(' '));
    return lines;
}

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
            Session session(scenarioFrom(seed % 2 ? randomScenario(seed) : "seed = 1"), clock,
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
            QVERIFY2(sinceFirstTask(traceOf(scenarioFrom(text))) == sinceFirstTask(live),
                     QByteArray::number(seed).constData());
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
        session.perform({{steps::Play{u"door"_s}}});
        answerAfter(300ms);
        clock.runToEnd();
        const QString text = formatScenario(session.toScenario(), {});
        QVERIFY2(text.contains(uR"(
[[step]]
at_ms = 0
round = 2
do = "play"
camera = "door"
expect = { state = "succeeded", attempts = 1, started_ms = 0, ended_ms = 300 }

[[step]]
at_ms = 300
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
        QVERIFY(replay.verdict() == Verdict::Passed && replay.outcome.failed == 1);
    }

    void theSetUpIsSavedAsSettingsAndTakesNoTime()
    {
        VirtualClock clock;
        Session session(scenarioFrom("control.init.latency_ms = 50"), clock,
                        {.isInteractive = true});
        session.start();
        for (const Action &action :
             std::vector<Action>{steps::Set{u"control.play.fail"_s, u"1.0"_s}, steps::Limit{3},
                                 steps::Play{u"door"_s}}) {
            clock.advance(20s);
            session.perform({{action}});
        }
        session.setCamera(u"new one"_s, {});
        clock.runToEnd();

        const auto saved = scenarioFrom(formatScenario(session.toScenario(), {}).toUtf8());
        QVERIFY(saved->settings.control.play.fail == 1.0 && saved->settings.queue.limit == 3);
        QVERIFY(saved->settings.cameras.contains(u"new one"_s));
        QCOMPARE(saved->steps.size(), 1U);
        QVERIFY(saved->steps[0].at == 50ms && saved->expect.ended == 1250ms);
        QCOMPARE(runScenario(saved).verdict(), Verdict::Passed);
    }

    void aRunThatIsSavedAmongTheCopiesOfAStepPasses()
    {
        VirtualClock clock;
        Session session(scenarioFrom("step = [{ do = 'work', repeat = 9, every_ms = 1000 }]"),
                        clock, {.isInteractive = true});
        session.start();
        clock.advance(1500ms);
        QCOMPARE(runScenario(std::make_shared<Scenario>(session.toScenario())).verdict(),
                 Verdict::Passed);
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
        session->perform({{steps::CloseBatch()}});
        clock.runToEnd();
        session.reset();
        kept.conclude();
        QCOMPARE(kept.unmetCount(), 0);
    }

    void aScenarioThatWouldNotOpenIsNotWritten()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath(u"a.toml"_s);
        Scenario scenario{.steps = {{steps::Play{u"a"_s, 9}}}};
        QVERIFY(saveAndReadScenario(scenario, file).error.message.contains(u"window"));
        scenario.steps[0] = {steps::Play{u"a"_s, 4}};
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
        QCOMPARE(runScenario(scenarioFrom(text.toUtf8())).problems, QStringList());
    }
};

CUEWATCH_TEST(ReplayTest)
#include "replaytest.moc"
