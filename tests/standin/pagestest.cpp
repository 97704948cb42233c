#include "testpage.h"
#include "testregistry.h"

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// Pages that come, go and share one stand-in.
class PagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pagesDoNotDisturbEachOther()
    {
        Rig rig;
        TestPage first(rig);
        TestPage second(rig);
        QCOMPARE(rig.standIn.pageCount(), 2);
        QVERIFY(first.welcome != second.welcome);
        first.startUp("1x1");
        QCOMPARE(second.code(second.call("getLayout")), 336);
        second.startUp("3x3");

        rig.control.failNext(1);
        first.play("door", 1);
        second.play("door", 1);
        QCOMPARE(rig.seen.ofKind("play").size(), 2);
        QCOMPARE(rig.seen.ofKind("play").last().options.name, u"page 2"_s);
        first.play("door", 1);
        QCOMPARE(rig.seen.wall(), u"1=door 26=door"_s);
        QCOMPARE(second.takePushes(), u"768 door 1"_s);

        second.call("stopAllPreview");
        second.leave();
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
        QCOMPARE(first.takePushes(), u"769 door 1, 768 door 1"_s);
        QCOMPARE(rig.standIn.mistakeCount(), 0);
    }

    void theWallFollowsTheActivePageWithoutFlicker()
    {
        Rig rig;
        TestPage first(rig);
        TestPage second(rig);
        first.startUp("1x1");
        second.startUp("1x2");
        QCOMPARE(rig.seen.layout.keys, (QStringList{u"26"_s, u"27"_s}));

        const int changes = rig.seen.layoutChanges;
        for (int round = 0; round < 5; ++round) {
            second.play("till", 1);
            first.play("door", 1);
        }
        first.wait(500);
        QCOMPARE(rig.seen.layoutChanges, changes + 1);
        QCOMPARE(rig.seen.layout.keys, {u"1"_s});
        first.leave();
        QCOMPARE(rig.seen.layout.layout, u"1x2"_s);
    }

    void aLateAnswerCannotReachAReloadedPage()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        rig.control.releaseStopsCalls = false;
        rig.script(Call::Kind::Play, {1000});
        page.play("old", 1);
        page.leave();
        QCOMPARE(rig.seen.ofKind("play").first().state, TaskState::Cancelled);

        rig.script(Call::Kind::Play, {0});
        TestPage reloaded(rig);
        reloaded.startUp();
        reloaded.play("new", 1);
        reloaded.wait(1000);
        QCOMPARE(reloaded.takePushes(), u"768 new 1"_s);
        QCOMPARE(rig.seen.wall(), u"26=new"_s);
        QCOMPARE(rig.seen.ofKind("play").first().story.join(u','), u"aborted,late 1 ok"_s);
        QCOMPARE(rig.control.released, (QList{1, 1}));

        reloaded.leave();
        TestPage third(rig);
        third.startUp();
        third.play("again", 1);
        QCOMPARE(rig.seen.wall(), u"1=again"_s);
    }

    void aPageThatConnectsAgainGetsItsOwnNumbers()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {9000, 0});
        rig.script(Call::Kind::Play, {9000, 0});
        TestPage duringInit(rig);
        duringInit.call("init");
        duringInit.leave();
        TestPage duringAStart(rig);
        duringAStart.startUp();
        duringAStart.play("door", 1);
        duringAStart.leave();

        rig.script(Call::Kind::Init, {0});
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        page.wait(60'000);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
    }

    void destroyingTheWindowAnswersWhatIsInFlight()
    {
        Rig rig;
        rig.script(Call::Kind::Init, {1000});
        TestPage page(rig);
        page.command("window.createWnd");
        const QString init = page.call("init");
        page.command("window.destroyWnd");
        QCOMPARE(page.code(init), 336);
        page.wait(1000);
        QCOMPARE(page.code(page.call("getLayout")), 336);
        QCOMPARE(rig.seen.ofKind("init").first().state, TaskState::Cancelled);
    }

    void aSnapshotBringsAWatcherUpToDate()
    {
        Rig rig;
        TestPage first(rig);
        TestPage second(rig);
        first.startUp();
        second.startUp();
        first.play("door", 1);
        rig.script(Call::Kind::Play, {100}, {Reply::Fail});
        second.play("till", 1);
        second.wait(500);
        first.play("yard", 2);

        QStringList told;
        for (const Event &event : rig.standIn.snapshot()) {
            std::visit(
                Overloaded{[&](const TaskSubmitted &task) { told += task.options->subjects; },
                           [&](const AttemptStarted &) { told += u"running"_s; },
                           [&](const RetryScheduled &) { told += u"retrying"_s; },
                           [&](const KeyChanged &key) { told += key.key + u'=' + key.actual; },
                           [](const auto &) {}},
                event);
        }
        QCOMPARE(told.join(u' '), u"1=door 2= 26= till retrying yard running"_s);
    }

    void aHandlerMayEndEverythingAtAnyEvent_data()
    {
        QTest::addColumn<QString>("way");
        for (const char *way : {"finish", "drop", "unlink"})
            QTest::newRow(way) << QString::fromLatin1(way);
    }
    void aHandlerMayEndEverythingAtAnyEvent()
    {
        QFETCH(QString, way);
        const QString both =
            json("{'list':[{'cameraIndexCode':'a','wndId':1},{'cameraIndexCode':'b','wndId':2}]}");
        const QStringList frames{callFrame(u"1"_s, "init", {}),
                                 callFrame(u"2"_s, "startMultiPreviewByCameraIndexCode", both),
                                 callFrame(u"3"_s, "stopMultiPlay", both),
                                 callFrame(u"4"_s, "uninit", {})};
        for (int stopAt = 1; stopAt <= 35; ++stopAt) {
            Rig rig;
            std::unique_ptr<PageLink> link = rig.standIn.connectPage([](const QString &) {});
            int events = 0;
            connect(&rig.standIn, &EventSource::happened, [&] {
                if (++events != stopAt)
                    return;
                if (way == "finish"_L1)
                    rig.standIn.finish();
                else if (way == "drop"_L1)
                    rig.control.dropConnection();
                else
                    link.reset();
            });
            for (const QString &frame : frames) {
                if (link)
                    link->receive(frame);
                rig.advance(0);
            }
            QCOMPARE(rig.standIn.pageCount(), 0);
            for (const auto &[number, task] : rig.seen.tasks)
                QVERIFY(hasEnded(task.state));
        }
    }

    void theStandInCanGoBeforeItsAnswersAndLinks()
    {
        VirtualClock clock;
        SimulatedControl control(clock);
        control.setByHand(true);
        auto standIn = std::make_unique<StandIn>(control, clock);
        int frames = 0;
        const auto link = standIn->connectPage([&](const QString &) { ++frames; });
        link->receive(callFrame(u"1"_s, "init", {}));
        link->receive(callFrame(u"2"_s, "getRSAPubKey", {}));
        connect(standIn.get(), &EventSource::happened,
                [] { QFAIL("An event from a destructor."); });
        standIn.reset();

        QVERIFY(control.heldCalls().begin()->second.attempt.isAborted());
        QVERIFY(control.answer(control.heldCalls().begin()->first, Reply::Ok));
        link->receive(callFrame(u"3"_s, "getVersion", {}));
        clock.runToEnd();
        QCoreApplication::processEvents();
        QVERIFY(!link->isOpen());
        QCOMPARE(frames, 0);
    }
};

CUEWATCH_TEST(PagesTest)
#include "pagestest.moc"
