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
    if (!source.certificate.isEmpty() && !certificateProblem(source.certificate).isEmpty())
        return {.error = certificateProblem(source.certificate)};
    const QByteArray queryPassword =
        passwordIn(QString::fromUtf8("rtsp://host" + server->path)).toUtf8();
    // Without a password nothing is shared: one path may be open to all, and the next not.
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
