#include <cuewatch/camerasecrets.h>

#include "completion.h"
#include "secretfinder.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cue {

using namespace camera;

namespace {

class CameraSecretsText
{
    Q_DECLARE_TR_FUNCTIONS(cue::CameraSecrets)
};

// Two cameras must never get the same variable, or one would be sent the other's secret. So if the
// variable's name loses something of the camera's name, a digest of that name is added.
QString variableFor(const QString &camera, const QString &part)
{
    static const QRegularExpression plainName(uR"(^[a-z\d]+\z)"_s);
    static const QRegularExpression notAllowed(uR"([^A-Z\d])"_s);
    const auto word = [](const QString &text) { return text.toUpper().remove(notAllowed); };
    QStringList words{u"CUEWATCH"_s, word(camera), word(part)};
    if (!camera.contains(plainName)) {
        const QByteArray hash = QCryptographicHash::hash(camera.toUtf8(), QCryptographicHash::Sha1);
        words.insert(2, QString::fromLatin1(hash.left(3).toHex().toUpper()));
    }
    words.removeAll(QString());
    return words.join(u'_');
}

std::optional<QString> valueOfVariable(const QString &name, const CameraSource &source)
{
    if (source.secrets.contains(name))
        return source.secrets.value(name);
    const QByteArray key = name.toLatin1();
    if (!qEnvironmentVariableIsSet(key.constData()))
        return std::nullopt;
    return qEnvironmentVariable(key.constData());
}

QStringList variablesIn(const QString &text)
{
    QStringList names;
    for (const auto &match : variablePattern().globalMatch(text))
        names.append(match.captured(1));
    return names;
}

QString withVariables(const QString &text, const CameraSource &source)
{
    QString result;
    qsizetype copied = 0;
    for (const auto &match : variablePattern().globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied);
        result += valueOfVariable(match.captured(1), source).value_or(QString());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

// The URL itself, or the value of the variable that stands for all of it.
QString wholeUrlOf(const CameraSource &source)
{
    return isPlaceholder(source.url) ? withVariables(source.url, source) : source.url;
}

QString withoutDefaultPort(const QString &server)
{
    const QString port = u":%1"_s.arg(defaultPortOf(server.section(u':', 0, 0).toLatin1()));
    return server.endsWith(port) ? server.chopped(port.size()) : server;
}

bool hasPlaceForPassword(const UrlParts &parts)
{
    return withPasswordInPlace(parts, u"any"_s).joined() != withPasswordInPlace(parts, {}).joined();
}

// Puts in the password that was typed or that a variable holds, and then the URL's variables.
CompleteUrl completeParts(UrlParts parts, const CameraSource &source)
{
    const QString &variable = source.passwordVariable;
    std::optional<QString> password;
    if (!source.password.isEmpty()) {
        password = source.password;
    } else if (!variable.isEmpty()) {
        if (const QString error = passwordVariableProblem(variable); !error.isEmpty())
            return {.error = error};
        password = valueOfVariable(variable, source);
        if (!password) {
            return {
                .error =
                    CameraSecretsText::tr("no password: the variable %1 is not set").arg(variable),
                .need = {CameraNeed::Kind::Password}};
        }
    } else if (parts.joined().contains(passwordPlaceholder)) {
        return {.error = CameraSecretsText::tr("no password: the URL needs one, and none is given"),
                .need = {CameraNeed::Kind::Password}};
    }

    if (password) {
        if (!hasPlaceForPassword(parts)) {
            return {.error = CameraSecretsText::tr(
                        "a password needs a user name in the URL, as in rtsp://user@host/")};
        }
        parts = withPasswordInPlace(parts, *password);
    }
    parts.user = withVariables(parts.user, source);
    if (parts.password)
        parts.password = withVariables(*parts.password, source);
    parts.path = withVariables(parts.path, source);
    const QString url = readyToOpen(parts).trimmed();
    const QString error = urlProblem(url);
    return {error.isEmpty() ? url : QString(), error};
}

} // namespace

CameraSource withSecretsApart(const CameraSource &source, const QString &camera)
{
    CameraSource result = source;
    QStringList used = variablesIn(source.url);
    const auto moveToVariable = [&](const QString &part, const QString &text) {
        QString name = variableFor(camera, part);
        for (int number = 2; used.contains(name); ++number)
            name = variableFor(camera, part + QString::number(number));
        used.append(name);
        result.secrets.insert(name, withVariables(text, source));
        return u"${%1}"_s.arg(name);
    };

    const UrlParts parts = UrlParts::of(source.url);
    const bool isFile = sourceKind(source.url) == SourceKind::File;
    if (source.url.isEmpty() || (isFile && !mayBeMistypedUrl(source.url)))
        return source;
    if (isFile || !urlProblem(source.url).isEmpty() || isAmbiguous(parts)) {
        result.url = moveToVariable(u"url"_s, source.url);
        return result;
    }

    // The password moves to the source's own field only if putting it back gives the same URL. That
    // is not so if the URL holds two different passwords, or leaves a place for one empty.
    const bool isOverridden = !source.password.isEmpty() || !source.passwordVariable.isEmpty();
    const QString password = passwordIn(source.url);
    const bool passwordMoves =
        isOverridden || readyToOpen(withPasswordInPlace(parts, password)) == readyToOpen(parts);
    if (passwordMoves && !isOverridden)
        result.password = password;
    UrlParts stored = rewriteSecrets(parts, [&](const Secret &secret) -> QString {
        if (secret.text.isEmpty() || isPlaceholder(secret.text))
            return secret.text;
        if (secret.isPassword() && passwordMoves)
            return passwordPlaceholder;
        return moveToVariable(secret.name, secret.text);
    });
    // The login needs no placeholder, because a password is always put after a user's name.
    if (stored.password == passwordPlaceholder && !stored.user.isEmpty())
        stored.password.reset();
    result.url = stored.joined();
    return result;
}

CompleteUrl completeUrl(const CameraSource &source)
{
    const QString url = wholeUrlOf(source);
    if (sourceKind(url) == SourceKind::File)
        return {url};
    for (const QString &name : variablesIn(source.url + url)) {
        if (!valueOfVariable(name, source)) {
            return {
                .error =
                    CameraSecretsText::tr("secret needed: the variable %1 is not set").arg(name),
                .need = {CameraNeed::Kind::Variable, name}};
        }
    }
    if (const QString error = urlProblem(url); !error.isEmpty())
        return {.error = error};
    return completeParts(UrlParts::of(url), source);
}

CameraDestination destinationOf(const CameraSource &source)
{
    // On Windows, opening a file on a network share logs in to its host.
    static const QRegularExpression share(uR"(^(?:file:)?[\\/]{2}([^\\/]+)[\\/])"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression userParameter(
        uR"([?&;/_](?:user|username|usr|loginuse)=([^&;]*?)(?=[&;]|_\w+=|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString url = wholeUrlOf(source);
    if (!urlProblem(url).isEmpty())
        return {};
    if (sourceKind(url) == SourceKind::File) {
        const QString host = mayBeMistypedUrl(url) ? QString() : share.match(url).captured(1);
        return {host.isEmpty() ? host : "file://"_L1 + host};
    }

    const UrlParts parts = UrlParts::of(url);
    const UrlParts shown = UrlParts::of(redacted(url));
    CameraDestination destination{(parts.scheme + parts.server).toLower(), shown.user,
                                  variablesIn(source.url + url)};
    if (shown.user.isEmpty())
        destination.user = userParameter.match(shown.path).captured(1);
    if (!source.passwordVariable.isEmpty())
        destination.variables.prepend(source.passwordVariable);
    destination.variables.removeDuplicates();
    return destination;
}

bool sharesLogin(const CameraSource &one, const CameraSource &other)
{
    const CameraDestination first = destinationOf(one);
    const CameraDestination second = destinationOf(other);
    return !first.user.isEmpty() && first.user == second.user
           && withoutDefaultPort(first.server) == withoutDefaultPort(second.server);
}

} // namespace cue
