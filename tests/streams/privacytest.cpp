#include "mockcamera.h"
#include "streamrig.h"

#include <QScopeGuard>
#include <QTcpSocket>
#include <QTimer>

namespace cue::test {

// A secret goes only to the server that it was meant for.
class PrivacyTest : public QObject
{
    Q_OBJECT

    static void addSchemes(const QStringList &schemes)
    {
        QTest::addColumn<QString>("scheme");
        for (const QString &scheme : schemes)
            QTest::newRow(qPrintable(scheme)) << scheme + u"://"_s;
    }

    static QByteArray playlistOf(const QString &segment)
    {
        return "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n" + segment.toUtf8()
               + "\n#EXT-X-ENDLIST\n";
    }

    static QByteArray doorClip()
    {
        QFile file(sourcePath(u"resources/clips/door.mp4"_s));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    const MockCamera::Guard m_guard = MockCamera::digest("ann", "sesame");
    const QString m_login = u"ann:sesame@"_s;
    const QSslConfiguration m_certificate = selfSignedCertificate();

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY2(!m_certificate.localCertificate().isNull(), "This needs the openssl program.");
    }

    void nothingIsSentUntilTheCertificateIsAccepted_data() { addSchemes({u"rtsps"_s, u"https"_s}); }
    void nothingIsSentUntilTheCertificateIsAccepted()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        QFETCH(QString, scheme);
        MockCamera camera(m_guard);
        camera.tls = m_certificate;
        StreamRig rig;
        CameraSource source{camera.url(scheme + m_login)};
        const QString refusal = rig.play(source, 1, true).result();
        COMPARE_START(refusal, u"refused: certificate not trusted"_s);
        QVERIFY(refusal.endsWith(u": certificate = \"%1\""_s.arg(camera.fingerprint())));
        QVERIFY(rig.asksFor({CameraNeed::Kind::Certificate, camera.fingerprint()}));
        QVERIFY(camera.requests.isEmpty());

        source.certificate = camera.fingerprint();
        QCOMPARE(rig.play(source).result(), u"ok"_s);
        QVERIFY(camera.url(scheme).endsWith(QString::fromUtf8(camera.requests[0].target)));

        camera.tls = selfSignedCertificate();
        camera.requests.clear();
        COMPARE_START(rig.play(source, 2).result(), u"refused: certificate changed"_s);
        QVERIFY(camera.requests.isEmpty());
    }

    void aTrustedCertificateMustNameTheHost_data() { addSchemes({u"rtsps"_s, u"https"_s}); }
    void aTrustedCertificateMustNameTheHost()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        QFETCH(QString, scheme);
        const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
        const auto restore =
            qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
        QSslConfiguration trusting = usual;
        trusting.setCaCertificates({m_certificate.localCertificate()});
        QSslConfiguration::setDefaultConfiguration(trusting);
        MockCamera camera(m_guard);
        camera.tls = m_certificate;
        StreamRig rig;
        const QString url = camera.url(scheme + m_login);

