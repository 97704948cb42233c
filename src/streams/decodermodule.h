#pragma once

#include "decoder.h"

#include <QStringList>

namespace cue::streams {

/// Where to look for the decoder module, best first. \a preferred may be empty.
QStringList decoderDirectories(const QString &preferred);

struct DecoderModule
{
    DecoderFactory createDecoder = nullptr;
    Fault fault;
};

/// Loads the module, which is never unloaded. The first call takes tens of milliseconds, so make it
/// on a worker.
DecoderModule loadDecoderModule(const QStringList &directories);

} // namespace cue::streams
