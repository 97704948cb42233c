#include "mockcamera.h"
#include "streamrig.h"

#include <QDataStream>
#include <QTemporaryFile>

namespace cue::test {

// Cameras as people really have them.
class QuirkTest : public QObject
{
    Q_OBJECT

    const QStringList m_schemes{u"rtsp://"_s, u"http://"_s};

private Q_SLOTS:
    void sendsTheLoginAsTyped_data()
    {
        QTest::addColumn<QByteArray>("user");
        QTest::addColumn<QByteArray>("password");
        QTest::newRow("ann:") << "ann"_ba
                              << ""_ba;
        QTest::newRow(":sesame") << ""_ba
                                 << "sesame"_ba;
        QTest::newRow("ann:a+b%40c%") << "ann"_ba
                                      << "a+b@c%"_ba;
        QTest::newRow("ann:s%E4same") << "ann"_ba
                                      << "s\xe4same"_ba;
        QTest::newRow("ann@shop:a:b") << "ann@shop"_ba
                                      << "a:b"_ba;
        QTest::addRow("ann:%s", QByteArray(200, 'x').constData())
            << "ann"_ba << QByteArray(200, 'x');
    }

    void sendsTheLoginAsTyped()
    {
        QFETCH(QByteArray, user);
        QFETCH(QByteArray, password);
        const QString login = QString::fromUtf8(QTest::currentDataTag()) + u'@';
        for (const auto &guard :
             {MockCamera::basic(user + ':' + password), MockCamera::digest(user, password)}) {
            const MockCamera camera(guard);
            for (const QString &scheme : m_schemes)
                QCOMPARE(StreamRig().play(camera.url(scheme + login)).result(), u"ok"_s);
        }
    }

    void sendsAnEmptyPasswordFromAVariable()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no empty variables.");
#endif
        qputenv("CUEWATCH_TEST_EMPTY", "");
        const MockCamera camera(MockCamera::basic("ann:"));
        const CameraSource source{camera.url(u"rtsp://ann@"_s), u"CUEWATCH_TEST_EMPTY"_s};
        QCOMPARE(StreamRig().play(source).result(), u"ok"_s);
    }

    void sendsThePathAsTyped()
    {
        for (const QString &scheme : m_schemes) {
            for (const QString &path : {u"/v?user=ann&password=a+b@c!%7e&flag"_s,
                                        u"/user=ann_password=_channel=1.sdp?real_stream"_s}) {
                const MockCamera camera;
                QCOMPARE(StreamRig().play(camera.url(scheme, path)).result(), u"ok"_s);
                QVERIFY(camera.requests[0].target.endsWith(path.toUtf8()));
            }
        }
    }

    void answersSha256()
    {
        const QList<QByteArrayList> offers{
            {"SHA-256"}, {"MD5", "SHA-256"}, {"SHA-256", "SHA-512-256"}};
        for (const QByteArrayList &algorithms : offers) {
            for (const QString &scheme : m_schemes) {
                const MockCamera camera(
                    MockCamera::digest("ann", "sesame", algorithms, scheme.startsWith(u"http")));
                QCOMPARE(StreamRig().play(camera.url(scheme + u"ann:sesame@"_s)).result(), u"ok"_s);
            }
        }
    }

    void renewsAStaleNonce()
    {
        for (const QString &scheme : m_schemes) {
            const MockCamera camera([](const MockCamera::Request &request) {
                const QByteArray challenge = "401 No\r\nWWW-Authenticate: Digest realm=a, nonce=";
                const QByteArray login = request.headers["authorization"];
                if (login.isEmpty())
                    return QByteArray(challenge + "old");
                const bool isStale = login.contains("\"old\"") && request.method != "DESCRIBE";
                return isStale ? challenge + "new, stale=TRUE" : QByteArray();
            });
            QCOMPARE(StreamRig().play(camera.url(scheme + u"ann:sesame@"_s)).result(), u"ok"_s);
        }
    }

    void neverBlamesAPasswordThatWasNotSent()
    {
        for (const QString &scheme : m_schemes) {
            const MockCamera camera(MockCamera::digest("ann", "sesame", {"SHA-512-256"}));
            StreamRig rig;
            const QString refusal = rig.play(camera.url(scheme + u"ann:sesame@"_s)).result();
            COMPARE_START(refusal, u"refused: unsupported login method"_s);
            QVERIFY(refusal.endsWith(u"(SHA-512-256)"));
            for (const QString &login : {QString(), u"ann@"_s})
                COMPARE_START(rig.repair(camera.url(scheme + login)).result(),
                              u"refused: no password"_s);
            QVERIFY(rig.asksFor({CameraNeed::Kind::Password}));
            QCOMPARE(camera.logins(), 0);
        }
    }

    void keepsASessionCookie()
    {
        const MockCamera camera([](const MockCamera::Request &request) {
            return request.headers["cookie"] == "id=7"
                       ? QByteArray()
                       : "302 Found\r\nSet-Cookie: id=7; Path=/\r\nLocation: /again"_ba;
        });
        QCOMPARE(StreamRig().play(camera.url(u"http://"_s)).result(), u"ok"_s);
        QCOMPARE(QString::fromUtf8(camera.requests.last().headers["host"]), camera.url({}, {}));
    }

