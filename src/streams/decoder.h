#pragma once

#include "fault.h"

#include <cuewatch/camerasource.h>

#include <QImage>

#include <chrono>
#include <functional>

namespace cue::streams {

using Duration = std::chrono::microseconds;

/// What came of asking a decoder for more: a fault, a frame, or a packet that was left out.
struct Step
{
    Fault fault;
    bool skipped = false;
    QSize resolution;
    Duration interval{0}; ///< From the frame before, by the stream's own timestamps.
    Duration waited{0};   ///< How much of the step went on reading, rather than on decoding.
};

/// One opening of one source. This is all that the library knows of the module that holds FFmpeg.
/// Make, use and destroy a decoder on one thread, and only one at a time there.
class Decoder
{
public:
    /// Asked often while a call waits. True makes that call fail.
    using Interrupt = std::function<bool()>;

    enum class Timing : quint8 {
        Live,      ///< Frames arrive when they are due.
        Buffered,  ///< Live, but frames may arrive early.
        Recording, ///< Frames arrive as fast as they are read, and the end is no fault.
    };

    Decoder() = default;
    /// Says goodbye to the server, without waiting for its answer.
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    virtual Fault open(const QString &url, SourceKind kind) = 0;
    virtual Timing timing() const = 0;
    virtual QString codecName() const = 0;

    /// Decodes up to the next frame; the first one is clean. With \a skip, and from then on until
    /// a keyframe, it reads one packet and leaves it out.
    virtual Step advance(bool skip) = 0;
    /// The frame of the last step, scaled to fit \a bounds.
    virtual QImage picture(QSize bounds) = 0;
};

/// What the module exports, under the name CUEWATCH_DECODER_FACTORY.
using DecoderFactory = Decoder *(*)(Decoder::Interrupt &&);

} // namespace cue::streams
