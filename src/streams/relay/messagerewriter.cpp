#include "messagerewriter.h"

#include <QtEndian>

#include <algorithm>
#include <limits>
#include <utility>

namespace cue::streams {
namespace {

constexpr qsizetype longestHead = 1024 * 1024;

Fault::Cause causeOfStatus(int status, const QByteArray &method)
{
    switch (status) {
    case 403:
        return Fault::Forbidden;
    case 400: // What some servers say to a path that they do not know.
    case 404:
    case 410:
        // After DESCRIBE has succeeded, the path exists. MediaMTX answers SETUP or PLAY with 400
        // when it has too many readers.
        return method == "SETUP" || method == "PLAY" ? Fault::SessionDenied : Fault::NoSuchPath;
    case 429:
    case 453:
        return Fault::TooManySessions;
    case 503:
        return Fault::Unavailable;
    default:
        return Fault::ServerError;
    }
}

} // namespace

QByteArray MessageRewriter::fromPlayer(const QByteArray &bytes)
{
    m_playerBytes += bytes;
    QByteArray out;
    // FFmpeg sends no bodies.
    for (qsizetype size = 0; !m_isOver && (size = m_playerBytes.indexOf("\r\n\r\n")) >= 0;) {
        out += rewriteRequest(m_playerBytes.left(size + 2));
        m_playerBytes.remove(0, size + 4);
    }
    m_isOver |= m_playerBytes.size() > longestHead;
    return m_isOver ? QByteArray() : out;
}

QByteArray MessageRewriter::rewriteRequest(const QByteArray &head)
{
    Relay &relay = m_port.relay();
    const ServerUrl &server = m_port.server();
    const QByteArray key = ' ' + relay.key();
    // Only FFmpeg knows the key, so a connection that starts without it is closed.
    m_hasSentKey |= head.contains(key);
    if (!m_hasSentKey)
        m_isOver = true;
    if (m_isOver || head.startsWith("RTSP/")) // An answer to the server's own request.
        return head + "\r\n";

    QByteArrayList lines = QByteArray(head).replace(key, "").replace('\r', "").split('\n');
    lines.removeLast();
    const QByteArray first = lines.takeFirst();
    const QByteArray method = first.left(first.indexOf(' '));
    const QByteArray version = first.mid(first.lastIndexOf(' ') + 1);
    QByteArray target = first.left(first.lastIndexOf(' ')).mid(method.size() + 1);
    if (const auto url = ServerUrl::parse(target); url && url->origin() == m_localOrigin)
        target = server.origin() + url->path;
    const QByteArray &password = relay.queryPassword();
    if (!password.isEmpty() && !relay.isCamera(server)
        && QByteArray::fromPercentEncoding(target).contains('=' + password)) {
        end({Fault::LoginWithheld});
    }

    const QByteArray login = m_port.authorization(method, target);
    m_request = {method, target, QUrl::fromEncoded(server.origin() + target), !login.isEmpty()};
    for (QByteArray &line : lines) {
        if (line.startsWith("Host:"))
            line = "Host: " + server.hostHeader();
    }
    if (const QByteArray cookies = relay.cookiesFor(m_request.url); !cookies.isEmpty())
        lines.append("Cookie: " + cookies);
    if (m_request.hasLogin)
        lines.append("Authorization: " + login);
    if (method == "SETUP")
        relay.reportSetUp();
    return method + ' ' + target + ' ' + version + "\r\n" + lines.join("\r\n") + "\r\n\r\n";
}

QByteArray MessageRewriter::fromServer(const QByteArray &bytes, const QHostAddress &peer)
{
    m_serverBytes += bytes;
    QByteArray out;
    out.reserve(m_serverBytes.size());
    QByteArrayView rest(m_serverBytes);
    while (!rest.isEmpty() && !m_isOver) {
        qsizetype used = 0;
        if (m_bytesToPass > 0) {
            used = std::min<qint64>(m_bytesToPass, rest.size());
            m_bytesToPass -= used;
            out += rest.first(used);
        } else if (rest.startsWith('$') && m_port.server().isRtsp()) {
            // A packet: the dollar sign, a channel, two bytes of length, and the data.
            if (rest.size() < 4)
                break;
            m_bytesToPass = 4 + qFromBigEndian<quint16>(rest.data() + 2);
            if (!std::exchange(m_hasMedia, true))
                m_port.relay().reportMedia();
        } else {
            used = rest.indexOf('\n') + 1;
            if (used == 0)
                break;
            out += takeLine(rest.first(used).toByteArray(), peer);
        }
        rest = rest.sliced(used);
    }
    m_serverBytes = rest.toByteArray();
    if (m_serverBytes.size() + m_response.head.size() > longestHead)
        end({Fault::ConnectionLost});
    return m_isOver ? QByteArray() : out;
}

void MessageRewriter::serverClosed()
{
    if (m_response.status >= 400)
        endResponse(std::exchange(m_response, {}));
}

QByteArray MessageRewriter::takeLine(const QByteArray &line, const QHostAddress &peer)
{
    if (line == "\r\n" || line == "\n")
        return endResponse(std::exchange(m_response, {})) + line;
    if (std::exchange(m_response.hasStarted, true)) {
        m_response.head += rewriteHeader(line, peer);
    } else {
        if (line.trimmed().startsWith("RTSP/") || !m_port.server().isRtsp())
            m_response.status = line.simplified().split(' ').value(1).toInt();
        m_response.head = line;
    }
    return m_response.status == 0 ? std::exchange(m_response.head, {}) : QByteArray();
}

QByteArray MessageRewriter::rewriteHeader(const QByteArray &line, const QHostAddress &peer)
{
    const QByteArray text = line.trimmed();
    const QByteArray name = text.left(text.indexOf(':')).toLower();
    const QByteArray value = text.mid(name.size() + 1).trimmed();
    if (name == "www-authenticate") {
        if (m_response.challenges.size() < 16)
            m_response.challenges.append(value);
        return {};
    }
    if (name == "set-cookie") {
        m_port.relay().keepCookies(m_request.url, value);
        return {};
    }
    if (name == "location")
        return m_response.status / 100 == 3 ? redirect(value) : QByteArray();
    if (name == "content-length")
        m_response.bodySize = value.toLongLong();
    // Otherwise FFmpeg would take the relay for the source of its UDP packets.
    if (name == "transport" && value.contains("client_port") && !value.contains("source="))
        return text + (text.endsWith(';') ? "source=" : ";source=") + peer.toString().toLatin1()
               + "\r\n";
    return line;
}

QByteArray MessageRewriter::redirect(QByteArray location)
{
    if (location.startsWith("//"))
        location.prepend(m_port.server().scheme + ':');
    if (!QUrl::fromEncoded(location).scheme().isEmpty() || ServerUrl::parse(location))
        location = m_port.relay().route(location);
    else if (m_port.server().isRtsp())
        location.prepend(m_localOrigin + (location.startsWith('/') ? "" : "/"));
    if (location.isEmpty() || !m_port.relay().countRedirect())
        end({Fault::BadRedirect});
    return "Location: " + location + "\r\n";
}

// Returns the head to give to FFmpeg, without its empty line.
QByteArray MessageRewriter::endResponse(const Response &response)
{
    const bool isRtsp = m_port.server().isRtsp();
    // An HTTP connection carries one response.
    m_bytesToPass = isRtsp ? response.bodySize : std::numeric_limits<qint64>::max();
    if (response.status / 100 == 2) {
        m_port.relay().reportSuccess();
        m_isPlaying |= m_request.method == "PLAY";
        if (m_request.hasLogin)
            m_port.confirmLogin();
    }
    if (response.status != 401) {
        if (const int status = response.status; status >= 400)
            m_port.relay().report(
                {causeOfStatus(status, m_request.method), QString::number(status)});
        return response.head;
    }
    if (const Fault fault = m_port.challenge(response.challenges, m_request.hasLogin)) {
        // Some cameras reject the requests that keep a session alive, and go on sending.
        if (!m_isPlaying)
            end(fault);
        return response.head;
    }
    // This makes FFmpeg send its request again, and the login is added then.
    if (!isRtsp)
        return "HTTP/1.1 307 Again\r\nLocation: " + m_localOrigin + m_request.target + "\r\n";
    // Once FFmpeg's RTSP client has had a challenge from any server, it repeats a request only if
    // the next challenge is marked as stale.
    const bool mayFollowAnother = m_request.hasLogin || m_port.relay().hasRedirected();
    return response.head
           + "WWW-Authenticate: Digest stale=" + (mayFollowAnother ? "true\r\n" : "false\r\n");
}

void MessageRewriter::end(const Fault &fault)
{
    m_port.relay().report(fault);
    m_isOver = true;
}

} // namespace cue::streams
