#pragma once

#include "relay/serverurl.h"

#include <cuewatch/camerasecrets.h>

#include <QCoreApplication>
#include <QDir>

namespace cue::streams {

/// A camera's source, checked and made ready to open.
struct Location
{
    SourceKind kind = SourceKind::Unsupported;
    QString url;                     ///< With its secrets; or an absolute path.
    std::optional<ServerUrl> server; ///< The same URL in parts, unless it is a file.
    QByteArray queryPassword;        ///< The one in the URL's parameters, decoded.
    QString certificate;
    QString account; ///< The same for all that log in to one server with one user and password.
    QString error;   ///< If set, why the source cannot be opened.
    CameraNeed need; ///< What would mend the error.

    /// Reads the environment, but neither the disk nor the network.
    static Location of(const CameraSource &source, const QDir &base);

    Q_DECLARE_TR_FUNCTIONS(cue::streams::Location)
};

} // namespace cue::streams
