#include "streamrig.h"

#include <rtspserver.h>

#include <QTcpSocket>

namespace cue::test {

class RtspTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void playsAndTearsDown_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("codec");
        QTest::newRow("H.264") << u"door"_s << u"h264"_s;
        QTest::newRow("H.265") << u"yard"_s << u"hevc"_s;
        QTest::newRow("H.264 between keyframes") << u"door/midway"_s << u"h264"_s;
        QTest::newRow("H.265 between keyframes") << u"yard/midway"_s << u"hevc"_s;
        QTest::newRow("with audio") << u"till/audio"_s << u"h264"_s;
    }

    void playsAndTearsDown()
    {
        QFETCH(QString, path);
        QFETCH(QString, codec);
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QStringList seen;
        connect(&rig, &StreamControl::frameChanged, [&] { seen.append(rig.shows()); });
        QCOMPARE(rig.play(server.url(path)).result(), u"ok"_s);
        QVERIFY(rig.decodes(3));
        seen.removeDuplicates();
        QCOMPARE(seen, QStringList{path.section(u'/', 0, 0)});
        QCOMPARE(rig.measured().codec, codec);
        QCOMPARE(rig.measured().resolution, QSize(640, 360));

        QCOMPARE(server.count("TEARDOWN"), 0);
        QCOMPARE(rig.close().result(), u"ok"_s);
        QVERIFY(eventually([&] { return server.count("TEARDOWN") == 1; }));
        QCOMPARE(rig.broken.count(), 0);
    }

    void playsMotionJpeg()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QCOMPARE(rig.play(server.url(u"mjpeg"_s)).result(), u"ok"_s);
        QCOMPARE(rig.measured().codec, u"mjpeg"_s);
        QCOMPARE(rig.frame(1).size(), QSize(320, 240));
        const QColor colour = rig.frame(1).pixelColor(100, 100);
        QVERIFY2(colour.green() > 200 && colour.red() < 40, qPrintable(colour.name()));
    }

    void followsAChangeOfResolution()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QCOMPARE(rig.play(server.url(u"resizing"_s)).result(), u"ok"_s);
        QVERIFY(eventually([&] { return rig.measured().resolution == QSize(90, 120); }));
        QVERIFY(eventually([&] { return rig.frame(1).size() == QSize(320, 213); }));
        QVERIFY(eventually([&] { return rig.frame(1).size() == QSize(320, 180); }));
    }

    void replacesOnlyOnSuccess()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QCOMPARE(rig.play(clip(u"door"_s)).result(), u"ok"_s);
        server.setFrozen(true);
        const SentCall slow = rig.play(server.url(u"till"_s));
        QVERIFY(rig.decodes(3));
        QCOMPARE(rig.shows(), u"door"_s);
        QCOMPARE(rig.play(clip(u"yard"_s)).result(), u"ok"_s);
        QCOMPARE(rig.shows(), u"yard"_s);

        server.setFrozen(false);
        QCOMPARE(slow.result(), u"ok"_s);
        QCOMPARE(rig.shows(), u"till"_s);
        QCOMPARE(rig.play(clip(u"door"_s)).result(), u"ok"_s);
        QVERIFY(eventually([&] { return server.count("TEARDOWN") == 1; }));
    }

    void aBatchWaitsForAllAndAnAbortStopsAll()
    {
        RtspServer server;
        QVERIFY(server.start());
        SilentServer silent;
        StreamRig rig;
        const SentCall batch = rig.playBatch({server.url(u"door"_s), silent.url()});
        QVERIFY(eventually([&] { return server.count("PLAY") && silent.hasPendingConnections(); }));
        QCOMPARE(rig.play(server.url(u"till"_s), 3).result(), u"ok"_s);
        QVERIFY(rig.decodes(3, 3));
        QVERIFY(!batch.isAnswered() && !rig.statistics(1));

        const QTcpSocket *connection = silent.nextPendingConnection();
        batch.abort();
        QVERIFY(eventually([&] { return connection->state() == QTcpSocket::UnconnectedState; }));
        QVERIFY(eventually([&] { return server.count("TEARDOWN") == 1; }));
        QVERIFY(!batch.isAnswered() && !rig.statistics(1));
    }

    void fillsTheLargestLayout()
    {
        RtspServer server;
        QVERIFY(server.start());
        StreamRig rig;
        QCOMPARE(rig.playBatch(QStringList(25, server.url(u"resizing"_s))).result(), u"ok"_s);
        for (int window = 1; window <= 25; ++window)
            QVERIFY(rig.decodes(2, window));
        rig.dropConnection();
        QVERIFY(eventually([&] { return server.count("TEARDOWN") == 25; }));
    }
};

CUEWATCH_TEST(RtspTest)

} // namespace cue::test

#include "rtsptest.moc"
