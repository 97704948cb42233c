#include "server.h"

#include "bounds.h"
#include "http.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>
#include <QWebSocket>

#include <utility>

namespace cue::standin {
namespace {

constexpr quint16 firstPluginPort = 15900;
constexpr quint16 lastPluginPort = 15909;
constexpr qsizetype longestFrameHeader = 14;

} // namespace

Server::Server(StandIn &standIn)
    : m_standIn(standIn), m_listener(this),
      m_upgrader(QStringLiteral("Cuewatch"), QWebSocketServer::NonSecureMode, this)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_upgrader.setHandshakeTimeout(bounds::handshake);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket *socket = m_upgrader.nextPendingConnection())
            welcome(socket);
    });
}

Server::~Server()
{
    stop();
}

QString Server::listen(std::optional<quint16> port)
{
    m_listener.close();
    for (int each = port.value_or(firstPluginPort); each <= port.value_or(lastPluginPort); ++each) {
        if (m_listener.listen(QHostAddress::LocalHost, quint16(each)))
            return {};
    }
    if (m_listener.serverError() != QAbstractSocket::AddressInUseError)
        return tr("Cannot listen on 127.0.0.1: %1.").arg(m_listener.errorString());
    if (port)
        return tr("Port %1 is in use. Stop the program that has it, or choose another.").arg(*port);
    return tr("Every port from %1 to %2 is in use. Stop a program that has one, or choose another "
              "port.")
        .arg(firstPluginPort)
        .arg(lastPluginPort);
}

void Server::hangUp()
{
    for (const auto &[socket, link] : std::exchange(m_pages, {})) {
        socket->disconnect(this);
        socket->close(QWebSocketProtocol::CloseCodeGoingAway);
        socket->deleteLater();
    }
}

void Server::stop()
{
    m_listener.close();
    for (QTcpSocket *socket : std::exchange(m_visitors, {})) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
    hangUp();
}

void Server::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        // The oldest makes way, so that idle connections cannot lock out a page.
        if (m_visitors.size() >= bounds::handshakes)
            m_visitors.takeFirst()->abort();
        m_visitors.append(socket);
        // This also bounds how much one page can make the event loop do in a turn.
        socket->setReadBufferSize(bounds::frameBytes + longestFrameHeader);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);

        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readHead(socket); });
        connect(socket, &QTcpSocket::disconnected, this, [this, socket] {
            m_visitors.removeOne(socket);
            socket->deleteLater();
        });
        QTimer::singleShot(bounds::handshake, socket, [this, socket] {
            if (m_visitors.contains(socket))
                socket->abort();
        });
    }
}

void Server::readHead(QTcpSocket *socket)
{
    // Only a look, because the WebSocket handshake reads the same bytes.
    const QByteArray bytes = socket->peek(bounds::headerBytes);
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    if (end < 0 && bytes.size() < bounds::headerBytes)
        return;
    const auto request = end < 0 ? std::nullopt : HttpRequest::parse(bytes.first(end));
    if (!request) {
        answer(socket, httpError("400 Bad Request", tr("The request is malformed or too long.")));
        return;
    }

    const QString origin = OriginPolicy::normalised(request->origin.value_or(QString()));
    if (!OriginPolicy::isLoopbackHost(request->host)) {
        answer(socket, httpError("403 Forbidden", tr("Use the address 127.0.0.1.")));
    } else if (request->origin && !m_origins.allows(origin)) {
        answer(socket, httpError("403 Forbidden", tr("This origin has not been allowed.")));
        if (m_origins.isNews(origin))
            Q_EMIT originTurnedAway(origin);
    } else if (request->upgrades) {
        upgrade(socket);
    } else {
        answer(socket, httpResponse(*request, origin));
    }
}

void Server::answer(QTcpSocket *socket, const QByteArray &response)
{
    disconnect(socket, &QTcpSocket::readyRead, this, nullptr);
    socket->write(response);
    socket->disconnectFromHost();
}

void Server::upgrade(QTcpSocket *socket)
{
    socket->disconnect(this);
    m_visitors.removeOne(socket);
    // Replies and pongs would pile up without end for a page that sends and never reads.
    connect(socket, &QTcpSocket::readyRead, socket, [socket] {
        if (socket->bytesToWrite() > bounds::unreadBytes)
            socket->abort();
    });
    m_upgrader.handleConnection(socket);
}

void Server::welcome(QWebSocket *socket)
{
    socket->setParent(this);
    if (!m_listener.isListening() || m_pages.size() >= bounds::pages) {
        socket->close(QWebSocketProtocol::CloseCodePolicyViolated, tr("Too many pages"));
        socket->deleteLater();
        return;
    }
    m_pages.try_emplace(socket);
    socket->setMaxAllowedIncomingFrameSize(bounds::frameBytes);
    socket->setMaxAllowedIncomingMessageSize(bounds::frameBytes);

    connect(socket, &QWebSocket::textMessageReceived, this,
            [this, socket](const QString &frame) { deliver(socket, frame); });
    connect(socket, &QWebSocket::binaryMessageReceived, this,
            [this, socket] { deliver(socket, {}); });
    // Queued, because writing can find the socket closed in the middle of the page's call.
    connect(
        socket, &QWebSocket::disconnected, this,
        [this, gone = QPointer(socket)] {
            if (const auto page = m_pages.extract(gone.data()))
                gone->deleteLater();
        },
        Qt::QueuedConnection);
    QTimer::singleShot(bounds::handshake, socket, [this, socket] {
        if (const auto page = m_pages.find(socket); page != m_pages.end() && !page->second)
            socket->abort();
    });
}

void Server::deliver(QWebSocket *socket, const QString &frame)
{
    if (!m_pages.at(socket)) {
        auto link = m_standIn.connectPage(
            [socket](const QString &answer) { socket->sendTextMessage(answer); });
        // Whoever heard of the new page may have hung up.
        if (!m_pages.contains(socket))
            return;
        m_pages.at(socket) = std::move(link);
    }
    m_pages.at(socket)->receive(frame);
}

} // namespace cue::standin
