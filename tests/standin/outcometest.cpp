#include "testpage.h"
#include "testregistry.h"

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// Pages are judged by what their windows show. Each row is a page, told in a few words.
class OutcomeTest : public QObject
{
    Q_OBJECT

    /// Takes a step such as "play a 1 slow": what the page does, and how the control treats it.
    static void act(Rig &rig, TestPage &page, const QString &step)
    {
        const QStringList words = step.split(u' ');
        const QString &verb = words.first();
        const QByteArray camera = words.value(1).toUtf8();
        const int window = words.value(2, u"1"_s).toInt();
        const Reply reply = words.contains("fails"_L1)     ? Reply::Fail
                            : words.contains("hangs"_L1)   ? Reply::Hang
                            : words.contains("refused"_L1) ? Reply::Refuse
                                                           : Reply::Ok;
        for (const Call::Kind kind :
             {Call::Kind::Init, Call::Kind::Play, Call::Kind::PlayBatch, Call::Kind::Close})
            rig.script(kind, {words.contains("slow"_L1) ? 2000 : 0}, {reply});

        if (verb == "play"_L1) {
            page.play(camera.constData(), window);
        } else if (verb == "sub"_L1) {
            page.call(
                "startPreview",
                json("{'cameraIndexCode':'%1','wndId':%2,'streamMode':1}").arg(words[1], words[2]));
        } else if (verb == "playback"_L1) {
            page.call(
                "startPlayback",
                json("{'cameraIndexCode':'a','wndId':%2,'startTimeStamp':%1,'endTimeStamp':9}")
                    .arg(words[1], words[2]));
        } else if (verb == "batch"_L1) {
            page.call("startMultiPreviewByCameraIndexCode",
                      json("{'list':[{'cameraIndexCode':'a','wndId':1},{'cameraIndexCode':'b','"
                           "wndId':2}]}"));
        } else if (verb == "stop"_L1) {
            page.stop(words[1].toInt());
        } else if (verb == "layout"_L1) {
            page.call("setLayout", json("{'layout':'%1'}").arg(words[1]));
        } else if (verb == "wait"_L1) {
            page.wait(words[1].toInt());
        } else if (verb == "leave"_L1) {
            page.leave();
        } else if (verb == "drop"_L1) {
            rig.control.dropConnection();
        } else if (verb == "finish"_L1) {
            rig.standIn.finish();
        } else {
            QVERIFY(page.code(page.call(qPrintable(verb))) != 257);
        }
    }

private Q_SLOTS:
    void pages_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("mistakes");
        const auto row = [](const char *name, const QString &steps, const char *mistakes = "") {
            QTest::newRow(name) << steps << QString::fromLatin1(mistakes);
        };
        const QString ghost = u"play a 1 slow, wait 1000, play a 1, stop 1, wait 1000"_s;
        const QString lateStop = u"play a 1, stop 1 slow, wait 1000, stop 1, play b 1, wait 1000"_s;

        row("a ghost after a retry", ghost, "ghost-video");
        row("a ghost without a retry", u"play a 1 slow, stop 1"_s, "ghost-video");
        row("a ghost after stopAll", u"play a 1 slow, play a 1, stopAllPreview"_s, "ghost-video");
        row("a ghost of a batch counts once", u"batch slow, batch, stopAllPreview"_s,
            "ghost-video");
        row("a ghost in one window of a batch", u"batch slow, stop 2"_s, "ghost-video");
        row("a ghost in any free window", u"play a -1 slow, play a -1, stop 2"_s, "ghost-video");
        row("a ghost when the page goes", ghost + ", leave"_L1, "ghost-video");
        row("a ghost when the run ends", ghost + ", finish"_L1, "ghost-video");
        row("a repair that is too late", ghost + ", wait 2001, stop 1"_L1, "ghost-video");
        row("a repair that hangs", ghost + ", stop 1 hangs"_L1, "ghost-video");
        row("a repair that fails",
            ghost + ", stop 1 fails, wait 1500, stop 1 fails, wait 501, stop 1"_L1, "ghost-video");
        row("a refusal hides nothing", ghost + ", play b 1 refused"_L1, "ghost-video");
        row("a layout that keeps the ghost", ghost + ", layout 3x3"_L1, "ghost-video");
        row("a wrong camera", u"play a 1 slow, play b 1"_s, "wrong-camera");
        row("a wrong stretch of time", u"playback 1 1 slow, playback 2 1"_s, "wrong-camera");
        row("a late stop", lateStop, "late-stop");
        row("a late stopAll", u"play a 1, stopAllPreview slow, stopAllPreview, play b 2"_s,
            "late-stop");
        row("a stale retry", u"play a 1 fails, play b 1, play a 1"_s, "stale-retry");
        row("a retry in any free window", u"play a -1 slow, wait 1000, play a -1"_s,
            "camera-in-two-windows");

