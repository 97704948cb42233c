#include "testpage.h"
#include "testregistry.h"

#include <QSignalSpy>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// How the control's faults reach a page, and how the page's calls become tasks.
class FaultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStart_data()
    {
        QTest::addColumn<int>("reply");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("pushes");
        QTest::addColumn<TaskState>("state");
        QTest::newRow("ok") << int(Reply::Ok) << 0 << u"768 door 2"_s << TaskState::Succeeded;
        QTest::newRow("fail") << int(Reply::Fail) << 0 << u"769 door 2"_s << TaskState::Failed;
        QTest::newRow("refuse") << int(Reply::Refuse) << -1 << QString() << TaskState::Failed;
        QTest::newRow("hang") << int(Reply::Hang) << TestPage::unanswered << QString()
                              << TaskState::Running;
    }
    void aStart()
    {
        QFETCH(int, reply);
        Rig rig;
        rig.script(Call::Kind::Play, {200}, {Reply(reply)});
        TestPage page(rig);
        page.startUp();
        const QString sequence = page.play("door", 2);
        page.wait(199);
        QCOMPARE(page.code(sequence), TestPage::unanswered);
        page.wait(1);
        QTEST(page.code(sequence), "code");
        QTEST(page.takePushes(), "pushes");
        page.wait(3'600'000);
        QTEST(rig.seen.ofKind("play").first().state, "state");
        QCOMPARE(rig.seen.keys[2].wanted.isEmpty(), Reply(reply) == Reply::Refuse);
    }

    void aTaskHasItsCallAndItsFrames()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 2);
        QCOMPARE(rig.control.calls.first().kind, Call::Kind::Init);
        QCOMPARE(rig.control.calls.first().task, TaskId(2));
        QCOMPARE(rig.control.calls.last().task, TaskId(3));
        QVERIFY(rig.control.calls.last().placements == (QList<Placement>{{2, u"door"_s}}));
        const SeenTask &task = rig.seen.tasks[3];
        QCOMPARE(task.options.kind, u"play"_s);
        QCOMPARE(task.details.size(), 3);
        QVERIFY(task.details[0].contains(json("'argument':{'cameraIndexCode':'door','wndId':2}")));
        QVERIFY(task.details[1].contains(json("'responseMsg':{'code':0}")));
        QVERIFY(task.details[2].contains(json("'result':768")));
    }

    void repeatsAreAttemptsSoScriptsWork()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {0}, {Reply::Fail, Reply::Ok});
        rig.script(Call::Kind::Play, {100}, {Reply::Fail, Reply::Hang, Reply::Ok});
        TestPage page(rig);
        QCOMPARE(page.code(page.call("init", json("{'secret':'one cipher'}"))), -1);
        QCOMPARE(page.code(page.call("init", json("{'secret':'another'}"))), 0);
        for (int attempt = 1; attempt <= 3; ++attempt) {
            page.play("door", 1);
            page.wait(1000);
        }
        QCOMPARE(rig.seen.tasks.size(), 2U);
        QCOMPARE(rig.seen.tasks[2].story.join(u','), u"error,timeout,ok"_s);
        QCOMPARE(rig.seen.tasks[2].state, TaskState::Succeeded);

        page.play("door", 1);
        QCOMPARE(rig.seen.tasks.size(), 3U);
    }

    void theRepeatPeriod_data()
    {
        QTest::addColumn<bool>("hangs");
        QTest::addColumn<int>("pause");
        QTest::addColumn<int>("tasks");
        QTest::newRow("soon after a failure") << false << 4'999 << 1;
        QTest::newRow("long after a failure") << false << 5'000 << 2;
        QTest::newRow("soon in a silence") << true << 29'999 << 1;
        QTest::newRow("long into a silence") << true << 30'000 << 2;
    }
    void theRepeatPeriod()
    {
        QFETCH(bool, hangs);
        QFETCH(int, pause);
        QFETCH(int, tasks);
        Rig rig;
        rig.script(Call::Kind::Play, {0}, {hangs ? Reply::Hang : Reply::Fail, Reply::Ok});
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        page.wait(pause);
        page.play("door", 1);
        const QList<SeenTask> plays = rig.seen.ofKind("play");
        QCOMPARE(plays.size(), tasks);
        QCOMPARE(plays.first().state, tasks == 1 ? TaskState::Succeeded : TaskState::Failed);
        QCOMPARE(rig.seen.wall(), u"1=door"_s); // However late, the retry gets the second answer.
    }

    void answersGoOnAfterAReconnect()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {0}, {Reply::Fail, Reply::Hang, Reply::Ok});
        TestPage first(rig);
        TestPage beside(rig);
        QCOMPARE(first.code(first.call("init")), -1);
        QCOMPARE(beside.code(beside.call("init")), -1);
        first.leave();
        TestPage second(rig);
        QCOMPARE(second.code(second.call("init")), TestPage::unanswered);
        second.leave();
        TestPage third(rig);
        QCOMPARE(third.code(third.call("init")), 0);
        QCOMPARE(third.code(third.call("init")), -1); // After a success the list starts again.
    }

    void aSlowCallLandsLateAndNothingRepairsIt()
    {
        Rig rig;
        rig.script(Call::Kind::Play, {1500, 200});
        TestPage page(rig);
        page.startUp();
        const QString first = page.play("door", 1);
        page.wait(1000);
        page.play("door", 1);
        page.wait(200);
        page.stop(1);
        QCOMPARE(rig.seen.wall(), QString());
        page.wait(60'000);
        QCOMPARE(page.code(first), 0);
        QCOMPARE(rig.seen.ofKind("play").first().story.join(u','), u"timeout,ok,late 1 ok"_s);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
        QCOMPARE(rig.seen.keys[1].wanted, QString());
    }

    void aLateSuccessOutweighsAFailedRetry()
    {
        Rig rig;
        rig.script(Call::Kind::Play, {1500, 1000}, {Reply::Ok, Reply::Fail});
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        page.wait(1000);
        page.play("door", 1);
        page.wait(60'000);
        const SeenTask task = rig.seen.ofKind("play").first();
        QCOMPARE(task.story.join(u','), u"timeout,late 1 ok,error"_s);
        QCOMPARE(task.state, TaskState::Succeeded);
    }

    void aStopAnswersForEachWindow()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        page.play("till", 2);
        page.takePushes();
        rig.control.failNext(1, u"till"_s);
        QCOMPARE(page.code(page.call("stopAllPreview")), -1);
        QCOMPARE(page.takePushes(), u"816 door 1"_s);
        QCOMPARE(page.code(page.call("stopAllPreview")), 0);
        const SeenTask task = rig.seen.ofKind("close_batch").first();
        QCOMPARE(task.story.join(u','), u"error,ok"_s);
        QCOMPARE(task.parts.join(u','), u"1 ok,2 error,2 ok"_s);
    }

    void theSameStopAfterAnotherStartIsANewTask()
    {
        Rig rig;
        rig.script(Call::Kind::Close, {0}, {Reply::Fail});
        TestPage page(rig);
        page.startUp();
        page.stop(1);
        page.play("till", 2);
        page.stop(1);
        QCOMPARE(rig.seen.ofKind("close").size(), 1);
        page.play("door", 1);
        page.stop(1);
        QCOMPARE(rig.seen.ofKind("close").size(), 2);
    }

    void answersByHand()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        rig.control.setByHand(true);
        const QString sequence = page.play("door", 1);
        page.wait(600'000);
        QVERIFY(rig.control.answer(rig.control.heldCalls().begin()->first, Reply::Ok));
        page.wait(0);
        QCOMPARE(page.code(sequence), 0);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
    }

    void aBrokenStreamPushes770()
    {
        Rig rig;
        TestPage first(rig);
        TestPage second(rig);
        first.startUp();
        second.startUp();
        second.play("door", 2);
        Q_EMIT rig.control.streamBroken(27, u"stalled"_s);
        first.wait(0);
        second.wait(0);
        QCOMPARE(first.takePushes(), QString());
        QCOMPARE(second.takePushes(), u"768 door 2, 770 door 2"_s);
        QCOMPARE(rig.seen.keys[27].fault, u"stalled"_s);
        QCOMPARE(rig.seen.wall(), QString());
    }

    void aDroppedConnectionClosesTheSocket()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        rig.script(Call::Kind::Play, {200});
        page.play("till", 2);
        rig.control.dropConnection();
        QVERIFY(eventually([&] { return !page.isConnected(); }));
        QCOMPARE(rig.seen.ofKind("play").last().story, {u"lost"_s});
        QCOMPARE(rig.seen.ofKind("play").last().state, TaskState::Failed);
        QCOMPARE(rig.seen.wall(), QString());
        QCOMPARE(rig.standIn.pageCount(), 0);

        TestPage again(rig);
        again.startUp();
        again.play("door", 1);
        again.wait(200);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
    }

    void finishingEndsEveryTaskAndKeepsTheWall()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        rig.script(Call::Kind::Play, {0}, {Reply::Fail});
        page.play("till", 2);
        rig.script(Call::Kind::Play, {0}, {Reply::Hang});
        page.play("yard", 3);

        const QSignalSpy pages(&rig.standIn, &StandIn::pageCountChanged);
        rig.standIn.finish();
        QCOMPARE(rig.seen.tasks[4].state, TaskState::Failed);
        QCOMPARE(rig.seen.tasks[4].error, u"the call failed"_s);
        QCOMPARE(rig.seen.tasks[5].state, TaskState::Cancelled);
        QCOMPARE(pages.size(), 1);
        QCOMPARE(rig.standIn.port(), 0);
        QVERIFY(eventually([&] { return !page.isConnected(); }));
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
        QVERIFY(rig.control.released.contains(1));
        QVERIFY(!rig.standIn.listen(0));
    }
};

CUEWATCH_TEST(FaultTest)
#include "faulttest.moc"
