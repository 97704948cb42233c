#include "secretfinder.h"

#include <QRegularExpression>
#include <QStringList>

#include <utility>

using namespace Qt::StringLiterals;

namespace cue::camera {
namespace {

// Undoes percent-encoding, which may be nested, and turns full-width characters into plain ones.
// The nesting is limited, so that the time stays linear.
QString plainText(QString text)
{
    constexpr int deepestNesting = 8;
    for (int depth = 0; depth < deepestNesting; ++depth) {
        const QString decoded =
            QString::fromUtf8(decodedBytes(text)).normalized(QString::NormalizationForm_KC);
        if (std::exchange(text, decoded) == decoded)
            break;
    }
    return text;
}

// Whether a text is made of words and short numbers, as "h264Preview_01_main" is. A generated key
// changes between capitals, small letters and digits far more often.
bool readsAsWords(const QString &text)
{
    static const QRegularExpression forbidden(
        uR"([:=&;]|[A-Za-z],|%25|[A-Za-z][a-z]{16}|[A-Z]{13}|\d{9})"_s);
    static const QRegularExpression encodedByte(uR"(%[89a-fA-F][\da-fA-F]|%20)"_s);
    static const QRegularExpression fivePieces(
        uR"((?>[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+){5}|[\da-f]{8}-[\da-f]{4}-)"_s);
    return !plainText(text).contains(forbidden)
           && !QString(text).replace(encodedByte, u" "_s).contains(fivePieces);
}

bool isHarmlessName(const QString &name)
{
    static const QStringList names =
        u"action app audio audiocodec cam camera ch chan channel channelid channelno chid chn cmd "
        "codec color compression date enablesrtp endtime format fps framerate h264 h265 height "
        "idc ids loginuse mjpeg mode mp4 multicast port profile proto protocol quality rate "
        "real_stream res resolution rotation size src starttime stream streamid streamindex "
        "streamprofile streamtype subtype tcp text trackid transport transportmode type udp "
        "unicast user username usr video videocodec width"_s.split(u' ');
    return names.contains(name, Qt::CaseInsensitive);
}

bool isHarmlessParameter(const QString &name, const QString &value)
{
    static const QRegularExpression trivial(uR"(^(?:\d{0,2}|true|false)\z)"_s);
    return value.contains(trivial) || (isHarmlessName(name) && readsAsWords(value));
}

bool isPasswordName(const QString &name)
{
    static const QRegularExpression pattern(
        uR"((?:^|_)(?:login)?(?:password|passwd|pass|pas|pwd|psw)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(pattern);
}

QString rewritePath(const QString &path, const std::function<QString(const Secret &)> &rewrite)
{
    // An item is NAME=VALUE, or else a bare piece. A value runs up to the next name, so it may hold
    // a raw ampersand. Some cameras take their parameters in the path, between underscores.
    static const QRegularExpression item(
        uR"(_?(?<name>[\w.-]++)=(?<value>.*?))"
        uR"((?=[&;][\w.-]+=|_(?:channel|stream|password|passwd|pass|pwd)=|\z)|[^/?&;#]+)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression endOfFolders(uR"([?&;#]|\z)"_s);
    const qsizetype query = path.indexOf(endOfFolders);
    QString result;
    qsizetype copied = 0;
    QString previous;
    for (const auto &match : item.globalMatch(path)) {
        const QString name = match.captured(u"name");
        const QString value = match.captured(u"value");
        const bool isInQuery = match.capturedStart() > query;
        // The piece before this one may name it as a password, as in /password/sesame.
        const bool followsPasswordName = isPasswordName(std::exchange(previous, match.captured()));
        Secret secret{Secret::Kind::Other, name, value};
        if (isPasswordName(name)) {
            secret.kind = Secret::Kind::PasswordParameter;
        } else if (!name.isEmpty() && readsAsWords(name)) {
            if (isHarmlessParameter(name, value))
                continue;
        } else {
            secret = {Secret::Kind::Other, isInQuery ? u"query"_s : u"path"_s, match.captured()};
            if (!followsPasswordName
                && (isInQuery ? isHarmlessName(secret.text) : readsAsWords(secret.text)))
                continue;
        }
        result += path.mid(copied, match.capturedEnd() - secret.text.size() - copied);
        result += rewrite(secret);
        copied = match.capturedEnd();
    }
    return result + path.mid(copied);
}

} // namespace

UrlParts rewriteSecrets(UrlParts url, const std::function<QString(const Secret &)> &rewrite)
{
    // Some services take a token in place of the user's name.
    if (!readsAsWords(url.user))
        url.user = rewrite({Secret::Kind::Other, u"user"_s, url.user});
    if (url.password)
        url.password = rewrite({Secret::Kind::LoginPassword, u"password"_s, *url.password});
    url.path = rewritePath(url.path, rewrite);
    return url;
}

bool isAmbiguous(const UrlParts &url)
{
    static const QRegularExpression address(uR"(^(?:localhost|\d+(?:\.\d+){3}|\[.*\])(?::|\z))"_s);
    static const QRegularExpression isNoServer(uR"(^[^\[]*:\d*\D|[@=])"_s);
    const QString server = plainText(url.server);
    if (!url.scheme.isEmpty() && server.contains(isNoServer))
        return true;
    if (server.contains(address) || (!url.password && !server.contains(u':')))
        return false;
    const auto withoutPasswords = [](const Secret &secret) {
        return secret.isPassword() ? QString() : secret.text;
    };
    return rewritePath(url.path, withoutPasswords).contains(u'@');
}

bool mayBeMistypedUrl(const QString &text)
{
    static const QRegularExpression absolutePath(uR"(^(?:[A-Za-z]:[\\/]|:?/[^/]|file:))"_s,
                                                 QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression signOfUrl(
        uR"(:.*@|[?&;].*=|/[^/]*(?:pass|pwd)\w*=|^(?:rtsp|http)s?\W{2}|^\d+(?:\.\d+){3}:)"
        uR"(|@\d+(?:\.\d+){3}|@[\w.-]+\.[a-z]+[:/])"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !text.contains(absolutePath) && plainText(text).contains(signOfUrl);
}

} // namespace cue::camera
