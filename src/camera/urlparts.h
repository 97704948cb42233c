#pragma once

#include <QString>

#include <optional>

namespace cue::camera {

/// A URL split into its parts, each exactly as it was written. QUrl cannot do this: it ends a
/// password at a raw / ? or #, and it changes the encoding of what a camera expects unchanged.
struct UrlParts
{
    static UrlParts of(const QString &url);
    QString joined() const;

    QString scheme; ///< With its "://".
    QString user;
    std::optional<QString> password; ///< Empty in `user:@host`, and absent in `user@host`.
    QString server;                  ///< The host, and the port if it is given.
    QString path;                    ///< With the query.
};

/// The port of a URL that names none. \a scheme is in lower case, and has no "://".
quint16 defaultPortOf(const QByteArray &scheme);
/// Undoes percent-encoding as FFmpeg does: a % that is not before two hex digits stays.
QByteArray decodedBytes(const QString &written);
/// Encodes a user's name or a password for the place before the @.
QString encodedForLogin(const QByteArray &bytes);
/// Encodes as little as it can, because many cameras do not decode their parameters.
QString encodedForParameter(const QString &password);

} // namespace cue::camera