        COMPARE_START(rig.play(QString(url).replace(u"127.0.0.1"_s, u"localhost"_s)).result(),
                      u"refused: certificate not trusted"_s);
        const QString other = u"sha256:"_s + QString(64, u'0');
        COMPARE_START(rig.play(CameraSource{.url = url, .certificate = other}).result(),
                      u"refused: certificate changed"_s);
        QVERIFY(camera.requests.isEmpty());
        QCOMPARE(rig.play(url).result(), u"ok"_s);
    }

    void aRedirectToTlsIsCheckedToo_data() { addSchemes({u"rtsp"_s, u"http"_s}); }
    void aRedirectToTlsIsCheckedToo()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        QFETCH(QString, scheme);
        MockCamera secure(m_guard);
        secure.tls = m_certificate;
        const auto redirect = MockCamera::redirect(secure.url(QString(scheme).insert(4, u's')));
        const MockCamera plain([&](const MockCamera::Request &request) {
            return m_guard(request).isEmpty() ? redirect(request) : m_guard(request);
        });
        StreamRig rig;
        CameraSource source{plain.url(scheme + m_login)};
        COMPARE_START(rig.play(source).result(), u"refused: certificate not trusted"_s);
        QVERIFY(secure.requests.isEmpty());
        source.certificate = secure.fingerprint();
        QCOMPARE(rig.play(source).result(), u"ok"_s);
    }

    void aPlaylistsSegmentsAreCheckedToo()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        MockCamera segments;
        segments.tls = m_certificate;
        segments.files["/door.mp4"] = doorClip();
        MockCamera list;
        list.files["/a.m3u8"] = playlistOf(segments.url(u"https://"_s, u"/door.mp4"_s));
        StreamRig rig;
        CameraSource source{list.url(u"http://"_s, u"/a.m3u8"_s)};
        COMPARE_START(rig.play(source).result(), u"refused: certificate not trusted"_s);
        QVERIFY(segments.requests.isEmpty());
        source.certificate = segments.fingerprint();
        QCOMPARE(rig.play(source).result(), u"ok"_s);
        QCOMPARE(rig.shows(), u"door"_s);
    }

    void aPlaylistKeepsTheLoginForItsOwnServer()
    {
        MockCamera other(m_guard);
        MockCamera camera(m_guard);
        camera.files = {{"/door.mp4", doorClip()},
                        {"/own.m3u8", playlistOf(u"door.mp4"_s)},
                        {"/other.m3u8", playlistOf(other.url(u"http://"_s, u"/door.mp4"_s))}};
        StreamRig rig;
        QCOMPARE(rig.play(camera.url(u"http://"_s + m_login, u"/own.m3u8"_s)).result(), u"ok"_s);
        COMPARE_START(rig.play(camera.url(u"http://"_s + m_login, u"/other.m3u8"_s)).result(),
                      u"refused: login withheld"_s);
        QCOMPARE(other.logins(), 0);
    }

    void tlsNeverFallsBackToUdp()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        MockCamera camera;
        camera.tls = m_certificate;
        camera.tcpAnswer = "461 Unsupported Transport";
        const CameraSource source{.url = camera.url(u"rtsps://"_s),
                                  .certificate = camera.fingerprint()};
        COMPARE_START(StreamRig().play(source).result(), u"error: the server answered"_s);
        QCOMPARE(camera.sessions, 0);
    }

    void aRedirectLeavesTheLoginBehind_data() { addSchemes({u"rtsp"_s, u"http"_s}); }
    void aRedirectLeavesTheLoginBehind()
    {
        QFETCH(QString, scheme);
        MockCamera other(m_guard);
        MockCamera camera([&](const MockCamera::Request &request) {
            const QByteArray denial = m_guard(request);
            return denial.isEmpty() ? MockCamera::redirect(other.url(scheme))(request) : denial;
        });
        StreamRig rig;
        const QString url = camera.url(scheme + m_login);
        COMPARE_START(rig.play(url).result(), u"refused: login withheld"_s);
        other.guard = {};
        QCOMPARE(rig.play(url).result(), u"ok"_s);
        QCOMPARE(other.logins(), 0);

        other.requests.clear();
        const QString query = u"/live?pwd=sesame"_s;
        camera.guard = MockCamera::redirect(other.url(scheme, query));
        COMPARE_START(rig.play(camera.url(scheme, query), 2).result(),
                      u"refused: login withheld"_s);
        QVERIFY(other.requests.isEmpty());
    }

    void aRedirectOnTheSameServerKeepsTheLogin_data() { addSchemes({u"rtsp"_s, u"http"_s}); }
    void aRedirectOnTheSameServerKeepsTheLogin()
    {
        QFETCH(QString, scheme);
        MockCamera camera;
        camera.guard = [&](const MockCamera::Request &request) {
            if (request.target.contains("/live"))
                return m_guard(request);
            const bool isRelative = request.target.endsWith("/relative");
            return MockCamera::redirect(isRelative ? u"/live"_s : camera.url(scheme))(request);
        };
        StreamRig rig;
        for (const QString &path : {u"/relative"_s, u"/absolute"_s})
            QCOMPARE(rig.play(camera.url(scheme + m_login, path)).result(), u"ok"_s);
        camera.guard = MockCamera::redirect(camera.url(scheme));
        COMPARE_START(rig.play(camera.url(scheme)).result(), u"refused: bad redirect"_s);
    }

    void noProxyIsUsed_data() { addSchemes({u"rtsp"_s, u"rtsps"_s, u"http"_s, u"https"_s}); }
    void noProxyIsUsed()
    {
        QFETCH(QString, scheme);
        SilentServer proxy;
        qputenv("http_proxy", "http://127.0.0.1:" + QByteArray::number(proxy.serverPort()));
        qunsetenv("no_proxy");
        MockCamera camera;
        if (scheme.endsWith(u"s://")) {
            SKIP_UNLESS_TLS_CAN_BE_SERVED();
            camera.tls = m_certificate;
        }
        CameraSource source{camera.url(scheme, u"/live?user=ann&password=sesame"_s)};
        source.certificate = scheme.endsWith(u"s://") ? camera.fingerprint() : QString();
        QCOMPARE(StreamRig().play(source).result(), u"ok"_s);
        QVERIFY(!proxy.hasPendingConnections());
    }

    void aWrongPasswordIsSentOnce_data() { addSchemes({u"rtsp"_s, u"http"_s}); }
    void aWrongPasswordIsSentOnce()
    {
        QFETCH(QString, scheme);
        MockCamera camera(m_guard);
        StreamRig rig;
        COMPARE_START(rig.play(camera.url(scheme, u"/live?user=ann&password=wrong"_s)).result(),
                      u"refused: wrong password"_s);
        QCOMPARE(camera.requests.size(), 1);
        COMPARE_START(rig.play(camera.url(scheme + u"ann:wrong@"_s)).result(),
                      u"refused: wrong password"_s);
        QCOMPARE(camera.logins(), 1);
        QVERIFY(rig.asksFor({CameraNeed::Kind::OtherPassword}));
    }

    void aRejectionCountsHoweverItArrives()
    {
        SilentServer server;
        int requests = 0;
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&requests, socket] {
                ++requests;
                socket->write("HTTP/1.0 401 No\n");
                QTimer::singleShot(50, socket, &QTcpSocket::close);
            });
        });
        const QString url = server.url().replace(u"rtsp"_s, u"http"_s) + u"?pwd=wrong"_s;
        COMPARE_START(StreamRig().play(url).result(), u"refused: wrong password"_s);
        QCOMPARE(requests, 1);
    }
};

CUEWATCH_TEST(PrivacyTest)

} // namespace cue::test

#include "privacytest.moc"
