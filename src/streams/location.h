#pragma once

#include <cuewatch/camerasource.h>

#include <QCoreApplication>
#include <QDir>

namespace cue::streams {

/// A camera's source, checked and made ready to open.
struct Location
{
    SourceKind kind = SourceKind::Unsupported;
    QString url;     ///< With its password; or an absolute path.
    QString account; ///< The same for all that log in to one server with one user and password.
    QString problem; ///< If set, why the source cannot be opened.

    /// Reads the environment, but neither the disk nor the network.
    static Location of(const CameraSource &source, const QDir &base);

    Q_DECLARE_TR_FUNCTIONS(cue::streams::Location)
};

} // namespace cue::streams
