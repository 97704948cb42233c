#pragma once

#include "originpolicy.h"

#include <cuewatch/standin.h>

#include <QTcpServer>
#include <QWebSocketServer>

#include <map>

namespace cue::standin {

/// The sockets: HTTP and WebSocket on one port of 127.0.0.1. Its time-outs are in real time,
/// whatever the stand-in's clock does.
class Server : public QObject
{
    Q_OBJECT

public:
    explicit Server(StandIn &standIn);
    ~Server() override;

    /// Returns why it cannot listen, or an empty string.
    QString listen(std::optional<quint16> port);
    quint16 port() const { return m_listener.serverPort(); }
    OriginPolicy &origins() { return m_origins; }

    /// Closes the socket of every page.
    void hangUp();
    /// Closes the port too.
    void stop();

Q_SIGNALS:
    void originTurnedAway(const QString &origin);

private:
    void accept();
    void readHead(QTcpSocket *socket);
    void answer(QTcpSocket *socket, const QByteArray &response);
    void upgrade(QTcpSocket *socket);
    void welcome(QWebSocket *socket);
    void deliver(QWebSocket *socket, const QString &frame);

    StandIn &m_standIn;
    OriginPolicy m_origins;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
    QList<QTcpSocket *> m_visitors; ///< Connections that are not WebSockets, oldest first.
    std::map<QWebSocket *, std::unique_ptr<PageLink>> m_pages; ///< Null before the first frame.
};

} // namespace cue::standin
