#pragma once

#include "authenticator.h"
#include "relay.h"

#include <QTcpServer>

namespace cue::streams {

/// The local port that stands for one server, and the login at that server. It lives on a thread
/// of its own.
class RelayPort
{
public:
    /// Starts to listen. The login is that of \a server.
    RelayPort(Relay &relay, ServerUrl server);
    /// Sends on what FFmpeg wrote last.
    ~RelayPort();
    Q_DISABLE_COPY_MOVE(RelayPort)

    /// `scheme://address:port`, or empty if it does not listen.
    QByteArray localOrigin() const;
    void lookUpServer() { m_addresses = m_server.lookUp(); }

    Relay &relay() const { return m_relay; }
    const ServerUrl &server() const { return m_server; }
    const QList<QHostAddress> &addresses() const { return m_addresses; }

    /// The Authorization header's value for a request, or empty.
    QByteArray authorization(const QByteArray &method, const QByteArray &target);
    /// Takes a 401 with its WWW-Authenticate headers. Returns no fault if the request may be sent
    /// again. After a fault, the port takes no more connections.
    Fault challenge(const QByteArrayList &headers, bool wasLoginSent);
    /// The server took the login.
    void confirmLogin() { m_isConfirmed = m_mayRenewNonce = true; }

private:
    Fault answerChallenge(const QByteArrayList &headers, bool wasLoginSent);

    Relay &m_relay;
    const ServerUrl m_server;
    QList<QHostAddress> m_addresses;
    Authenticator m_authenticator;
    bool m_isConfirmed = false;
    bool m_mayRenewNonce = true;
    QTcpServer m_listener;
};

} // namespace cue::streams
