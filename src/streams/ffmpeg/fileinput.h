#pragma once

#include "../fault.h"
#include "libav.h"

#include <QFile>

namespace cue::streams {

/// Lets FFmpeg read one file through Qt. So Qt's resources can be played, and FFmpeg itself need
/// not be allowed to open files.
class FileInput
{
public:
    Fault open(const QString &path);
    /// Null unless a file is open.
    AVIOContext *io() const { return m_io.get(); }

private:
    QFile m_file;
    Owned<AVIOContext> m_io;
};

} // namespace cue::streams