    void fallsBackToUdp_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("461") << "461 Unsupported Transport"_ba;
        QTest::newRow("400") << "400 Bad Request"_ba;
        QTest::newRow("500") << "500 Internal Server Error"_ba;
        QTest::newRow("another transport") << "200 OK\r\nTransport: RTP/AVP;unicast"_ba;
        QTest::newRow("silence") << QByteArray();
    }

    void fallsBackToUdp()
    {
        QFETCH(QByteArray, answer);
        MockCamera camera(MockCamera::digest("ann", "sesame"));
        camera.tcpAnswer = answer;
        camera.isSilentOverTcp = true;
        StreamRig rig;
        QCOMPARE(rig.play(camera.url(u"rtsp://ann:sesame@"_s)).result(), u"ok"_s);
        QVERIFY(rig.decodes(5));
        QVERIFY(isNear(rig.frame(1).pixelColor(50, 50), Qt::red));
    }

    void aRetryAfterAShortTimeOutTriesUdp()
    {
        MockCamera camera;
        camera.isSilentOverTcp = true;
        StreamRig rig;
        rig.setCamera(u"door"_s, {camera.url(u"rtsp://"_s)});
        const Call call{Call::Kind::Play, {{1, u"door"_s}}, TaskId(1)};
        const SentCall first = rig.send(call);
        QVERIFY(eventually([&] { return camera.sessions == 1; }));
        QTest::qWait(600);
        first.abort();
        QVERIFY(eventually([&] { return camera.requests.last().method == "TEARDOWN"; }));
        QTest::qWait(300);
        QCOMPARE(rig.send(call, 2).result(), u"ok"_s);
        QCOMPARE(camera.sessions, 2);
    }

    void aSlowStarterStillPlaysOverTcp()
    {
        MockCamera camera;
        camera.isQuiet = true;
        camera.offersUdp = false;
        StreamRig rig;
        const SentCall play = rig.play(camera.url(u"rtsp://"_s));
        QVERIFY(eventually([&] { return camera.sessions == 2; }));
        camera.isQuiet = false;
        QCOMPARE(play.result(), u"ok"_s);
    }

    void aQuietStreamKeepsItsPictureAndIsStale()
    {
        MockCamera camera;
        StreamRig rig;
        QCOMPARE(rig.play(camera.url(u"rtsp://"_s)).result(), u"ok"_s);
        camera.isQuiet = true;
        QVERIFY(eventually([&] { return rig.measured().isStale(); }));
        QVERIFY(isNear(rig.frame(1).pixelColor(50, 50), Qt::red));
        camera.isQuiet = false;
        QVERIFY(eventually([&] { return !rig.measured().isStale(); }));
        QCOMPARE(rig.broken.count(), 0);
        QCOMPARE(camera.sessions, 1);
    }

    void aSlowCameraGetsTheTimeThatItNeeds()
    {
        MockCamera camera;
        camera.interval = 600ms;
        StreamRig rig;
        rig.setCamera(u"door"_s, {.url = camera.url(u"http://"_s), .stallTimeout = 300ms});
        const Call call{Call::Kind::Play, {{1, u"door"_s}}};
        QVERIFY(eventually([&] {
            if (!rig.statistics(1))
                rig.send(call).result();
            return rig.measured().decodedFrames >= 4;
        }));
        QVERIFY(rig.broken.count() >= 1);
    }

    void anUnwatchedStreamIsHardlyDecodedButItsFaultsAreNoticed()
    {
        MockCamera camera;
        StreamRig rig;
        rig.setViewSize(1, {});
        rig.setStallTimeout(2s);
        QCOMPARE(rig.play(camera.url(u"rtsp://"_s)).result(), u"ok"_s);
        QVERIFY(eventually([&] { return rig.measured().frameRate > 0; }));
        QVERIFY(rig.measured().decodedFrames < 5);
        QCOMPARE(rig.measured().droppedFrames, 0);

        rig.setViewSize(1, {100, 100});
        QVERIFY(eventually([&] { return !rig.frame(1).isNull(); }));
        QVERIFY(isNear(rig.frame(1).pixelColor(20, 20), Qt::red));
        rig.setViewSize(1, {});
        camera.isQuiet = true;
        QVERIFY(eventually([&] { return rig.broken.count(); }));
        COMPARE_START(rig.broken[0][1].toString(), u"stalled"_s);
    }

    void appliesTheRotation_data()
    {
        // Where the top of the clip ends up, as a share of the picture's width and height.
        QTest::addColumn<QList<int>>("matrix");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPointF>("top");
        QTest::newRow("right") << QList{0, 1, -1, 0} << QSize(180, 320) << QPointF(0.98, 0.6);
        QTest::newRow("left") << QList{0, -1, 1, 0} << QSize(180, 320) << QPointF(0.02, 0.4);
        QTest::newRow("half") << QList{-1, 0, 0, -1} << QSize(320, 180) << QPointF(0.4, 0.98);
    }

    void appliesTheRotation()
    {
        QFETCH(QList<int>, matrix);
        QFETCH(QSize, size);
        QFETCH(QPointF, top);
        StreamRig rig;
        QFile original(clip(u"door"_s));
        QTemporaryFile turned;
        QVERIFY(original.open(QIODevice::ReadOnly) && turned.open());
        QByteArray data = original.readAll();
        QByteArray values;
        QDataStream(&values, QIODevice::WriteOnly) << matrix[0] * 65536 << matrix[1] * 65536 << 0
                                                   << matrix[2] * 65536 << matrix[3] * 65536;
        turned.write(data.replace(data.indexOf("tkhd") + 44, values.size(), values));
        turned.close();

        QCOMPARE(rig.play(turned.fileName()).result(), u"ok"_s);
        const QImage frame = rig.frame(1);
        QCOMPARE(frame.size(), size);
        QVERIFY(isNear(frame.pixelColor(int(top.x() * size.width()), int(top.y() * size.height())),
                       QColor(0xe8dfd0)));
    }
};

CUEWATCH_TEST(QuirkTest)

} // namespace cue::test

#include "quirktest.moc"
