#pragma once

#include "libav.h"

#include <QImage>

namespace cue::streams {

/// Makes images that Qt can paint as they are. It follows changes of size, format and colour space.
class Scaler
{
public:
    /// \a frame as large as fits in \a bounds, given the shape of its pixels. Null on failure.
    QImage scale(const AVFrame &frame, AVRational pixelAspect, QSize bounds);

private:
    struct Setup
    {
        QSize source;
        QSize target;
        int format = AV_PIX_FMT_NONE;
        AVColorSpace space = AVCOL_SPC_UNSPECIFIED;
        AVColorRange range = AVCOL_RANGE_UNSPECIFIED;

        bool operator==(const Setup &) const = default;
    };

    void prepare(const Setup &setup);

    Setup m_setup;
    int m_stride = 0;
    Owned<SwsContext> m_context;
    Owned<AVBufferPool> m_pool;
};

} // namespace cue::streams
