#pragma once

#include <QMap>
#include <QString>

#include <chrono>
#include <optional>

namespace cue {

/// Where a camera's video comes from. Show or store its url only through the functions below, and
/// those of camerasecrets.h.
struct CameraSource
{
    /// An RTSP or HTTP(S) URL, a file's path or a `:/` resource. It may hold secrets. In place of
    /// one it may have `${CUEWATCH_NAME}` for a variable, or `${password}` for the password.
    QString url;
    QString passwordVariable; ///< An environment variable whose value overrides the URL's password.
    QString password;         ///< Typed by a person, and never stored. Overrides both.
    /// Values that a person typed for the URL's variables, by name. They are never stored, and
    /// they override the environment.
    QMap<QString, QString> secrets;
    /// The one certificate to accept from the camera, as `sha256:` and its digest in hex. If this
    /// is empty, the camera needs a certificate that the system trusts.
    QString certificate;
    /// In place of the control's. Zero means that a quiet stream is never given up.
    std::optional<std::chrono::milliseconds> stallTimeout;

    bool operator==(const CameraSource &) const = default;
};

enum class SourceKind : quint8 {
    Unsupported, ///< Never opened.
    File,        ///< A path, a `file:` URL or a `:/` resource.
    Rtsp,        ///< `rtsp://` or `rtsps://`.
    Http,        ///< `http://` or `https://`.
};

/// Tells by the scheme alone, and looks at no file.
SourceKind sourceKind(const QString &url);

/// Why \a url can never be opened, for people and without quoting it; empty if it may be.
QString urlProblem(const QString &url);
/// The same for the name of a password variable. It must start with `CUEWATCH_`, so that a
/// scenario from someone else cannot send other secrets to a server.
QString passwordVariableProblem(const QString &name);
/// The same for CameraSource::certificate.
QString certificateProblem(const QString &fingerprint);

/// \name Passwords in URLs
/// A password stands after the user's name, or in a parameter such as `password=` or `pwd=`. Its
/// special characters may be raw or percent-encoded. A file's path is left as it is.
///@{
/// The password in \a url, decoded if that gives UTF-8; empty if it has none.
QString passwordIn(const QString &url);
/// \a url without its password, and without any other part that is not known to be harmless.
QString withoutPassword(const QString &url);
/// \a url with `***` for each of those parts, to show to people.
QString redacted(const QString &url);
/// \a url ready to open, with \a password if that is not empty. A URL with neither a user's name
/// nor a password parameter has no place for one. Its path and its query stay as they were typed.
QString withPassword(const QString &url, const QString &password = {});
///@}

enum class HikvisionStream : quint8 { Main = 1, Sub = 2, Third = 3 };

/// The live URL of \a channel, counted from 1, on a Hikvision camera or recorder.
QString hikvisionUrl(const QString &host, int channel, HikvisionStream stream,
                     const QString &user = {}, quint16 port = 554);

} // namespace cue
