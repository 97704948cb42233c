#include "serversocket.h"

#include <QNetworkProxy>
#include <QSslSocket>

using namespace Qt::StringLiterals;

namespace cue::streams {
namespace {

QByteArray certificateDigestOf(const QSslSocket &socket)
{
    return socket.peerCertificate().digest(QCryptographicHash::Sha256);
}

Fault certificateFault(const RelayPort &port, const QSslSocket &socket)
{
    // If even a verified certificate would be rejected, the camera is pinned to another one.
    const bool hasChanged = !port.relay().accepts(port.server(), {}, true);
    return {hasChanged ? Fault::ChangedCertificate : Fault::UntrustedCertificate,
            u"sha256:"_s + QString::fromLatin1(certificateDigestOf(socket).toHex())};
}

Fault connectionFault(const QTcpSocket &socket)
{
    switch (socket.error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return {Fault::ConnectionRefused};
    case QAbstractSocket::RemoteHostClosedError:
        return {Fault::ConnectionLost};
    case QAbstractSocket::SslHandshakeFailedError:
    case QAbstractSocket::SslInternalError:
    case QAbstractSocket::SslInvalidUserDataError:
        return {Fault::NoEncryption, socket.errorString()};
    default:
        return {Fault::Unreachable};
    }
}

QSslSocket *createTlsSocket(const RelayPort &port, QObject *parent,
                            const std::function<void()> &ready,
                            const std::function<void(const Fault &)> &failed)
{
    auto *socket = new QSslSocket(parent);
    socket->setPeerVerifyMode(QSslSocket::VerifyPeer);
    QObject::connect(socket, &QSslSocket::sslErrors, parent, [&port, socket] {
        if (port.relay().accepts(port.server(), certificateDigestOf(*socket), false))
            socket->ignoreSslErrors();
        else
            port.relay().report(certificateFault(port, *socket));
    });
    QObject::connect(socket, &QSslSocket::encrypted, parent, [&port, socket, ready, failed] {
        if (port.relay().accepts(port.server(), certificateDigestOf(*socket), true))
            ready();
        else
            failed(certificateFault(port, *socket));
    });
    return socket;
}

} // namespace

QTcpSocket *connectToServer(const RelayPort &port, QObject *parent,
                            const std::function<void()> &ready,
                            const std::function<void(const Fault &)> &failed)
{
    const ServerUrl &server = port.server();
    QSslSocket *tls = server.isEncrypted() ? createTlsSocket(port, parent, ready, failed) : nullptr;
    QTcpSocket *socket = tls ? tls : new QTcpSocket(parent);
    socket->setProxy(QNetworkProxy::NoProxy);

    const auto untried = std::make_shared<QList<QHostAddress>>(port.addresses());
    const auto tryNext = [socket, tls, untried, &server, failed](const Fault &fault) {
        if (untried->isEmpty())
            failed(fault);
        else if (tls)
            tls->connectToHostEncrypted(untried->takeFirst().toString(), server.port,
                                        server.hostName());
        else
            socket->connectToHost(untried->takeFirst(), server.port);
    };
    // Queued, because a socket cannot connect again while it reports an error.
    const auto onError = QObject::connect(
        socket, &QTcpSocket::errorOccurred, parent,
        [socket, tryNext] { tryNext(connectionFault(*socket)); }, Qt::QueuedConnection);
    const auto stopTrying = [onError] { QObject::disconnect(onError); };
    QObject::connect(socket, &QTcpSocket::connected, parent, [untried] { untried->clear(); });
    if (tls) {
        QObject::connect(tls, &QSslSocket::encrypted, parent, stopTrying);
    } else {
        QObject::connect(socket, &QTcpSocket::connected, parent, stopTrying);
        QObject::connect(socket, &QTcpSocket::connected, parent, ready);
    }
    QMetaObject::invokeMethod(
        parent, [tryNext] { tryNext({Fault::UnknownHost}); }, Qt::QueuedConnection);
    return socket;
}

} // namespace cue::streams
