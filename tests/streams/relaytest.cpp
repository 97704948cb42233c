#include "mockcamera.h"
#include "streamrig.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTcpSocket>

#include <relay/relay.h>

namespace cue::test {

class RelayTest : public QObject
{
    Q_OBJECT

    // All that the relay gives a slow reader that sends the right key, or another one.
    static QByteArray fetch(const MockCamera &camera, const QString &scheme, bool knowsKey)
    {
        const QByteArray url = camera.url(scheme).toUtf8();
        const auto relay = std::make_shared<streams::Relay>(
            streams::ServerUrl::parse(url).value_or(streams::ServerUrl()), QByteArray(),
            camera.fingerprint());
        const auto stop = qScopeGuard([&] { relay->stop(); });
        QTcpSocket socket;
        socket.setReadBufferSize(64 * 1024);
        socket.connectToHost(QHostAddress::LocalHost,
                             quint16(QUrl::fromEncoded(relay->route(url)).port()));
        socket.write("GET /live HTTP/1.1\r\nUser-Agent: test "
                     + (knowsKey ? relay->key() : "guess"_ba) + "\r\n\r\n");
        QTest::qWait(300);
        QByteArray bytes = socket.readAll();
        connect(&socket, &QTcpSocket::readyRead, [&] { bytes += socket.readAll(); });
        const bool ended =
            eventually([&] { return socket.state() == QTcpSocket::UnconnectedState; });
        return ended ? bytes : "no end"_ba;
    }

private Q_SLOTS:
    void servesOnlyThePlayer()
    {
        MockCamera camera;
        camera.files["/live"] = "video";
        QCOMPARE(fetch(camera, u"http://"_s, false), QByteArray());
        QVERIFY(camera.requests.isEmpty());
        QVERIFY(fetch(camera, u"http://"_s, true).endsWith("video"));
        QCOMPARE(camera.requests[0].headers["user-agent"], "test");
    }

    void losesNothingOfALargeFile()
    {
        QList<quint32> numbers(4'000'000);
        QRandomGenerator(1).fillRange(numbers.data(), numbers.size());
        const QByteArray file(reinterpret_cast<const char *>(numbers.data()), 4 * numbers.size());
        MockCamera camera;
        camera.files["/live"] = file;
        QVERIFY(fetch(camera, u"http://"_s, true).endsWith(file));
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        camera.tls = selfSignedCertificate();
        QVERIFY(fetch(camera, u"https://"_s, true).endsWith(file));
    }
};

CUEWATCH_TEST(RelayTest)

} // namespace cue::test

#include "relaytest.moc"
