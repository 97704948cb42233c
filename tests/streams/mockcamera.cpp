#include "mockcamera.h"

#include <QBuffer>
#include <QDataStream>
#include <QFile>
#include <QImage>
#include <QLibrary>
#include <QNetworkProxy>
#include <QProcess>
#include <QRegularExpression>
#include <QSslKey>
#include <QSslSocket>
#include <QTimer>
#include <QUdpSocket>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue::test {
namespace {

// The NAL units of each picture at the start of a clip, up to its change of size.
QList<QByteArrayList> redPictures()
{
    QFile file(QStringLiteral(CUEWATCH_SOURCE_DIR "/tests/streams/data/resizing.h264"));
    const QString stream = QString::fromLatin1(file.open(QFile::ReadOnly) ? file.readAll() : "");
    QList<QByteArrayList> pictures(1);
    for (const QString &unit :
         stream.split(QRegularExpression(uR"(\x00{2,3}\x01)"_s), Qt::SkipEmptyParts)) {
        pictures.last().append(unit.toLatin1());
        if ((unit[0].unicode() & 31) <= 5)
            pictures.emplace_back();
    }
    return pictures.first(3);
}

QByteArray rtpPacket(const QByteArray &unit, bool isLast, int sequence, qint64 milliseconds)
{
    QByteArray packet;
    QDataStream(&packet, QIODevice::WriteOnly)
        << quint8(0x80) << quint8(isLast ? 0xe0 : 0x60) << quint16(sequence)
        << quint32(milliseconds * 90) << quint32(1);
    return packet + unit;
}

QByteArray valueIn(const QByteArray &header, const QString &name)
{
    const QRegularExpression pattern(uR"(\b%1=(?|"([^"]*)|([^ ,;-]*)))"_s.arg(name));
    return pattern.match(QString::fromLatin1(header)).captured(1).toLatin1();
}

} // namespace

bool canServeTls()
{
    return !QLibrary::resolve(u"ntdll"_s, "wine_get_version");
}

QSslConfiguration selfSignedCertificate()
{
    QProcess openssl;
    openssl.start(u"openssl"_s,
                  u"req -x509 -newkey rsa:2048 -nodes -keyout - "
                  "-subj /CN=camera -addext subjectAltName=IP:127.0.0.1"_s.split(u' '));
    openssl.waitForFinished();
    const QByteArray pem = openssl.readAllStandardOutput();
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificate(QSslCertificate(pem));
    configuration.setPrivateKey(QSslKey(pem, QSsl::Rsa));
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    return configuration;
}

MockCamera::Guard MockCamera::basic(const QByteArray &login)
{
    return [login](const Request &request) {
        return request.headers["authorization"] == "Basic " + login.toBase64()
                   ? QByteArray()
                   : "401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"camera\""_ba;
    };
}

MockCamera::Guard MockCamera::digest(const QByteArray &user, const QByteArray &password,
                                     const QByteArrayList &algorithms, bool withQuality)
{
    return [=](const Request &request) {
        const auto field = [&](const QString &name) {
            return valueIn(request.headers["authorization"], name);
        };
        const QByteArray algorithm = field(u"algorithm"_s);
        const auto hash = [&](const QByteArray &text) {
            return QCryptographicHash::hash(text, algorithm == "MD5" ? QCryptographicHash::Md5
                                                                     : QCryptographicHash::Sha256)
                .toHex();
        };
        const QByteArray quality =
            withQuality ? field(u"nc"_s) + ':' + field(u"cnonce"_s) + ":auth:" : QByteArray();
        if (algorithms.contains(algorithm) && field(u"uri"_s) == request.target
            && field(u"response"_s)
                   == hash(hash(user + ":a, b:" + password) + ":once:" + quality
                           + hash(request.method + ':' + request.target))) {
            return QByteArray();
        }
        QByteArray answer = "401 Unauthorized";
        for (const QByteArray &each : algorithms) {
            answer += "\r\nWWW-Authenticate: Digest realm=\"a, b\", nonce=\"once\", algorithm="
                      + each + (withQuality ? ", qop=\"auth-int,auth\"" : "");
        }
        return answer;
    };
}

MockCamera::Guard MockCamera::redirect(const QString &location)
{
    return [answer = "302 Found\r\nLocation: " + location.toUtf8()](const Request &) {
        return answer;
    };
}

MockCamera::MockCamera(Guard guard) : guard(std::move(guard))
{
    listen(QHostAddress::LocalHost);
}

QString MockCamera::url(const QString &start, const QString &path) const
{
    return start + u"127.0.0.1:"_s + QString::number(serverPort()) + path;
}

QString MockCamera::fingerprint() const
{
    const QByteArray digest = tls.localCertificate().digest(QCryptographicHash::Sha256);
    return u"sha256:"_s + QString::fromLatin1(digest.toHex());
}

qsizetype MockCamera::logins() const
{
    return std::ranges::count_if(
        requests, [](const Request &request) { return request.headers.contains("authorization"); });
}

void MockCamera::incomingConnection(qintptr descriptor)
{
    auto *socket = new QSslSocket(this);
    socket->setSocketDescriptor(descriptor);
    if (!tls.localCertificate().isNull()) {
        socket->setSslConfiguration(tls);
        socket->startServerEncryption();
    }
    connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
        while (socket->peek(65536).contains("\r\n\r\n")) {
            const QByteArrayList words = socket->readLine().trimmed().split(' ');
            Request request{words.value(0), words.value(1)};
            for (QByteArray line; !(line = socket->readLine().trimmed()).isEmpty();) {
                const qsizetype colon = line.indexOf(':');
                request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
            }
            if (request.method != "OPTIONS")
                requests.append(request);
            if (request.method == "GET")
                answerHttp(socket, request);
            else
                answerRtsp(socket, request);
        }
    });
}

