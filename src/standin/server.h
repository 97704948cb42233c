#pragma once

#include "originpolicy.h"
#include "reportedtasks.h"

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
    Server(StandIn &standIn, Journal &journal);
    ~Server() override;

    /// Returns why it cannot listen, or an empty string.
    QString listen(std::optional<quint16> port);
    quint16 port() const { return m_listener.serverPort(); }
    OriginPolicy &origins() { return m_origins; }

    /// Adds the events that describe each unfinished task of the pages' own queues.
    void describeReportedTasks(std::multimap<qint64, Event> &events) const;

    /// Closes each page's connection to the plugin. Reports of their own queues go on.
    void hangUp();
    /// Closes every socket, and the port.
    void stop();

Q_SIGNALS:
    void originTurnedAway(const QString &origin);

private:
    /// What a WebSocket feeds. Its first frame sets one of the two.
    struct Client
    {
        std::unique_ptr<PageLink> page;
        std::unique_ptr<ReportedTasks> reports;
    };

    void closeSockets(bool withReports);
    void accept();
    void readHead(QTcpSocket *socket);
    void answer(QTcpSocket *socket, const QByteArray &response);
    void upgrade(QTcpSocket *socket);
    void addClient(QWebSocket *socket);
    void deliver(QWebSocket *socket, const QString &frame);

    StandIn &m_standIn;
    Journal &m_journal;
    OriginPolicy m_origins;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
    QList<QTcpSocket *> m_httpSockets; ///< Connections that are not WebSockets, oldest first.
    std::map<QWebSocket *, Client> m_clients;
};

} // namespace cue::standin
