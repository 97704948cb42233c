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

bool reportsTasks(const QWebSocket &socket)
{
    return socket.requestUrl().path() == QLatin1StringView("/cuewatch/tasks");
}

} // namespace

Server::Server(StandIn &standIn, Journal &journal)
    : m_standIn(standIn), m_journal(journal), m_listener(this),
      m_upgrader(QStringLiteral("Cuewatch"), QWebSocketServer::NonSecureMode, this)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_upgrader.setHandshakeTimeout(bounds::handshake);
    connect(&m_listener, &QTcpServer::newConnection, this, &Server::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, [this] {
        while (QWebSocket *socket = m_upgrader.nextPendingConnection())
            addClient(socket);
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

void Server::describeReportedTasks(std::multimap<qint64, Event> &events) const
{
    for (const auto &[socket, client] : m_clients) {
        if (client.reports)
            client.reports->tasks().describe(events);
    }
}

void Server::hangUp()
{
    closeSockets(false);
}

void Server::closeSockets(bool withReports)
{
    for (auto &[socket, client] : std::exchange(m_clients, {})) {
        if (reportsTasks(*socket) && !withReports) {
            m_clients.emplace(socket, std::move(client));
            continue;
        }
        socket->disconnect(this);
        socket->close(QWebSocketProtocol::CloseCodeGoingAway);
        socket->deleteLater();
    }
}

void Server::stop()
{
    m_listener.close();
    for (QTcpSocket *socket : std::exchange(m_httpSockets, {})) {
        socket->disconnect(this);
        socket->abort();
        socket->deleteLater();
    }
    closeSockets(true);
}

void Server::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        // The oldest is closed, so that idle connections cannot lock out a page.
        if (m_httpSockets.size() >= bounds::handshakes)
            m_httpSockets.takeFirst()->abort();
        m_httpSockets.append(socket);
        // This also bounds how much one page can make the event loop do in a turn.
        socket->setReadBufferSize(bounds::frameBytes + longestFrameHeader);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);

        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { readHead(socket); });
        connect(socket, &QTcpSocket::disconnected, this, [this, socket] {
            m_httpSockets.removeOne(socket);
            socket->deleteLater();
        });
        QTimer::singleShot(bounds::handshake, socket, [this, socket] {
            if (m_httpSockets.contains(socket))
                socket->abort();
        });
    }
}

void Server::readHead(QTcpSocket *socket)
{
    // The bytes are left in the socket, because the WebSocket handshake reads the same bytes.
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
        if (m_origins.shouldReport(origin))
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
    m_httpSockets.removeOne(socket);
    // Replies and pongs would pile up without end for a page that sends and never reads.
    connect(socket, &QTcpSocket::readyRead, socket, [socket] {
        if (socket->bytesToWrite() > bounds::unreadBytes)
            socket->abort();
    });
    m_upgrader.handleConnection(socket);
}

void Server::addClient(QWebSocket *socket)
{
    socket->setParent(this);
    if (!m_listener.isListening() || m_clients.size() >= bounds::pages) {
        socket->close(QWebSocketProtocol::CloseCodePolicyViolated, tr("Too many pages"));
        socket->deleteLater();
        return;
    }
    m_clients.try_emplace(socket);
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
            if (const auto client = m_clients.extract(gone.data()))
                gone->deleteLater();
            m_journal.flush();
        },
        Qt::QueuedConnection);
    QTimer::singleShot(bounds::handshake, socket, [this, socket] {
        const auto client = m_clients.find(socket);
        if (client != m_clients.end() && !client->second.page && !client->second.reports)
            socket->abort();
    });
}

void Server::deliver(QWebSocket *socket, const QString &frame)
{
    if (reportsTasks(*socket)) {
        std::unique_ptr<ReportedTasks> &reports = m_clients.at(socket).reports;
        if (!reports)
            reports = std::make_unique<ReportedTasks>(m_journal);
        reports->receive(frame);
        return m_journal.flush();
    }
    if (!m_clients.at(socket).page) {
        auto link = m_standIn.connectPage(
            [socket](const QString &answer) { socket->sendTextMessage(answer); });
        // A handler of pageCountChanged() may have closed the socket.
        if (!m_clients.contains(socket))
            return;
        m_clients.at(socket).page = std::move(link);
    }
    m_clients.at(socket).page->receive(frame);
}

} // namespace cue::standin