        row("a ghost that is stopped in time", ghost + ", wait 1999, stop 1"_L1);
        row("a ghost that is replaced in time", ghost + ", play b 1"_L1);
        row("a ghost that is wanted again", ghost + ", play a 1 hangs"_L1);
        row("a ghost whose window goes",
            u"play a 4 slow, stop 4, wait 2000, layout 1x1, layout 2x2"_s);
        row("a ghost whose player goes", ghost + ", destroyWnd, leave"_L1);
        row("a ghost cut off by the plugin", ghost + ", drop"_L1);
        row("a late stop that is repaired", lateStop + ", play b 1"_L1);
        row("a late stop of an empty window",
            u"play a 1, stop 1 slow, stop 1, wait 1000, play b 1 slow"_s);
        row("a late start of the same camera", u"play a 1 slow, play a 1"_s);
        row("a late start that fails", u"play a 1 slow fails, stop 1"_s);
        row("slow calls in order", u"play a 1 slow, wait 1, stop 1 slow, wait 1, play b 1 slow"_s);
        row("a start that fails over another", u"play a 1, play b 1 fails"_s);
        row("a stop that fails", u"play a 1, stop 1 fails"_s);
        row("giving up on a hung start", u"play a 1 hangs, wait 2000, stop 1"_s);
        row("a retry of a hung start in any window", u"play a -1 hangs, wait 1000, play a -1"_s);
        row("a duplicate that is stopped", u"play a -1 slow, play a -1, wait 2500, stop 1"_s);
        row("returning to a camera that failed", u"play a 1 fails, play b 1, wait 300, play a 1"_s);
        row("returning to a camera that hung", u"play a 1 hangs, play b 1, wait 300, play a 1"_s);
        row("falling back to and fro", u"play a 1 fails, play b 1 fails, play a 1"_s);
        row("main and sub-stream side by side", u"play a -1, sub a -1"_s);
        row("main and sub-stream at once", u"play a -1 slow, sub a -1 slow"_s);
        row("falling back to the sub-stream", u"play a 1 slow, sub a 1"_s);
        row("a late init",
            u"init slow, init, layout 3x3, play a 9, wait 2000, getLayout, play b 9, play b 9"_s);
        row("leaving with calls on their way", u"play a 1 slow, stop 1, leave"_s);
    }
    void pages()
    {
        QFETCH(QString, steps);
        Rig rig;
        TestPage bystander(rig);
        bystander.startUp();
        bystander.play("a", -1);
        TestPage page(rig);
        page.startUp();
        for (const QString &step : steps.split(", "_L1))
            act(rig, page, step);
        rig.advance(60'000);
        rig.standIn.finish();

        QStringList found;
        const QMap<Mistake, int> counts = rig.standIn.mistakes();
        for (auto count = counts.cbegin(); count != counts.cend(); ++count)
            found += QStringList(*count, word(count.key()));
        QTEST(found.join(u' '), "mistakes");
    }

    void theWarningIsOnTheLateCallAfterTwoSeconds()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        act(rig, page, u"play a 1 slow"_s);
        act(rig, page, u"play b 1"_s);
        page.wait(3999);
        QCOMPARE(rig.standIn.mistakeCount(), 0);
        page.wait(1);
        QCOMPARE(rig.seen.ofKind("play").first().warnings.size(), 1);
        QVERIFY(rig.seen.ofKind("play").last().warnings.isEmpty());
    }

    void theRunEndsWithTheWallAsThePagesLeftIt()
    {
        Rig rig;
        TestPage first(rig);
        TestPage second(rig);
        first.startUp();
        second.startUp();
        first.play("old", 2);
        second.play("yard", 1);
        first.leave();
        TestPage reloaded(rig);
        reloaded.startUp();
        reloaded.play("door", 1);
        reloaded.leave();
        second.leave();
        TestPage neverInitialised(rig);
        QCOMPARE(rig.seen.wall(), QString());
        QVERIFY(rig.standIn.wallAsLeft()
                == (std::map<int, QString>{{1, u"door"_s}, {26, u"yard"_s}}));
        rig.standIn.finish();
        QCOMPARE(rig.seen.wall(), u"1=door 26=yard"_s);
    }
};

CUEWATCH_TEST(OutcomeTest)
#include "outcometest.moc"
