#pragma once

#include "fault.h"

#include <cuewatch/camerasource.h>

#include <QImage>

#include <chrono>
#include <functional>

namespace cue::streams {

using Duration = std::chrono::microseconds;

/// What came of asking a decoder for more: a fault, a frame, or a packet that was left out.
struct ReadResult
{
    Fault fault;
    bool skipped = false;
    QSize resolution;
    Duration interval{0}; ///< From the frame before, by the stream's own timestamps.
    Duration waited{0};   ///< How much of the time went on reading, rather than on decoding.
};

/// What a decoder opens: a file, or a port of the relay.
struct DecoderInput
{
    QString url;
    SourceKind kind = SourceKind::File;
    bool overUdp = false;
    QByteArray relayKey;
    /// Gives the local URL for one that a playlist names, or an empty one.
    std::function<QByteArray(const QByteArray &)> route;
};

/// Reads and decodes one source. This is all that the library knows of the module that holds
/// FFmpeg. Make, use and destroy a decoder on one thread, and only one at a time there.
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
    /// Sends TEARDOWN to an RTSP server, without waiting for the answer.
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    virtual Fault open(const DecoderInput &input) = 0;
    virtual Timing timing() const = 0;
    virtual QString codecName() const = 0;

    /// Decodes up to the next frame. The first frame is never a damaged one. With \a skip it only
    /// reads one packet and drops it, and later calls do the same until a keyframe comes. If
    /// \a view is much smaller than the frames, it leaves out detail that would not show.
    virtual ReadResult advance(bool skip, QSize view) = 0;
    /// The latest frame, upright and scaled to fit \a bounds.
    virtual QImage picture(QSize bounds) = 0;
};

/// What the module exports, under the name CUEWATCH_DECODER_FACTORY.
using DecoderFactory = Decoder *(*)(Decoder::Interrupt &&);

} // namespace cue::streams
