#pragma once

#include "urlparts.h"

#include <functional>

namespace cue::camera {

/// A part of a URL that is not known to be harmless.
struct Secret
{
    enum class Kind : quint8 {
        LoginPassword,     ///< After the user's name.
        PasswordParameter, ///< The value of `password=`, `pwd=` and the like.
        Other,
    };

    bool isPassword() const { return kind != Kind::Other; }

    Kind kind = Kind::Other;
    QString name; ///< The parameter's name, or a word for the part of the URL.
    QString text; ///< As it was written. A password may be empty.
};

/// Gives each secret of \a url to \a rewrite, in order, and puts what that returns in its place.
UrlParts rewriteSecrets(UrlParts url, const std::function<QString(const Secret &)> &rewrite);

/// Whether \a url can be read in a second way, in which other parts of it are the password.
bool isAmbiguous(const UrlParts &url);

/// Whether \a text, which has no scheme, may be a URL with a typing mistake and not a file's path.
bool mayBeMistypedUrl(const QString &text);

} // namespace cue::camera
