#include "urlparts.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue::camera {
namespace {

// The index of the @ that ends the login in a URL without its scheme, or -1.
qsizetype endOfLogin(const QString &text)
{
    static const QRegularExpression startsWithHost(
        uR"(^(?:[^:@/?]+|(?:localhost|\d+(?:\.\d+){3}):\d+|\[[^\]]+\](?::\d+)?)[/?])"_s);
    // "john.doe:2024/" may be a host and a port, or a user and the start of a password.
    static const QRegularExpression mayStartWithHost(uR"(^[\w-]+\.[\w.-]+:\d+[/?])"_s);
    static const QRegularExpression beforeClearHost(
        uR"(@(?:(?:\d+(?:\.\d+){3}|\[[\da-fA-F:]+\])(?::\d+)?|[\w.-]+:\d+)(?:[/?]|\z))"
        uR"(|@[\w.-]+(?:/[^@?]*)?[/?][\w.-]+=)"_s);
    static const QRegularExpression hasPortAndQuery(
        uR"(^[\w.-]+:\d+(?:/[^@]*)?(?:\?[\w.-]+|pass\w*|pwd)=)"_s);
    if (text.contains(startsWithHost) || text.contains(hasPortAndQuery))
        return -1;
    const qsizetype clear = text.indexOf(beforeClearHost);
    if (text.contains(mayStartWithHost))
        return text.left(clear).contains(u'=') ? -1 : clear;
    return clear >= 0 ? clear : text.lastIndexOf(u'@');
}

} // namespace

UrlParts UrlParts::of(const QString &url)
{
    static const QRegularExpression schemePattern(uR"(^[A-Za-z][A-Za-z\d+.-]*://)"_s);
    static const QRegularExpression serverPattern(uR"(^[^/?#]*)"_s);
    const QString text = url.trimmed();
    UrlParts parts{.scheme = schemePattern.match(text).captured()};
    const QString rest = text.mid(parts.scheme.size());
    const qsizetype at = endOfLogin(rest);
    const QString login = rest.left(std::max<qsizetype>(at, 0));
    parts.user = login.section(u':', 0, 0);
    if (login.contains(u':'))
        parts.password = login.section(u':', 1);
    parts.server = serverPattern.match(rest.mid(at + 1)).captured();
    parts.path = rest.mid(at + 1 + parts.server.size());
    return parts;
}

QString UrlParts::joined() const
{
    const QString login = password ? user + u':' + *password : user;
    return scheme + (login.isEmpty() ? login : login + u'@') + server + path;
}

quint16 defaultPortOf(const QByteArray &scheme)
{
    static const QHash<QByteArray, int> ports{
        {"rtsp", 554}, {"rtsps", 322}, {"http", 80}, {"https", 443}};
    return quint16(ports.value(scheme));
}

QByteArray decodedBytes(const QString &written)
{
    static const QRegularExpression strayPercent(uR"(%(?![\da-fA-F]{2}))"_s);
    return QByteArray::fromPercentEncoding(
        QString(written).replace(strayPercent, u"%25"_s).toUtf8());
}

QString encodedForLogin(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toPercentEncoding("!$*(),"));
}

QString encodedForParameter(const QString &password)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(password, "!$'()*,/:=?@[]^|"));
}

} // namespace cue::camera
