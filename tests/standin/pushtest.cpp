#include "testpage.h"
#include "testregistry.h"

#include <QJsonDocument>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// What the plugin tells a page without being asked.
class PushTest : public QObject
{
    Q_OBJECT

    /// The pushes since the last time, each as its type and its message.
    static QString taken(TestPage &page)
    {
        page.wait(0);
        QStringList texts;
        for (const QJsonObject &push : std::exchange(page.pushes, {})) {
            const QJsonValue body = push["responseMsg"_L1];
            const QByteArray message =
                QJsonDocument(body["msg"_L1].toObject()).toJson(QJsonDocument::Compact);
            texts += QString::number(body["type"_L1].toInt()) + QString::fromUtf8(message);
        }
        return texts.join(u' ');
    }

private Q_SLOTS:
    void functionsThatPush()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("door", 2);
        page.takePushes();
        QCOMPARE(page.code(page.call("drawOSD", json("{'wndId':2,'text':'a','x':1,'y':1}"))), 0);
        page.call("snapShot", json("{'wndId':2,'name':'D:/a.JPG'}"));
        QCOMPARE(taken(page), json("3{'cameraIndexCode':'door','expand':'D:/"
                                   "a.JPG','operType':1,'result':0,'wndId':2}"));
        for (const char *function : {"setFullScreen", "setFullScreen", "exitFullScreen"})
            page.call(function);
        QCOMPARE(taken(page), json("5{'result':1024} 5{'result':1025}"));
        page.call("setTimeBarLevel", json("{'levelType':'6h'}"));
        page.call("setTimeBarLevel", json("{'levelType':'7h'}"));
        QCOMPARE(taken(page), json("8{'timeBarLevel':'6h'} 8{'timeBarLevel':'24h'}"));
        page.call("setLayout", json("{'layout':'2x3'}"));
        QCOMPARE(page.takePushes(), u"layout 2x2 4"_s);
    }

    void clicksReachTheirPageAndSelect()
    {
        Rig rig;
        TestPage first(rig);
        TestPage page(rig);
        first.startUp();
        page.startUp();
        rig.standIn.click(28);
        QCOMPARE(taken(page), json("1{'cameraIndexCode':'','expand':'','result':512,'wndId':3}"));
        page.play("door", 0);
        QCOMPARE(page.takePushes(), u"768 door 3"_s);
        for (const int action : {1, 0}) {
            rig.standIn.doubleClick(28);
            QCOMPARE(
                taken(page),
                json(
                    "7{'cameraIndexCode':'door','expand':'','result':256,'wndAction':%1,'wndId':3}")
                    .arg(action));
        }
        rig.standIn.click(5);
        QCOMPARE(taken(first) + taken(page), QString());
    }

    void platforms()
    {
        Rig rig;
        TestPage page(rig);
        page.startUp();
        const QString platform =
            json("{'list':[{'appkey':'k','secret':'s','ip':'127.0.0.1','port':1,'authUuid':'p'}]}");
        const QString start = json("{'cameraIndexCode':'a','authUuid':'p'}");
        QCOMPARE(page.code(page.call("startPreview", start)), 266);
        QCOMPARE(page.code(page.call("setAuthInfo", platform)), 0);
        QCOMPARE(page.code(page.call("setAuthInfo", platform)), 267);
        QCOMPARE(page.code(page.call("startPreview", start)), 0);
        QCOMPARE(
            taken(page),
            json("2{'authUuid':'p','cameraIndexCode':'a','expand':'','result':768,'wndId':1}"));
    }

    void aBrokenStreamReconnects_data()
    {
        QTest::addColumn<QString>("init");
        QTest::addColumn<int>("pause");
        QTest::addColumn<QString>("pushes");
        const QString third = u"770 a 1, 770 a 1, 768 a 1"_s;
        QTest::newRow("by default") << u"{}"_s << 5000 << third;
        QTest::newRow("after 1 s at least") << json("{'reconnectDuration':0}") << 1000 << third;
        QTest::newRow("twice") << json("{'reconnectTimes':2}") << 5000 << u"770 a 1, 770 a 1"_s;
        QTest::newRow("never") << json("{'reconnectTimes':-1}") << 5000 << QString();
    }
    void aBrokenStreamReconnects()
    {
        QFETCH(QString, init);
        QFETCH(int, pause);
        Rig rig;
        TestPage page(rig);
        page.call("init", init);
        page.play("a", 1);
        page.takePushes();
        rig.script(Call::Kind::Play, {0}, {Reply::Fail, Reply::Fail, Reply::Ok});
        Q_EMIT rig.control.streamBroken(1, u"stalled"_s);
        page.wait(pause - 1);
        QCOMPARE(page.takePushes(), u"770 a 1"_s);
        page.wait(2 * pause + 1);
        const QString pushes = page.takePushes();
        QTEST(pushes, "pushes");
        page.wait(60'000);
        QCOMPARE(page.takePushes(), QString());
        QCOMPARE(rig.seen.wall().isEmpty(), !pushes.contains("768"_L1));
        QCOMPARE(rig.standIn.mistakeCount(), 0);
    }

    void aStopEndsTheReconnecting_data()
    {
        QTest::addColumn<int>("after");
        QTest::newRow("in the pause") << 4000;
        QTest::newRow("during a try") << 5500;
    }
    void aStopEndsTheReconnecting()
    {
        QFETCH(int, after);
        Rig rig;
        TestPage page(rig);
        page.startUp();
        page.play("a", 1);
        rig.script(Call::Kind::Play, {1000});
        Q_EMIT rig.control.streamBroken(1, u"stalled"_s);
        page.wait(after);
        page.call("stopAllPreview");
        page.wait(60'000);
        QCOMPARE(page.takePushes(), u"768 a 1, 770 a 1"_s);
        QCOMPARE(rig.seen.wall(), QString());
        QCOMPARE(rig.standIn.mistakeCount(), 0);
    }
};

CUEWATCH_TEST(PushTest)
#include "pushtest.moc"
