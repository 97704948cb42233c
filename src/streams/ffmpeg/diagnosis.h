#pragma once

#include "../fault.h"

#include <cuewatch/camerasource.h>

namespace cue::streams {

/// While one exists, FFmpeg's log on its thread goes nowhere, because it holds URLs and headers.
class LogSilencer
{
public:
    LogSilencer();
    ~LogSilencer();
    Q_DISABLE_COPY_MOVE(LogSilencer)
};

/// The cause of FFmpeg's \a error from opening a source. The relay knows those of the network.
Fault faultOfOpening(int error, SourceKind kind);
/// The same for an error from reading one.
Fault faultOfReading(int error);

} // namespace cue::streams
