#include "relayport.h"

#include "relayconnection.h"

#include <QNetworkProxy>

#include <utility>

namespace cue::streams {
namespace {

// A server's own words could hold a password, so only known names are given.
QString nameOfMethod(const QByteArrayList &headers)
{
    for (const char *name : {"SHA-512-256", "NTLM", "Negotiate", "Bearer"}) {
        if (headers.join().contains(name))
            return QString::fromLatin1(name);
    }
    return {};
}

} // namespace

RelayPort::RelayPort(Relay &relay, ServerUrl server)
    : m_relay(relay), m_server(std::move(server)),
      m_authenticator(m_server.user, m_server.password.value_or(QByteArray()))
{
    QObject::connect(&m_listener, &QTcpServer::newConnection, &m_listener, [this] {
        while (QTcpSocket *player = m_listener.nextPendingConnection())
            new RelayConnection(*this, *player, &m_listener);
    });
    m_listener.setProxy(QNetworkProxy::NoProxy);
    // FFmpeg opens its UDP ports in the family of the address that it connects to.
    m_listener.listen(m_server.host.startsWith('[') ? QHostAddress::LocalHostIPv6
                                                    : QHostAddress::LocalHost);
}

RelayPort::~RelayPort()
{
    m_listener.close();
    for (QObject *child : QObjectList(m_listener.children())) {
        if (auto *connection = dynamic_cast<RelayConnection *>(child))
            connection->finish();
    }
}

QByteArray RelayPort::localOrigin() const
{
    if (!m_listener.isListening())
        return {};
    return ServerUrl{.scheme = m_server.isRtsp() ? "rtsp" : "http",
                     .host = m_server.host.startsWith('[') ? "[::1]" : "127.0.0.1",
                     .port = m_listener.serverPort()}
        .origin();
}

QByteArray RelayPort::authorization(const QByteArray &method, const QByteArray &target)
{
    return m_authenticator.authorization(method, target);
}

Fault RelayPort::challenge(const QByteArrayList &headers, bool wasLoginSent)
{
    Fault fault = answerChallenge(headers, wasLoginSent);
    if (fault)
        m_listener.close();
    return fault;
}

Fault RelayPort::answerChallenge(const QByteArrayList &headers, bool wasLoginSent)
{
    Fault wrongPassword{Fault::WrongPassword, QString::number(401)};
    const bool canAnswer = m_server.password && m_authenticator.choose(headers);
    if (wasLoginSent) {
        // Some HTTP servers accept each nonce only once, and do not mark the next challenge as
        // stale.
        const bool isOldNonce = m_authenticator.isStale()
                                || (std::exchange(m_isConfirmed, false) && !m_server.isRtsp());
        return canAnswer && isOldNonce && std::exchange(m_mayRenewNonce, false) ? Fault()
                                                                                : wrongPassword;
    }
    if (canAnswer)
        return {};
    if (!m_relay.isCamera(m_server))
        return {Fault::LoginWithheld};
    if (!m_relay.queryPassword().isEmpty())
        return wrongPassword;
    return m_server.password ? Fault{Fault::UnknownLoginMethod, nameOfMethod(headers)}
                             : Fault{Fault::NoPassword};
}

} // namespace cue::streams
