#pragma once

#include <QString>

namespace cue {

/// Where a camera's video comes from. Show or store its url only through the functions below.
struct CameraSource
{
    QString url; ///< An RTSP or HTTP(S) URL, a file's path or a `:/` resource. May hold a password.
    QString passwordVariable; ///< An environment variable whose value overrides the URL's password.
    QString password;         ///< Typed by a person, and never stored. Overrides both.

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

/// \name Passwords in URLs
/// A password stands after the user's name, or in a parameter such as `password=` or `pwd=`. Its
/// special characters may be raw or percent-encoded. A file's path is left as it is.
///@{
/// The password in \a url, decoded; empty if it has none.
QString passwordIn(const QString &url);
/// \a url in a form that is safe to store, and that withPassword() can complete again.
QString withoutPassword(const QString &url);
/// \a url with `***` for its password, to show to people.
QString redacted(const QString &url);
/// \a url ready to open, with \a password, or its own if that is empty, safely encoded. A URL with
/// neither a user's name nor a password parameter has no place for one, and is returned as it is.
QString withPassword(const QString &url, const QString &password = {});
///@}

enum class HikvisionStream : quint8 { Main = 1, Sub = 2, Third = 3 };

/// The live URL of \a channel, counted from 1, on a Hikvision camera or recorder.
QString hikvisionUrl(const QString &host, int channel, HikvisionStream stream,
                     const QString &user = {}, quint16 port = 554);

} // namespace cue
