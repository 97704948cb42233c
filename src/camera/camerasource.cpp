#include <cuewatch/camerasource.h>

#include "completion.h"
#include "secretfinder.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue {

using namespace camera;

namespace {

class CameraSourceText
{
    Q_DECLARE_TR_FUNCTIONS(cue::CameraSource)
};

// Puts \a mask in the place of each secret. An empty password stays, since it hides nothing.
QString masked(const QString &url, const QString &mask)
{
    const UrlParts parts = UrlParts::of(url);
    if (sourceKind(url) == SourceKind::File)
        return mayBeMistypedUrl(url) ? mask : url;
    if (isAmbiguous(parts))
        return parts.scheme + mask;
    UrlParts result = rewriteSecrets(parts, [&mask](const Secret &secret) {
        return secret.text.isEmpty() || isPlaceholder(secret.text) ? secret.text : mask;
    });
    if (mask.isEmpty() && result.password != parts.password)
        result.password.reset();
    return result.joined();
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
    // The host's name must hold no variable, because its value would be sent to a name server.
    static const QRegularExpression hostAndPort(
        uR"(^(?:[^\s:@$\[\]]+|\[[^\]$]+\])(?::(\d{1,5}))?\z)"_s);
    const auto match = hostAndPort.match(UrlParts::of(url).server);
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

QString certificateProblem(const QString &fingerprint)
{
    static const QRegularExpression pattern(uR"(^sha256:(?:[\da-f]{2}:?){32}\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (fingerprint.contains(pattern))
        return {};
    return CameraSourceText::tr("a certificate is given as sha256: and 64 hex digits");
}

QString passwordIn(const QString &url)
{
    if (sourceKind(url) == SourceKind::File)
        return {};
    QString first;
    rewriteSecrets(UrlParts::of(url), [&first](const Secret &secret) {
        if (secret.isPassword() && first.isEmpty() && !isPlaceholder(secret.text)) {
            const QByteArray bytes = decodedBytes(secret.text);
            first = bytes.isValidUtf8() ? QString::fromUtf8(bytes) : secret.text;
        }
        return secret.text;
    });
    return first;
}

QString withoutPassword(const QString &url)
{
    return masked(url, {});
}

QString redacted(const QString &url)
{
    return masked(url, u"***"_s);
}

QString withPassword(const QString &url, const QString &password)
{
    if (sourceKind(url) == SourceKind::File)
        return url;
    UrlParts parts = UrlParts::of(url);
    if (!password.isEmpty())
        parts = withPasswordInPlace(parts, password);
    return readyToOpen(parts);
}

QString hikvisionUrl(const QString &host, int channel, HikvisionStream stream, const QString &user,
                     quint16 port)
{
    const bool bareIpv6 = host.count(u':') > 1 && !host.startsWith(u'[');
    const QString server = (bareIpv6 ? u'[' + host + u']' : host) + u':' + QString::number(port);
    const QString path = u"/Streaming/Channels/%1"_s.arg(channel * 100LL + int(stream));
    return UrlParts{u"rtsp://"_s, encodedForLogin(user.toUtf8()), {}, server, path}.joined();
}

} // namespace cue
