#pragma once

#include <QSslConfiguration>
#include <QTcpServer>

#include <functional>

class QTcpSocket;

namespace cue::test {

/// A new certificate for 127.0.0.1 that has signed itself, with its key. Null without openssl.
QSslConfiguration selfSignedCertificate();
/// False under Wine, where a socket cannot be the server's end of TLS.
bool canServeTls();

/// A camera with quirks, on a free loopback port. It serves a red picture: as H.264 to RTSP
/// requests, and as multipart JPEG to HTTP requests.
class MockCamera : public QTcpServer
{
public:
    struct Request
    {
        QByteArray method;
        QByteArray target;
        QHash<QByteArray, QByteArray> headers; ///< By name, in lower case.
    };
    /// Returns a status and header lines to answer with, or nothing to serve the request.
    using Guard = std::function<QByteArray(const Request &)>;

    static Guard basic(const QByteArray &login);
    /// Offers each of \a algorithms, with qop if \a withQuality.
    static Guard digest(const QByteArray &user, const QByteArray &password,
                        const QByteArrayList &algorithms = {"MD5"}, bool withQuality = false);
    static Guard redirect(const QString &location);

    explicit MockCamera(Guard guard = {});

    /// \a start is a scheme with "://", and perhaps a login with "@".
    QString url(const QString &start, const QString &path = QStringLiteral("/live")) const;
    /// What CameraSource::certificate must say to accept it.
    QString fingerprint() const;
    /// The requests that had an Authorization header.
    qsizetype logins() const;

    Guard guard;
    QSslConfiguration tls; ///< It speaks TLS if this has a certificate.
    /// The answer to a SETUP for TCP, if it is not to be the usual one.
    QByteArray tcpAnswer;
    bool isSilentOverTcp = false;
    bool offersUdp = true;
    bool isQuiet = false; ///< Sends no frames while this is set.
    int framesPerSession = -1;
    std::chrono::milliseconds interval{40};
    QHash<QByteArray, QByteArray> files; ///< Served over HTTP, by path.

    QList<Request> requests;
    int sessions = 0;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void answerRtsp(QTcpSocket *socket, const Request &request);
    void answerHttp(QTcpSocket *socket, const Request &request);
    void sendFrames(QTcpSocket *socket, const std::function<void(int)> &sendFrame);
};

} // namespace cue::test

#define SKIP_UNLESS_TLS_CAN_BE_SERVED()                                                            \
    if (!cue::test::canServeTls())                                                                 \
    QSKIP("Wine cannot serve TLS.")
