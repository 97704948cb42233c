#include "streamrig.h"

#include <rtspserver.h>

#include <QTcpSocket>

namespace cue::test {

class RtspFaultTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void namesTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("ofPlay");
        QTest::addColumn<QString>("ofRepair");
        const QString refused = u"refused: "_s;
        const QString error = u"error: "_s;
        QTest::newRow("attic") << u"no such path"_s << refused << error;
        QTest::newRow("status/400") << u"no such path"_s << refused << error;
        QTest::newRow("sound") << u"no video"_s << refused << error;
        QTest::newRow("door/alien") << u"unsupported codec"_s << refused << error;
        QTest::newRow("door/secure") << u"no password"_s << refused << refused;
        QTest::newRow("status/403") << u"access forbidden"_s << refused << refused;
        QTest::newRow("status/453") << u"too many sessions"_s << error << error;
        QTest::newRow("door/full") << u"session denied"_s << error << error;
        QTest::newRow("status/503") << u"server unavailable"_s << error << error;
        QTest::newRow("status/500")
            << u"the server answered with an error (500)"_s << error << error;
    }

    void namesTheCause()
    {
        QFETCH(QString, cause);
        QFETCH(QString, ofPlay);
        QFETCH(QString, ofRepair);
        RtspServer server;
        QVERIFY(server.start());
        const QString url = server.url(QString::fromUtf8(QTest::currentDataTag()));
        COMPARE_START(StreamRig().play(url).result(), ofPlay + cause);
        COMPARE_START(StreamRig().repair(url).result(), ofRepair + cause);
    }

    void unknownHost()
    {
        // DNS cannot encode an empty label, so no query leaves the machine.
        COMPARE_START(StreamRig().play(u"rtsp://no..such..host/"_s).result(),
                      u"error: unknown host"_s);
    }

    void silentServer()
    {
        const SilentServer silent;
        StreamRig rig;
        rig.setOpenTimeout(200ms);
        QCOMPARE(rig.play(silent.url()).result(), u"error: stalled: the server does not answer"_s);
    }

    void serverThatHangsUp()
    {
        SilentServer server;
        connect(&server, &QTcpServer::newConnection,
                [&] { server.nextPendingConnection()->close(); });
        COMPARE_START(StreamRig().play(server.url()).result(), u"error: connection lost"_s);
    }

    void killedServer()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QCOMPARE(rig.play(server.url(u"door"_s), 2).result(), u"ok"_s);
        server.kill();
        QVERIFY(eventually([&] { return rig.broken.count(); }));
        QCOMPARE(rig.broken[0][0].toInt(), 2);
        QCOMPARE(rig.broken[0][1].toString(), u"the stream ended"_s);
        QCOMPARE(rig.shows(2), u"nothing"_s);
        COMPARE_START(rig.play(server.url(u"door"_s)).result(), u"error: connection refused"_s);
        QCOMPARE(rig.broken.count(), 1);
    }

    void stoppedServer()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        rig.setStallTimeout(1s);
        QCOMPARE(rig.play(server.url(u"door"_s)).result(), u"ok"_s);
        server.setFrozen(true);
        QVERIFY(eventually([&] { return rig.broken.count(); }));
        QCOMPARE(rig.broken[0][1].toString(), u"stalled: the frames stopped coming"_s);
        QCOMPARE(rig.shows(), u"nothing"_s);
    }
};

CUEWATCH_TEST(RtspFaultTest)

} // namespace cue::test

#include "rtspfaulttest.moc"
