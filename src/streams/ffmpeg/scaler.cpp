#include "scaler.h"

#include <algorithm>
#include <array>

namespace cue::streams {
namespace {

constexpr QSize largestPicture(8192, 8192);

QSize fitted(QSize source, AVRational pixelAspect, QSize bounds)
{
    QSizeF shape = source;
    if (pixelAspect.num > 0 && pixelAspect.den > 0)
        shape.rwidth() *= av_q2d(pixelAspect);
    shape.scale(bounds.boundedTo(largestPicture), Qt::KeepAspectRatio);
    return shape.toSize().expandedTo({1, 1});
}

void releasePicture(void *opaque)
{
    auto *buffer = static_cast<AVBufferRef *>(opaque);
    av_buffer_unref(&buffer);
}

} // namespace

QImage Scaler::scale(const AVFrame &frame, AVRational pixelAspect, QSize bounds)
{
    const QSize target = fitted({frame.width, frame.height}, pixelAspect, bounds);
    // Reading the source's lines takes most of the time. So lines are skipped, as long as one and a
    // half are left for each line of the result.
    const int lineStep = std::max(1, 2 * frame.height / (3 * target.height()));
    const QSize source(frame.width, frame.height / lineStep);
    const Setup setup{source, target, frame.format, frame.colorspace, frame.color_range};
    if (setup != m_setup)
        prepare(setup);
    AVBufferRef *buffer = m_context && m_pool ? av_buffer_pool_get(m_pool.get()) : nullptr;
    if (!buffer)
        return {};
    const std::array<uint8_t *, 4> planes{buffer->data};
    const std::array<int, 4> strides{m_stride};
    std::array<int, 4> sourceStrides{};
    for (size_t plane = 0; plane < sourceStrides.size(); ++plane)
        sourceStrides[plane] = frame.linesize[plane] * lineStep;
    sws_scale(m_context.get(), frame.data, sourceStrides.data(), 0, source.height(), planes.data(),
              strides.data());
    return {buffer->data,         target.width(), target.height(), m_stride,
            QImage::Format_RGB32, releasePicture, buffer};
}

void Scaler::prepare(const Setup &setup)
{
    m_setup = setup;
    // Vector code writes whole blocks, past the end of a line.
    m_stride = FFALIGN(setup.target.width(), 32) * 4;
    m_pool.reset(av_buffer_pool_init(size_t(m_stride) * (setup.target.height() + 1), nullptr));
    m_context.reset(sws_getContext(setup.source.width(), setup.source.height(),
                                   AVPixelFormat(setup.format), setup.target.width(),
                                   setup.target.height(), AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr,
                                   nullptr, nullptr));
    if (!m_context)
        return;
    constexpr int unchanged = 1 << 16;
    const int *matrix = sws_getCoefficients(setup.space);
    sws_setColorspaceDetails(m_context.get(), matrix, setup.range == AVCOL_RANGE_JPEG, matrix, 1, 0,
                             unchanged, unchanged);
}

} // namespace cue::streams
