#pragma once

// Keeps a camera's secrets out of files, puts them back to open it, and says where they go.

#include <cuewatch/camerasource.h>

#include <QStringList>

namespace cue {

/// What a person must give before a camera can play.
struct CameraNeed
{
    enum class Kind : quint8 {
        Nothing,
        Password,      ///< The camera has none.
        OtherPassword, ///< The server rejected the one that it has.
        Variable,      ///< A variable of its URL has no value.
        Certificate,   ///< The server's certificate is neither trusted nor accepted.
    };

    Kind kind = Kind::Nothing;
    QString detail; ///< The variable's name, or the value for CameraSource::certificate.

    bool operator==(const CameraNeed &) const = default;
};

/// The same camera with a URL that is safe to store. Its password moves to `password`. Every other
/// part that is not known to be harmless moves to `secrets`, and leaves a variable in its place
/// that is named after \a camera. If it is unclear which parts are secret, the whole URL moves.
CameraSource withSecretsApart(const CameraSource &source, const QString &camera);

/// The result of completeUrl().
struct CompleteUrl
{
    QString url;     ///< Ready to open, with all its secrets; or a file's path.
    QString error;   ///< Why there is no URL. It quotes no secret.
    CameraNeed need; ///< What would mend the error, if a person can give it.
};

/// Puts the password and the variables of \a source into its URL. Reads the environment.
CompleteUrl completeUrl(const CameraSource &source);

/// Whom a camera contacts, and what it takes there from the environment.
struct CameraDestination
{
    QString server; ///< As `scheme://host[:port]`. Empty for a local file or a faulty URL.
    QString user;   ///< Empty if there is none.
    QStringList variables;
};

/// Holds no secret, so it may be shown. Reads the environment if the whole URL is a variable.
CameraDestination destinationOf(const CameraSource &source);

/// Whether two cameras log in to one server as one user, so that they have the same password.
bool sharesLogin(const CameraSource &one, const CameraSource &other);

} // namespace cue
