#include "location.h"

#include <QUrl>

namespace cue::streams {

Location Location::of(const CameraSource &source, const QDir &base)
{
    const auto [url, error, need] = completeUrl(source);
    if (!error.isEmpty())
        return {.error = error, .need = need};
    const SourceKind kind = sourceKind(url);
    if (kind == SourceKind::File)
        return {kind,
                base.absoluteFilePath(QUrl(url).isLocalFile() ? QUrl(url).toLocalFile() : url)};

    const std::optional<ServerUrl> server = ServerUrl::parse(url.toUtf8());
    if (!server)
        return {.error = tr("the URL's host or port is missing or malformed")};
    if (!source.certificate.isEmpty()) {
        if (const QString problem = certificateProblem(source.certificate); !problem.isEmpty())
            return {.error = problem};
    }
    const QByteArray queryPassword =
        passwordIn(QString::fromUtf8("rtsp://host" + server->path)).toUtf8();
    // A URL without a password is an account of its own, because one path of a server may be open
    // to all while another needs a login.
    const QByteArrayList account{server->origin(), server->user,
                                 server->password.value_or(QByteArray()), queryPassword};
    const bool hasPassword = server->password || !queryPassword.isEmpty();
    return {kind,
            url,
            server,
            queryPassword,
            source.certificate,
            hasPassword ? QString::fromLatin1(account.join('\n')) : url};
}

} // namespace cue::streams