void MockCamera::answerRtsp(QTcpSocket *socket, const Request &request)
{
    const auto answer = [&](const QByteArray &head, const QByteArray &body = {}) {
        socket->write("RTSP/1.0 " + head + "\r\nCSeq: " + request.headers["cseq"]
                      + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n"
                      + body);
    };
    if (const QByteArray denial = guard && request.method != "OPTIONS" ? guard(request) : "";
        !denial.isEmpty()) {
        return answer(denial);
    }
    if (request.method == "DESCRIBE") {
        return answer("200 OK", "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n"
                                "a=control:video\r\n");
    }
    if (request.method == "SETUP") {
        const QByteArray transport = request.headers["transport"];
        const quint16 port = valueIn(transport, u"client_port"_s).toUShort();
        if (transport.contains("TCP") && !tcpAnswer.isEmpty())
            return answer(tcpAnswer);
        if (!transport.contains("TCP") && !offersUdp)
            return answer("461 Unsupported Transport");
        if (port == 0)
            return answer("200 OK\r\nSession: 1\r\nTransport: " + transport);
        auto *udp = new QUdpSocket(socket);
        udp->setProxy(QNetworkProxy::NoProxy);
        udp->bind(QHostAddress::LocalHost);
        udp->setProperty("peerPort", port);
        return answer("200 OK\r\nSession: 1\r\nTransport: " + transport
                      + ";server_port=" + QByteArray::number(udp->localPort()));
    }
    answer("200 OK");
    if (request.method != "PLAY")
        return;
    const auto sequence = std::make_shared<int>();
    sendFrames(socket, [this, socket, sequence, pictures = redPictures()](int frame) {
        const QByteArrayList &units = pictures[frame % pictures.size()];
        for (const QByteArray &unit : units) {
            const QByteArray packet =
                rtpPacket(unit, &unit == &units.last(), ++*sequence, frame * interval.count());
            if (auto *udp = socket->findChild<QUdpSocket *>()) {
                udp->writeDatagram(packet, QHostAddress::LocalHost,
                                   quint16(udp->property("peerPort").toUInt()));
            } else if (!isSilentOverTcp) {
                socket->write("$\0"_ba + char(packet.size() >> 8) + char(packet.size()) + packet);
            }
        }
    });
}

void MockCamera::answerHttp(QTcpSocket *socket, const Request &request)
{
    const QByteArray denial = guard ? guard(request) : QByteArray();
    if (!denial.isEmpty() || files.contains(request.target)) {
        const QByteArray body = denial.isEmpty() ? files[request.target] : QByteArray();
        socket->write("HTTP/1.1 " + (denial.isEmpty() ? "200 OK"_ba : denial)
                      + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n"
                      + body);
        return socket->disconnectFromHost();
    }
    QImage picture(64, 48, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QBuffer jpeg;
    picture.save(&jpeg, "JPEG");
    socket->write("HTTP/1.1 200 OK\r\nContent-Type: multipart/x-mixed-replace;boundary=b\r\n\r\n");
    sendFrames(socket, [socket, data = jpeg.data()](int) {
        socket->write("--b\r\nContent-Type: image/jpeg\r\nContent-Length: "
                      + QByteArray::number(data.size()) + "\r\n\r\n" + data + "\r\n");
    });
}

void MockCamera::sendFrames(QTcpSocket *socket, const std::function<void(int)> &sendFrame)
{
    ++sessions;
    const auto sendNext = [this, socket, sendFrame, frame = std::make_shared<int>()] {
        if (*frame == framesPerSession)
            socket->disconnectFromHost();
        else if (!isQuiet && socket->state() == QAbstractSocket::ConnectedState)
            sendFrame((*frame)++);
    };
    auto *timer = new QTimer(socket);
    timer->callOnTimeout(socket, sendNext);
    timer->start(interval);
    sendNext();
}

} // namespace cue::test
