#include "demuxer.h"
#include "orientation.h"
#include "scaler.h"

#include <utility>

namespace cue::streams {
namespace {

using namespace std::chrono_literals;

class FfmpegDecoder final : public Decoder
{
public:
    explicit FfmpegDecoder(Interrupt interrupt) : m_demuxer(std::move(interrupt)) {}

    Fault open(const DecoderInput &input) override;
    Timing timing() const override { return m_demuxer.timing(); }
    QString codecName() const override { return m_codecName; }
    ReadResult advance(bool skip, QSize view) override;
    QImage picture(QSize bounds) override;

private:
    bool receiveFrame();
    Duration intervalUpTo(int64_t timestamp);
    void adoptInterval(double seconds);

    Demuxer m_demuxer;
    Owned<AVCodecContext> m_codec;
    Owned<AVPacket> m_packet{av_packet_alloc()};
    Owned<AVFrame> m_frame{av_frame_alloc()};
    Scaler m_scaler;
    Orientation m_orientation;
    QSize m_size;
    QString m_codecName;
    int64_t m_timestamp = AV_NOPTS_VALUE;
    Duration m_interval = 40ms;
    bool m_needsKeyframe = true;
    bool m_hadCleanFrame = false;
    bool m_draining = false;
};

Fault FfmpegDecoder::open(const DecoderInput &input)
{
    if (Fault fault = m_demuxer.open(input))
        return fault;
    const AVStream &video = m_demuxer.video();
    m_codecName = QString::fromLatin1(avcodec_get_name(video.codecpar->codec_id));
    m_codec.reset(avcodec_alloc_context3(avcodec_find_decoder(video.codecpar->codec_id)));
    if (!m_codec || !m_packet || !m_frame
        || avcodec_parameters_to_context(m_codec.get(), video.codecpar) < 0) {
        return faultOfReading(AVERROR(ENOMEM));
    }
    m_codec->pkt_timebase = video.time_base;
    // Each further thread would delay the picture by a frame, and the streams of a wall already
    // keep every core busy.
    m_codec->thread_count = 1;
    m_codec->max_pixels = 8192 * 8192;
    if (avcodec_open2(m_codec.get(), nullptr, nullptr) < 0)
        return {Fault::UnsupportedCodec, m_codecName};
    m_orientation.follow(video);
    adoptInterval(av_q2d(av_inv_q(video.avg_frame_rate)));
    return {};
}

ReadResult FfmpegDecoder::advance(bool skip, QSize view)
{
    ReadResult result;
    if (skip && !std::exchange(m_needsKeyframe, true)) {
        // The frames that the decoder holds back would come out late.
        avcodec_flush_buffers(m_codec.get());
        m_timestamp = AV_NOPTS_VALUE;
    }
    // The loop filter smooths edges a few pixels wide, which a small picture cannot show.
    const QSize shown = m_size.scaled(view, Qt::KeepAspectRatio);
    const bool isSmall = !view.isEmpty() && 2 * shown.width() <= m_size.width();
    m_codec->skip_loop_filter = isSmall && m_hadCleanFrame ? AVDISCARD_NONKEY : AVDISCARD_DEFAULT;
    while (!receiveFrame()) {
        if (m_draining)
            return {{Fault::Ended}};
        const auto begun = std::chrono::steady_clock::now();
        const Fault fault = m_demuxer.read(*m_packet);
        result.waited += duration_cast<Duration>(std::chrono::steady_clock::now() - begun);
        if (fault.cause == Fault::Ended && timing() == Timing::Recording) {
            m_draining = true;
            avcodec_send_packet(m_codec.get(), nullptr);
            continue;
        }
        if (fault)
            return {fault};
        // Decoding from the middle gives a grey smear, which H.265 does not even mark as damaged.
        if (m_needsKeyframe && (skip || !(m_packet->flags & AV_PKT_FLAG_KEY))) {
            result.skipped = true;
            result.interval = intervalUpTo(m_packet->dts);
            return result;
        }
        if (std::exchange(m_needsKeyframe, false))
            m_timestamp = AV_NOPTS_VALUE;
        // A damaged packet is no reason to stop: if all of them are, the stream counts as stalled.
        if (avcodec_send_packet(m_codec.get(), m_packet.get()) < 0 && !m_hadCleanFrame)
            m_needsKeyframe = true;
    }
    m_orientation.follow(*m_frame);
    result.resolution = m_size = m_orientation.turned({m_frame->width, m_frame->height});
    result.interval = intervalUpTo(m_frame->best_effort_timestamp);
    return result;
}

bool FfmpegDecoder::receiveFrame()
{
    while (avcodec_receive_frame(m_codec.get(), m_frame.get()) >= 0) {
        const bool isClean =
            !(m_frame->flags & AV_FRAME_FLAG_CORRUPT) && m_frame->decode_error_flags == 0;
        m_hadCleanFrame |= isClean;
        if (m_hadCleanFrame)
            return true;
        // What follows would inherit the damage.
        avcodec_flush_buffers(m_codec.get());
        m_needsKeyframe = true;
    }
    return false;
}

Duration FfmpegDecoder::intervalUpTo(int64_t timestamp)
{
    const int64_t previous = std::exchange(m_timestamp, timestamp);
    if (m_timestamp == AV_NOPTS_VALUE)
        adoptInterval(av_q2d(av_inv_q(m_codec->framerate)));
    else if (previous != AV_NOPTS_VALUE)
        adoptInterval((double(m_timestamp) - double(previous)) * av_q2d(m_codec->pkt_timebase));
    return m_interval;
}

// Where timestamps jump or a rate is unknown, the last good interval stays.
void FfmpegDecoder::adoptInterval(double seconds)
{
    if (seconds >= 0.001 && seconds <= 10)
        m_interval = std::chrono::round<Duration>(seconds * 1s);
}

QImage FfmpegDecoder::picture(QSize bounds)
{
    const AVRational ofContainer = m_demuxer.video().sample_aspect_ratio;
    const AVRational pixelAspect = ofContainer.num ? ofContainer : m_frame->sample_aspect_ratio;
    return m_orientation.upright(
        m_scaler.scale(*m_frame, pixelAspect, m_orientation.turned(bounds)));
}

} // namespace

extern "C" Q_DECL_EXPORT Decoder *CUEWATCH_DECODER_FACTORY(Decoder::Interrupt &&interrupt)
{
    return new FfmpegDecoder(std::move(interrupt));
}

} // namespace cue::streams
