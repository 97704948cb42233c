#include "completion.h"

#include "secretfinder.h"

using namespace Qt::StringLiterals;

namespace cue::camera {

const QRegularExpression &variablePattern()
{
    static const QRegularExpression pattern(uR"(\$\{(CUEWATCH_\w+)\})"_s);
    return pattern;
}

bool isPlaceholder(const QString &text)
{
    return text == passwordPlaceholder
           || (!text.isEmpty() && variablePattern().match(text).captured() == text);
}

UrlParts withPasswordInPlace(UrlParts url, const QString &password)
{
    if (!url.user.isEmpty() && !url.password)
        url.password = QString();
    url = rewriteSecrets(url, [&password](const Secret &secret) {
        if (!secret.isPassword() || secret.text.contains(variablePattern()))
            return secret.text;
        return secret.kind == Secret::Kind::LoginPassword ? encodedForLogin(password.toUtf8())
                                                          : encodedForParameter(password);
    });
    url.path.replace(passwordPlaceholder, encodedForParameter(password));
    return url;
}

QString readyToOpen(UrlParts url)
{
    url.scheme = url.scheme.toLower();
    // HTTP would take the rest of the password for a fragment, and not send it.
    if (url.scheme.startsWith("http"_L1)) {
        url = rewriteSecrets(url, [](Secret secret) {
            return secret.isPassword() ? secret.text.replace(u'#', "%23"_L1) : secret.text;
        });
    }
    url.user = encodedForLogin(decodedBytes(url.user));
    if (url.password)
        url.password = encodedForLogin(decodedBytes(*url.password));
    url.path.replace(u' ', "%20"_L1);
    return url.joined();
}

} // namespace cue::camera
