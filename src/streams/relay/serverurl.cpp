#include "serverurl.h"

#include "camera/urlparts.h"

#include <QRegularExpression>

#include <algorithm>

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#else
#include <netdb.h>
#endif

using namespace Qt::StringLiterals;

namespace cue::streams {

std::optional<ServerUrl> ServerUrl::parse(const QByteArray &url)
{
    static const QRegularExpression pattern(
        uR"(^(?<scheme>rtsps?|https?)://(?:(?<user>[^:/?#]*)(?::(?<password>[^/?#]*))?@)?)"
        uR"((?<host>[^:/?#@\[\] ]+|\[[^\]/ ]+\])(?::(?<port>\d*))?(?<path>[/?#].*)?\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto match = pattern.match(QString::fromLatin1(url));
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&match](QStringView name) { return match.captured(name).toLatin1(); };
    ServerUrl result{.scheme = part(u"scheme").toLower(),
                     .user = QByteArray::fromPercentEncoding(part(u"user")),
                     .host = part(u"host"),
                     .path = part(u"path")};
    if (match.hasCaptured(u"password"))
        result.password = QByteArray::fromPercentEncoding(part(u"password"));
    result.port =
        part(u"port").isEmpty() ? camera::defaultPortOf(result.scheme) : part(u"port").toUShort();
    return result;
}

QByteArray ServerUrl::origin() const
{
    return scheme + "://" + host + ':' + QByteArray::number(port);
}

QByteArray ServerUrl::hostHeader() const
{
    return port == camera::defaultPortOf(scheme)
               ? host
               : QByteArray(host + ':' + QByteArray::number(port));
}

QString ServerUrl::hostName() const
{
    return QString::fromUtf8(host.startsWith('[') ? host.mid(1).chopped(1) : host).toLower();
}

// QHostInfo is not used, because the application would wait for its look-ups when it ends.
QList<QHostAddress> ServerUrl::lookUp() const
{
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo *found = nullptr;
    if (getaddrinfo(hostName().toUtf8().constData(), nullptr, &wanted, &found) != 0)
        return {};
    QList<QHostAddress> addresses;
    for (const addrinfo *each = found; each; each = each->ai_next)
        addresses.append(QHostAddress(each->ai_addr));
    freeaddrinfo(found);
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    return addresses;
}

} // namespace cue::streams
