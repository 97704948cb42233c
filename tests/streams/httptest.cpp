#include "streamrig.h"

#include <QBuffer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTimer>

namespace cue::test {

// Answers each path with fixed bytes, and /motion with an endless multipart JPEG.
class PageServer : public QTcpServer
{
public:
    PageServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, [this] {
            QTcpSocket *socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(socket); });
        });
    }

    QString url(const QString &path) const
    {
        return u"http://127.0.0.1:%1"_s.arg(serverPort()) + path;
    }
    QString serve(const QString &path, const QByteArray &body, const QByteArray &head = "200 OK")
    {
        m_pages.insert(path.toUtf8(), "HTTP/1.1 " + head
                                          + "\r\nConnection: close\r\nContent-Length: "
                                          + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        return url(path);
    }

    QByteArrayList requests;

private:
    void answer(QTcpSocket *socket)
    {
        if (!socket->peek(65536).endsWith("\r\n\r\n"))
            return;
        requests.append(socket->readAll());
        const QByteArray path = requests.last().split(' ').value(1);
        if (path == "/motion")
            return sendMotion(socket);
        socket->write(m_pages.value(path, "HTTP/1.1 404 Not Found\r\n\r\n"));
        socket->disconnectFromHost();
    }

    static void sendMotion(QTcpSocket *socket)
    {
        QImage picture(64, 48, QImage::Format_RGB32);
        picture.fill(QColor(40, 120, 200));
        QBuffer jpeg;
        picture.save(&jpeg, "JPEG");
        socket->write(
            "HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace;boundary=b\r\n\r\n");
        auto *timer = new QTimer(socket);
        timer->callOnTimeout(socket, [socket, data = jpeg.data()] {
            if (socket->state() == QAbstractSocket::ConnectedState) {
                socket->write("--b\r\nContent-Type: image/jpeg\r\nContent-Length: "
                              + QByteArray::number(data.size()) + "\r\n\r\n" + data + "\r\n");
            }
        });
        timer->start(50);
    }

    QHash<QByteArray, QByteArray> m_pages;
};

class HttpTest : public QObject
{
    Q_OBJECT

    static QByteArray playlistOf(const QString &segment)
    {
        return "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n" + segment.toUtf8()
               + "\n#EXT-X-ENDLIST\n";
    }

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    const QString m_door = sourcePath(u"resources/clips/door.mp4"_s);

private Q_SLOTS:
    void playsMotionJpegUntilItEnds()
    {
        StreamRig rig;
        auto server = std::make_unique<PageServer>();
        QCOMPARE(rig.play(server->url(u"/motion"_s)).result(), u"ok"_s);
        QCOMPARE(rig.measured().codec, u"mjpeg"_s);
        QVERIFY(isNear(rig.frame(1).pixelColor(100, 100), QColor(40, 120, 200)));
        server.reset();
        QVERIFY(eventually([&] { return rig.broken.count(); }));
        QCOMPARE(rig.broken[0][1].toString(), u"the stream ended"_s);
    }

    void loopsARecording()
    {
        StreamRig rig;
        PageServer server;
        const QByteArray video = contentOf(sourcePath(u"tests/streams/data/resizing.h264"_s));
        QCOMPARE(rig.play(server.serve(u"/a.h264"_s, video)).result(), u"ok"_s);
        QVERIFY(rig.decodes(22));
        QCOMPARE(rig.broken.count(), 0);
    }

    // Shows that the playlists below fail for what they name, and not for their form.
    void playsAPlaylistOfRemoteSegments()
    {
        StreamRig rig;
        PageServer server;
        const QString segment = server.serve(u"/door.mp4"_s, contentOf(m_door));
        QCOMPARE(rig.play(server.serve(u"/a.m3u8"_s, playlistOf(segment))).result(), u"ok"_s);
        QCOMPARE(rig.shows(), u"door"_s);
    }

    void aRemoteSourceCannotPullInALocalFile()
    {
        StreamRig rig;
        PageServer server;
        const QString file = u"file://"_s + m_door;
        const QStringList urls{
            server.serve(u"/a.m3u8"_s, playlistOf(file)),
            server.serve(u"/b.m3u8"_s, playlistOf(u"crypto+"_s + file)),
            server.serve(u"/a.ffconcat"_s, "ffconcat version 1.0\nfile '" + file.toUtf8() + "'\n"),
            server.serve(u"/a.sdp"_s, "v=0\r\nc=IN IP4 127.0.0.1\r\nm=video 0 RTP/AVP 26\r\n"
                                      "a=control:"
                                          + file.toUtf8() + "\r\n")};
        for (const QString &url : urls)
            COMPARE_START(rig.play(url).result(), u"refused: no video"_s);
        const QString moved = server.serve(u"/b"_s, {}, "302 Found\r\nLocation: " + file.toUtf8());
        COMPARE_START(rig.play(moved).result(), u"refused: bad redirect"_s);
    }

    void aLocalPlaylistReachesNothing()
    {
        StreamRig rig;
        PageServer server;
        const QTemporaryDir folder;
        QFile playlist(folder.filePath(u"a.m3u8"_s));
        QVERIFY(playlist.open(QIODevice::WriteOnly));
        playlist.write(playlistOf(server.serve(u"/door.mp4"_s, contentOf(m_door))));
        playlist.close();
        COMPARE_START(rig.play(playlist.fileName()).result(), u"refused: no video"_s);
        QVERIFY(server.requests.isEmpty());
    }

    void sendsAWrongPasswordOnce()
    {
        StreamRig rig;
        PageServer server;
        server.serve(u"/locked"_s, {}, "401 No\r\nWWW-Authenticate: Basic realm=\"a\"");
        const QString url = server.url(u"/locked"_s).replace(u"//"_s, u"//ann:a b+@/@"_s);
        COMPARE_START(rig.play(url).result(), u"refused: wrong password"_s);
        const QByteArray sent = server.requests.join();
        QCOMPARE(sent.count("Authorization"), 1);
        QVERIFY(sent.contains("ann:a b+@/"_ba.toBase64()));
    }

    void putsAPasswordInItsParameter()
    {
        StreamRig rig;
        PageServer server;
        server.serve(u"/v?pwd=a%26b&n=1"_s, contentOf(m_door));
        QCOMPARE(rig.play({server.url(u"/v?pwd=&n=1"_s), {}, u"a&b"_s}).result(), u"ok"_s);
        QCOMPARE(rig.play(server.url(u"/v?pwd=secret"_s)).result(),
                 u"refused: no such path on the server (404)"_s);
    }
};

CUEWATCH_TEST(HttpTest)

} // namespace cue::test

#include "httptest.moc"
