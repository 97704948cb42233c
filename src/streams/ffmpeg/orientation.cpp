#include "orientation.h"

#include <array>
#include <cmath>
#include <cstring>

namespace cue::streams {

void Orientation::follow(const AVStream &stream)
{
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const AVCodecParameters &codec = *stream.codecpar;
    if (const AVPacketSideData *side = av_packet_side_data_get(
            codec.coded_side_data, codec.nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX)) {
        adopt(side->data, side->size);
    }
#else
    size_t size = 0;
    QT_IGNORE_DEPRECATIONS(const uint8_t *data =
                               av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);)
    adopt(data, size);
#endif
}

void Orientation::follow(const AVFrame &frame)
{
    if (const AVFrameSideData *side = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX))
        adopt(side->data, side->size);
}

// A display matrix is 3 by 3, in the same order as a QTransform.
void Orientation::adopt(const uint8_t *data, size_t size)
{
    std::array<int32_t, 9> matrix{};
    if (size < sizeof(matrix))
        return;
    std::memcpy(matrix.data(), data, sizeof(matrix));
    const auto sign = [&matrix](size_t index) { return matrix[index] < 0 ? -1.0 : 1.0; };
    if (std::abs(double(matrix[0])) >= std::abs(double(matrix[1])))
        m_transform = QTransform(sign(0), 0, 0, sign(4), 0, 0);
    else
        m_transform = QTransform(0, sign(1), sign(3), 0, 0, 0);
}

} // namespace cue::streams
