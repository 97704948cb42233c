#include "testpage.h"
#include "testregistry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// Frames that are broken, too many, or hold credentials.
class BadInputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aMalformedFrameGetsAnError_data()
    {
        QTest::addColumn<QString>("frame");
        QTest::addColumn<QString>("sequence");
        QTest::newRow("text") << u"hello"_s << QString();
        QTest::newRow("array") << u"[]"_s << QString();
        QTest::newRow("deep") << u"["_s.repeated(50'000) << QString();
        QTest::newRow("no command") << json("{'sequence':'s'}") << u"s"_s;
        QTest::newRow("odd sequence") << json("{'cmd':'a.b','sequence':{}}") << QString();
        QTest::newRow("binary") << QString() << QString();
    }
    void aMalformedFrameGetsAnError()
    {
        QFETCH(QString, frame);
        QFETCH(QString, sequence);
        Rig rig;
        TestPage page(rig);
        if (frame.isNull())
            page.socket.sendBinaryMessage("\x01\x02");
        else
            page.send(frame);
        QCOMPARE(page.code(page.call("getVersion")), 0);
        QVERIFY(page.replies.value(sequence).value("errorCode"_L1).toInt() >= 256);
        QCOMPARE(rig.seen.tasks[1].state, TaskState::Failed);
    }

    void credentialsAreNeverShown_data()
    {
        QTest::addColumn<QString>("frame");
        const auto call = [](const char *tag, const char *function, const char *argument) {
            QTest::newRow(tag) << callFrame(u"s"_s, function, json(argument));
        };
        const auto raw = [](const char *tag, const char *frame) {
            QTest::newRow(tag) << json(frame);
        };
        call("init", "init", "{'appkey':'47110815','secret':'47110815'}");
        call("number", "init", "{'appkey':47110815}");
        call("other spelling", "init", "{'AppSecret':47110815,'app_key':47110815,'sk':'47110815'}");
        call("escaped name", "init", "{'\\u0073ecret':47110815}");
        call("structure", "init", "{'secret':{'text':'47110815'}}");
        call("broken", "init", "{'secret':'47110815'");
        call("bad cipher", "init", "{'ip':'47110815','encryptedFields':'ip'}");
        call("list", "setAuthInfo", "{'list':[{'appkey':'47110815','secret':'47110815'}]}");
        call("pairs", "setAuthInfo", "{'list':[['appkey',47110815]]}");
        call("twice a string", "setAuthInfo", "{'list':'{\\'secret\\':\\'47110815\\'}'}");
        call("unknown function", "logIn", "{'secret':'47110815'}");
        call("as a name", "init", "{'secret=47110815':1}");
        call("as the function", "{\"secret\":\"47110815\"}", "");
        call("as the camera", "startPreview", "{'cameraIndexCode':'appkey=47110815'}");
        call("in an address", "startPreview", "{'cameraIndexCode':'rtsp://a:47110815@c.example'}");
        call("as the layout", "setLayout", "{'layout':'secret:47110815'}");
        raw("cut short", "{'cmd':'window.requestInterface','secret':'47110815");
        raw("as the sequence", "{'cmd':'window.createWnd','sequence':'secret:47110815'}");
        raw("on a command", "{'cmd':'window.createWnd','appkey':'47110815'}");
        raw("object", "{'cmd':'window.requestInterface','requestParams':{'funcName':'init',"
                      "'argument':{'secret':'47110815'}}}");
    }
    void credentialsAreNeverShown()
    {
        QFETCH(QString, frame);
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.send(frame);
        QVERIFY(rig.seen.tasks[3].details.size() >= 2);
        QVERIFY2(!rig.seen.everyText.contains("47110815"_L1), qPrintable(rig.seen.everyText));
    }

    void aLongFrameIsShownInPart()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.call("drawOSD", json("{'list':[%1{}]}").arg(json("{'x':1},").repeated(4000)));
        const QString shown = rig.seen.tasks[3].details.first();
        QVERIFY(shown.size() < 4200 && shown.endsWith(u'…'));
    }

    void callsInFlightAreLimited()
    {
        Rig rig;
        QString lastFrame;
        const auto link = rig.standIn.connectPage([&](const QString &frame) { lastFrame = frame; });
        link->receive(callFrame(u"init"_s, "init", {}));
        rig.advance(0);
        rig.script(Call::Kind::Play, {0}, {Reply::Hang});
        int cameras = 0;
        const auto play = [&] {
            lastFrame.clear();
            link->receive(callFrame(u"s"_s, "startPreview",
                                    json("{'cameraIndexCode':'c%1','wndId':1}").arg(++cameras)));
        };
        while (cameras < 4096)
            play();
        QCOMPARE(lastFrame, QString());
        play();
        QVERIFY(lastFrame.contains(json("'code':-1")));

        rig.advance(30'000);
        play();
        QCOMPARE(lastFrame, QString());
        QCOMPARE(rig.seen.tasks[2].story, {u"timeout"_s});
        QCOMPARE(rig.seen.tasks[3].state, TaskState::Running);
    }

    void failuresDoNotPileUpWhileTheClockStands()
    {
        Rig rig;
        const auto link = rig.standIn.connectPage([](const QString &) {});
        for (int call = 1; call <= 4100; ++call)
            link->receive(callFrame(u"s"_s, "levitate", QString::number(call)));
        QCOMPARE(rig.seen.tasks[4].state, TaskState::Failed);
        QCOMPARE(rig.seen.tasks[5].state, TaskState::Retrying);
    }

    void randomPagesGetOneReplyForEachFrame()
    {
        const QString both =
            json("{'list':[{'cameraIndexCode':'a','wndId':1},{'cameraIndexCode':'b','wndId':4}]}");
        const QStringList frames{
            callFrame(u"s"_s, "init", json("{'layout':'3x3','secret':'47110815'}")),
            callFrame(u"s"_s, "init", {}),
            callFrame(u"s"_s, "startPreview", json("{'cameraIndexCode':'a','wndId':-1}")),
            callFrame(u"s"_s, "startPreview", json("{'cameraIndexCode':'b','wndId':1}")),
            callFrame(u"s"_s, "startPreview", json("{'cameraIndexCode':'c','wndId':9}")),
            callFrame(u"s"_s, "startMultiPreviewByCameraIndexCode", both),
            callFrame(u"s"_s, "stopMultiPlay", both),
            callFrame(u"s"_s, "stopAllPreview", {}),
            callFrame(u"s"_s, "setLayout", json("{'layout':'1x2'}")),
            json("{'cmd':'window.destroyWnd','sequence':'s'}")};

        for (quint32 seed = 1; seed <= 20; ++seed) {
            const auto sayWhich = qScopeGuard([seed] {
                if (QTest::currentTestFailed())
                    qInfo("The seed was %u.", seed);
            });
            QRandomGenerator random(seed);
            Rig rig;
            rig.control.setSeed(seed);
            rig.control.setScript([](const Call &) {
                return Behaviour{.latency = {.max = std::chrono::milliseconds(400)}, .fail = 0.3};
            });
            int unanswered = 0;
            const auto link = rig.standIn.connectPage([&](const QString &text) {
                const QJsonObject frame = QJsonDocument::fromJson(text.toUtf8()).object();
                QVERIFY(frame.contains("sequence"_L1));
                unanswered -= frame.contains("cmd"_L1) ? 0 : 1;
            });
            for (int step = 0; step < 500; ++step) {
                QString frame = frames[random.bounded(int(frames.size()))];
                if (random.bounded(4) == 0)
                    frame[random.bounded(int(frame.size()))] = QChar(random.bounded(128));
                ++unanswered;
                link->receive(frame);
                rig.advance(random.bounded(200));
            }
            rig.clock.runToEnd();
            QCOMPARE(unanswered, 0);
            for (const auto &[number, task] : rig.seen.tasks)
                QVERIFY(hasEnded(task.state));
            QVERIFY(!rig.seen.everyText.contains("47110815"_L1));
        }
    }
};

CUEWATCH_TEST(BadInputTest)
#include "badinputtest.moc"
