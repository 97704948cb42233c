#include "testpage.h"
#include "testregistry.h"

#include <QFile>
#include <QSignalSpy>

#include <list>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

class MistakeTest : public QObject
{
    Q_OBJECT

    /// Checks that \a mistake is the only one, and that \a task has it.
    static void verifyOnly(const Rig &rig, Mistake mistake, const SeenTask &task)
    {
        QVERIFY(rig.standIn.mistakes() == (QMap<Mistake, int>{{mistake, 1}}));
        QCOMPARE(rig.standIn.mistakeCount(), 1);
        QCOMPARE(task.warnings.size(), 1);
        QVERIFY(task.warnings.first().startsWith(title(mistake)));
        QVERIFY(task.warnings.first().endsWith(cure(mistake)));
    }

private Q_SLOTS:
    void aStartBeforeInitCountsOnceForItsTask()
    {
        Rig rig;
        const QSignalSpy counts(&rig.standIn, &StandIn::mistakeCountChanged);
        rig.script(Call::Kind::Init, {1500});
        TestPage page(rig);
        page.call("init");
        page.wait(500);
        QCOMPARE(page.code(page.play("door", 1)), 336);
        QCOMPARE(page.code(page.play("door", 1)), 336);
        page.wait(1000);
        QCOMPARE(rig.seen.wall(), QString());
        QCOMPARE(page.code(page.play("door", 1)), 0);
        verifyOnly(rig, Mistake::StartBeforeInit, rig.seen.ofKind("play").first());
        QCOMPARE(counts.size(), 1);
    }

    void closingWhileOpening_data()
    {
        QTest::addColumn<bool>("all");
        QTest::newRow("one") << false;
        QTest::newRow("all") << true;
    }
    void closingWhileOpening()
    {
        QFETCH(bool, all);
        Rig rig;
        rig.script(Call::Kind::Play, {500});
        TestPage page(rig);
        page.startUp();
        page.play("door", 1);
        QCOMPARE(page.code(all ? page.call("stopAllPreview") : page.stop(1)), 0);
        page.wait(2500);
        verifyOnly(rig, Mistake::GhostVideo, rig.seen.tasks[3]);
        QCOMPARE(rig.seen.wall(), u"1=door"_s);
    }

    void aStaleRetry()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        rig.control.failNext(1);
        page.play("a", 1);
        page.play("b", 1);
        page.play("a", 1);
        page.wait(2000);
        verifyOnly(rig, Mistake::StaleRetry, rig.seen.ofKind("play").first());
        QCOMPARE(rig.seen.keys[1].actual, u"a"_s);
        QCOMPARE(rig.seen.keys[1].wanted, u"b"_s);
    }

    void retryingInAnyFreeWindow()
    {
        Rig rig;
        rig.script(Call::Kind::Play, {1500, 200});
        TestPage page(rig);
        page.startUp();
        page.play("door", -1);
        page.wait(1000);
        page.play("door", -1);
        page.wait(2500);
        verifyOnly(rig, Mistake::CameraInTwoWindows, rig.seen.ofKind("play").first());
        QCOMPARE(rig.seen.wall(), u"1=door 2=door"_s);
    }

    void retryingWhatCannotSucceed()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 9);
        QCOMPARE(rig.standIn.mistakeCount(), 0);
        page.play("door", 9);
        page.play("door", 9);
        verifyOnly(rig, Mistake::FutileRetry, rig.seen.ofKind("play").first());
    }

    void tearingDownTooEarly()
    {
        Rig rig;
        TestPage page(rig);
        QCOMPARE(page.code(page.command("window.destroyWnd")), 0);
        page.command("window.createWnd");
        verifyOnly(rig, Mistake::DestroyBeforeCreate, rig.seen.tasks[1]);
    }

    void aSecondPlayerOnOneConnection()
    {
        Rig rig;
        TestPage page(rig);
        for (const char *command :
             {"window.createWnd", "window.destroyWnd", "window.createWnd", "window.createWnd"})
            page.command(command);
        verifyOnly(rig, Mistake::PlayerNeverDestroyed, rig.seen.tasks[3]);
    }

    void playersOnConnectionsOfTheirOwn_data()
    {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<int>("mistakes");
        QTest::newRow("forgotten") << QString() << 2;
        for (const char *habit : {"destroyed", "disconnected", "side by side", "still used"})
            QTest::newRow(habit) << QString::fromLatin1(habit) << 0;
    }
    void playersOnConnectionsOfTheirOwn()
    {
        QFETCH(QString, habit);
        Rig rig;
        std::list<TestPage> pages;
        for (int index = 0; index < 4; ++index) {
            TestPage &page = pages.emplace_back(rig);
            page.send(json("{'cmd':'window.createWnd','rect':{'left':%1}}")
                          .arg(habit == "side by side"_L1 ? index : 0));
            if (habit == "destroyed"_L1)
                page.command("window.destroyWnd");
            else if (habit == "disconnected"_L1)
                page.leave();
        }
        for (TestPage &page : pages) {
            if (habit == "still used"_L1)
                page.call("getVersion");
        }
        rig.standIn.finish();
        QTEST(rig.standIn.mistakes().value(Mistake::PlayerNeverDestroyed), "mistakes");
    }

    void eachCurePointsToItsLineOfTheExample()
    {
        for (int kind = 0; kind <= int(Mistake::PlayerNeverDestroyed); ++kind) {
            const int line =
                cure(Mistake(kind)).section("See line "_L1, 1).section(u' ', 0, 0).toInt();
            QFile example(u":/cuewatch/example-page/correct-queue.js"_s);
            QVERIFY(example.open(QIODevice::ReadOnly));
            QVERIFY(QString::fromUtf8(example.readAll())
                        .split(u'\n')
                        .value(line - 1)
                        .contains(word(Mistake(kind))));
        }
    }

    void aCorrectPageMakesNone()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();

        // A close after a retry that got past a hang.
        rig.script(Call::Kind::Play, {0}, {Reply::Hang, Reply::Ok});
        page.play("a", 1);
        page.wait(1000);
        page.play("a", 1);
        page.stop(1);
        // A close long after a start was given up on.
        page.play("b", 1);
        page.wait(30'000);
        page.stop(1);

        // A retry in any free window, after a failure that left no video.
        rig.script(Call::Kind::Play, {0}, {Reply::Fail, Reply::Ok});
        page.play("c", -1);
        page.play("c", -1);
        // Retries of two windows that take turns.
        page.play("d", 2);
        page.play("e", 3);
        page.play("d", 2);
        page.play("e", 3);
        // A camera again after the window was cleared.
        page.play("f", 4);
        page.play("g", 4);
        page.call("stopAllPreview");
        page.play("f", 4);

        // Going back to a camera, and one camera in two windows on purpose.
        rig.script(Call::Kind::Play, {0});
        page.play("h", 1);
        page.play("i", 1);
        page.play("h", 1);
        page.play("h", 2);
        // A bad window, once more after the layout has gained it.
        page.play("j", 9);
        page.call("setLayout", json("{'layout':'3x3'}"));
        page.play("j", 9);
        // Two stretches of one camera's recording.
        const QString playback =
            json("{'cameraIndexCode':'k','wndId':0,'startTimeStamp':%1,'endTimeStamp':9}");
        page.call("startPlayback", playback.arg(1));
        page.call("startPlayback", playback.arg(2));

        page.wait(2000);
        page.call("destroyWnd");
        page.command("window.destroyWnd");
        QCOMPARE(rig.standIn.mistakeCount(), 0);
    }
};

CUEWATCH_TEST(MistakeTest)
#include "mistaketest.moc"
