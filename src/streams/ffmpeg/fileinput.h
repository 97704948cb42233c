#pragma once

#include "../fault.h"
#include "libav.h"

#include <QFile>

namespace cue::streams {

/// Lets FFmpeg read one file through Qt. That reaches resources, and means that FFmpeg itself
/// never needs leave to open a file.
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
