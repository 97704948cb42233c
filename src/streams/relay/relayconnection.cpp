#include "relayconnection.h"

#include "serversocket.h"

namespace cue::streams {
namespace {

constexpr qint64 relayBufferSize = 256 * 1024;

bool isConnected(const QTcpSocket &socket)
{
    return socket.state() == QAbstractSocket::ConnectedState;
}

} // namespace

RelayConnection::RelayConnection(RelayPort &port, QTcpSocket &player, QObject *parent)
    : QObject(parent), m_relay(port.relay()), m_rewriter(port), m_player(player)
{
    player.setParent(this);
    player.setReadBufferSize(relayBufferSize);
    player.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(&player, &QTcpSocket::disconnected, this, [this] {
        passToServer();
        deleteLater();
    });
    const auto fail = [this](const Fault &fault) {
        m_relay.report(fault);
        deleteLater();
    };
    m_server = connectToServer(
        port, this, [this] { start(); }, fail);
    m_server->setReadBufferSize(relayBufferSize);
}

// A socket emits signals as it is destroyed.
RelayConnection::~RelayConnection()
{
    m_player.disconnect(this);
    m_server->disconnect(this);
}

void RelayConnection::start()
{
    m_isReady = true;
    m_serverAddress = m_server->peerAddress();
    connect(&m_player, &QTcpSocket::readyRead, this, &RelayConnection::passToServer);
    connect(&m_player, &QTcpSocket::bytesWritten, this, &RelayConnection::passToPlayer);
    connect(m_server, &QTcpSocket::readyRead, this, &RelayConnection::passToPlayer);
    connect(m_server, &QTcpSocket::disconnected, this, &RelayConnection::passToPlayer);
    passToServer();
}

void RelayConnection::passToServer()
{
    if (!m_isReady || !isConnected(*m_server) || m_player.bytesAvailable() == 0)
        return;
    m_server->write(m_rewriter.fromPlayer(m_player.readAll()));
    m_server->flush();
    closeIfOver();
}

void RelayConnection::passToPlayer()
{
    const bool hasRoom = m_player.bytesToWrite() < relayBufferSize || !isConnected(*m_server);
    if (hasRoom && m_server->bytesAvailable() > 0) {
        const QByteArray bytes = m_rewriter.fromServer(m_server->readAll(), m_serverAddress);
        m_relay.unlessMuted([&] {
            if (isConnected(m_player) && m_player.write(bytes) > 0)
                m_player.flush();
        });
    }
    if (!isConnected(*m_server))
        m_rewriter.serverClosed();
    closeIfOver();
}

void RelayConnection::closeIfOver()
{
    if (isConnected(m_player) && (m_rewriter.isOver() || !isConnected(*m_server)))
        m_player.disconnectFromHost();
}

void RelayConnection::finish()
{
    // Waiting emits readyRead(), whose handler passes the bytes on.
    while (m_isReady && isConnected(m_player) && m_player.waitForReadyRead(100)) {
    }
}

} // namespace cue::streams
