#include <cuewatch/camerasource.h>

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QUrl>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue {
namespace {

class CameraSourceText
{
    Q_DECLARE_TR_FUNCTIONS(cue::CameraSource)
};

// A URL cut around its credentials. QUrl cannot do this: it ends a password at a raw / ? or #.
struct UrlParts
{
    QString scheme; // With its "://".
    QString user;
    QString password; // As it was written.
    QString location; // From the host on.

    QString joined() const
    {
        const QString login = password.isEmpty() ? user : user + u':' + password;
        return scheme + (login.isEmpty() ? login : login + u'@') + location;
    }
};

// Captures the value, which runs to the next "name=", so that it may hold a raw ampersand. Some
// cameras take their parameters in the path, between underscores.
const QRegularExpression &passwordParameter()
{
    static const QRegularExpression pattern(
        uR"((?<=[?&;/_])(?:login)?(?:password|passwd|pass|pas|pwd|psw)=)"
        uR"((.*?)(?=[&;][\w.-]+=|_(?:channel|stream)=|\z))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

// The index of the @ that ends the credentials in a URL without its scheme, or -1.
qsizetype endOfCredentials(const QString &text)
{
    static const QRegularExpression startsWithHost(
        uR"(^(?:[^:@/?]+|(?:localhost|[\w-]+\.[\w.-]+):\d+|\[[^\]]+\](?::\d+)?)[/?])"_s);
    static const QRegularExpression beforeClearHost(
        uR"(@(?:(?:\d+(?:\.\d+){3}|\[[\da-fA-F:]+\])(?::\d+)?|[\w.-]+:\d+)/)"_s);
    if (text.contains(startsWithHost))
        return -1;
    if (const qsizetype at = text.indexOf(beforeClearHost); at >= 0)
        return at;
    // In doubt the last @ counts, which can hide too much but never too little.
    const qsizetype path = text.indexOf(u'/');
    return text.lastIndexOf(u'@', path < 0 ? -1 : text.indexOf(passwordParameter(), path));
}

UrlParts splitUrl(const QString &url)
{
    static const QRegularExpression schemePattern(uR"(^[A-Za-z][A-Za-z\d+.-]*://)"_s);
    const QString text = url.trimmed();
    const QString scheme = schemePattern.match(text).captured();
    const QString rest = text.mid(scheme.size());
    const qsizetype at = endOfCredentials(rest);
    const QString login = rest.left(std::max<qsizetype>(at, 0));
    return {scheme, login.section(u':', 0, 0), login.section(u':', 1), rest.mid(at + 1)};
}

// Text that is not valid percent-encoding, such as "100%", is taken literally.
QString decodedCredential(const QString &text)
{
    static const QRegularExpression strayPercent(uR"(%(?![\da-fA-F]{2}))"_s);
    QStringDecoder fromUtf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString decoded = fromUtf8(QByteArray::fromPercentEncoding(text.toUtf8()));
    return fromUtf8.hasError() || text.contains(strayPercent) ? text : decoded;
}

QString encodedCredential(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, "!$*(),"));
}

// Gives each password of a URL, as it was written, to a function that returns its replacement.
template<typename Rewrite>
QString rewritePasswords(const QString &url, Rewrite rewrite)
{
    if (sourceKind(url) == SourceKind::File)
        return url;
    UrlParts parts = splitUrl(url);
    if (!parts.user.isEmpty() || !parts.password.isEmpty())
        parts.password = rewrite(parts.password);
    QString location;
    qsizetype copied = 0;
    for (const auto &match : passwordParameter().globalMatch(parts.location)) {
        location += parts.location.mid(copied, match.capturedStart(1) - copied);
        location += rewrite(match.captured(1));
        copied = match.capturedEnd(1);
    }
    parts.location = location + parts.location.mid(copied);
    return parts.joined();
}

} // namespace

SourceKind sourceKind(const QString &url)
{
    // A single letter before the colon is a drive.
    static const QRegularExpression schemePattern(uR"(^([a-z][a-z\d+._-]+):(//)?)"_s);
    const QString text = url.trimmed().toLower();
    const auto match = schemePattern.match(text);
    if (!match.hasMatch())
        return text.isEmpty() || text.contains(u"://") ? SourceKind::Unsupported : SourceKind::File;
    const QString scheme = match.captured();
    if (scheme == u"rtsp://" || scheme == u"rtsps://")
        return SourceKind::Rtsp;
    if (scheme == u"http://" || scheme == u"https://")
        return SourceKind::Http;
    return match.captured(1) == u"file" ? SourceKind::File : SourceKind::Unsupported;
}

QString urlProblem(const QString &url)
{
    const SourceKind kind = sourceKind(url);
    if (kind == SourceKind::Unsupported)
        return CameraSourceText::tr("a source must be an RTSP, HTTP or HTTPS URL, or a file");
    if (kind == SourceKind::File)
        return {};
    // A line break would add headers to the request.
    if (std::ranges::any_of(url.trimmed(), [](QChar c) { return c < u' '; }))
        return CameraSourceText::tr("a URL must not hold control characters");
    const UrlParts parts = splitUrl(url);
    static const QRegularExpression hostAndPort(
        uR"(^(?:[^\s:/?#@\[\]]+|\[[^\]]+\])(?::(\d{1,5}))?(?:[/?#]|\z))"_s);
    const auto match = hostAndPort.match(parts.location);
    if (!match.hasMatch() || match.captured(1).toInt() > 65535)
        return CameraSourceText::tr("the URL's host or port is missing or malformed");
    return {};
}

QString passwordVariableProblem(const QString &name)
{
    static const QRegularExpression pattern(uR"(^CUEWATCH_\w+\z)"_s);
    if (name.contains(pattern))
        return {};
    return CameraSourceText::tr("a password variable's name must start with CUEWATCH_, and hold "
                                "only letters, digits and underscores");
}

QString passwordIn(const QString &url)
{
    QString first;
    rewritePasswords(url, [&first](const QString &written) {
        if (first.isEmpty())
            first = decodedCredential(written);
        return written;
    });
    return first;
}

QString withoutPassword(const QString &url)
{
    return rewritePasswords(url, [](const QString &) { return QString(); });
}

QString redacted(const QString &url)
{
    return rewritePasswords(
        url, [](const QString &written) { return written.isEmpty() ? written : u"***"_s; });
}

QString withPassword(const QString &url, const QString &password)
{
    if (sourceKind(url) == SourceKind::File)
        return url;
    UrlParts parts = splitUrl(rewritePasswords(url, [&password](const QString &written) {
        return encodedCredential(password.isEmpty() ? decodedCredential(written) : password);
    }));
    parts.scheme = parts.scheme.toLower();
    parts.user = encodedCredential(decodedCredential(parts.user));
    return parts.joined();
}

QString hikvisionUrl(const QString &host, int channel, HikvisionStream stream, const QString &user,
                     quint16 port)
{
    const bool bareIpv6 = host.count(u':') > 1 && !host.startsWith(u'[');
    const QString location = u"%1:%2/Streaming/Channels/%3"_s.arg(
        bareIpv6 ? u'[' + host + u']' : host, QString::number(port),
        QString::number(channel * 100LL + int(stream)));
    return UrlParts{u"rtsp://"_s, encodedCredential(user), {}, location}.joined();
}

} // namespace cue
