#include "demuxer.h"

#include <QFileInfo>

#include <span>
#include <string>
#include <utility>

namespace cue::streams {
namespace {

// Formats that hold their own media. Those that name other sources (concat, DASH, SDP) are left
// out.
constexpr auto containerFormats = "mov,matroska,avi,asf,flv,ogg,ivf,mpeg,mpegts,dhav,mpjpeg,"
                                  "h264,hevc,mjpeg,m4v,mpegvideo";
// HLS names other sources, but only within the allowed protocols. Its other tracks must open too.
constexpr auto playlistFormats = ",hls,aac,ac3,eac3,mp3,webvtt";

void addRelayOptions(AVDictionary **options, const DecoderInput &input)
{
    const QByteArray agent = LIBAVFORMAT_IDENT " " + input.relayKey;
    av_dict_set(options, "user_agent", agent.constData(), 0);
    // Any value overrides the variable http_proxy, and one that is no URL means no proxy.
    av_dict_set(options, "http_proxy", "none", 0);
}

// TLS is on no protocol list, so FFmpeg cannot reach an encrypted server except through the relay.
AVDictionary *optionsFor(const DecoderInput &input)
{
    AVDictionary *options = nullptr;
    const auto set = [&options](const char *key, const char *value) {
        av_dict_set(&options, key, value, 0);
    };
    if (input.kind == SourceKind::Rtsp) {
        addRelayOptions(&options, input);
        // From version 8 on, FFmpeg looks up the scheme of a redirect in this list.
        set("protocol_whitelist", "rtsp,tcp,rtp,udp");
        set("rtsp_transport", input.overUdp ? "udp+udp_multicast" : "tcp");
        set("allowed_media_types", "video");
        // PLAY is sent by hand, once it is clear that there is something to play.
        set("initial_pause", "1");
    } else if (input.kind == SourceKind::Http) {
        set("protocol_whitelist", "http,tcp,crypto");
        set("format_whitelist", (std::string(containerFormats) + playlistFormats).c_str());
        // The relay expects one request on each connection.
        set("http_persistent", "0");
    } else {
        set("protocol_whitelist", "none");
        set("format_whitelist", containerFormats);
    }
    return options;
}

} // namespace

Demuxer::~Demuxer()
{
    // An interrupted connection would not even send TEARDOWN.
    m_closeBy = std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
    m_format.reset();
}

bool Demuxer::isInterrupted() const
{
    return m_closeBy ? std::chrono::steady_clock::now() > *m_closeBy : m_interrupt();
}

Fault Demuxer::open(const DecoderInput &input)
{
    m_input = input;
    const SourceKind kind = input.kind;
    if (kind == SourceKind::File) {
        if (Fault fault = m_file.open(input.url))
            return fault;
    }
    if (const int error = openFormat(); error < 0)
        return faultOfOpening(error, kind);

    // Probing costs seconds on a live stream, so it is only for sources that have no header.
    Fault fault = chooseVideo();
    const bool mustProbe = fault && (m_format->ctx_flags & AVFMTCTX_NOHEADER);
    if (kind == SourceKind::Rtsp && (!fault || mustProbe)) {
        if (const int error = av_read_play(m_format.get()); error < 0)
            return faultOfOpening(error, kind);
    }
    if (mustProbe || (fault && kind != SourceKind::Rtsp)) {
        avformat_find_stream_info(m_format.get(), nullptr);
        fault = chooseVideo();
    }
    if (fault)
        return fault;

    for (AVStream *stream : std::span(m_format->streams, m_format->nb_streams))
        stream->discard = stream == m_video ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    m_timing = timingOf(kind);
    return {};
}

int Demuxer::openFormat()
{
    const SourceKind kind = m_input.kind;
    AVFormatContext *format = avformat_alloc_context();
    if (!format)
        return AVERROR(ENOMEM);
    format->pb = m_file.io();
    format->interrupt_callback = {
        [](void *self) { return int(static_cast<Demuxer *>(self)->isInterrupted()); }, this};
    if (kind == SourceKind::Http) {
        format->opaque = this;
        m_openUrl = std::exchange(format->io_open, openThroughRelay);
    }
    // A file's name serves only as a hint at its format.
    const QString name = kind == SourceKind::File ? QFileInfo(m_input.url).fileName() : m_input.url;
    const AVInputFormat *demuxer =
        kind == SourceKind::Rtsp ? av_find_input_format("rtsp") : nullptr;
    AVDictionary *options = optionsFor(m_input);
    const int error = avformat_open_input(&format, name.toUtf8().constData(), demuxer, &options);
    av_dict_free(&options);
    m_format.reset(format);
    return error;
}

// FFmpeg calls this for the source itself, and for each URL that a playlist names.
int Demuxer::openThroughRelay(AVFormatContext *format, AVIOContext **io, const char *url, int flags,
                              AVDictionary **options)
{
    const auto *self = static_cast<Demuxer *>(format->opaque);
    const QByteArray whole(url);
    const QByteArray decryption = whole.startsWith("crypto") ? whole.left(7) : QByteArray();
    const QByteArray local = self->m_input.route(whole.mid(decryption.size()));
    if (local.isEmpty() || !options)
        return AVERROR(EINVAL);
    addRelayOptions(options, self->m_input);
    return self->m_openUrl(format, io, QByteArray(decryption + local).constData(), flags, options);
}

Fault Demuxer::chooseVideo()
{
    Fault fault{Fault::NoVideo};
    for (AVStream *stream : std::span(m_format->streams, m_format->nb_streams)) {
        const AVCodecID codec = stream->codecpar->codec_id;
        if (stream->codecpar->codec_type != AVMEDIA_TYPE_VIDEO
            || (stream->disposition & AV_DISPOSITION_ATTACHED_PIC)) {
            continue;
        }
        if (avcodec_find_decoder(codec)) {
            m_video = stream;
            return {};
        }
        fault = {Fault::UnsupportedCodec};
        if (codec != AV_CODEC_ID_NONE)
            fault.detail = QString::fromLatin1(avcodec_get_name(codec));
    }
    return fault;
}

Decoder::Timing Demuxer::timingOf(SourceKind kind) const
{
    if (kind == SourceKind::File)
        return Decoder::Timing::Recording;
    // Multipart JPEG has no timestamps, so its frames are shown as they arrive.
    if (kind == SourceKind::Rtsp || qstrcmp(m_format->iformat->name, "mpjpeg") == 0)
        return Decoder::Timing::Live;
    const bool isPlaylist = qstrcmp(m_format->iformat->name, "hls") == 0;
    const bool hasEnd = m_format->duration > 0 || (!isPlaylist && avio_size(m_format->pb) > 0);
    return hasEnd ? Decoder::Timing::Recording : Decoder::Timing::Buffered;
}

Fault Demuxer::read(AVPacket &packet)
{
    // FFmpeg does not call the interrupt callback for packets that it has already buffered.
    while (!isInterrupted()) {
        av_packet_unref(&packet);
        const int error = av_read_frame(m_format.get(), &packet);
        if (error < 0 && error != AVERROR(EAGAIN))
            return faultOfReading(error);
        if (error >= 0 && packet.stream_index == m_video->index && packet.size > 0)
            return {};
    }
    return faultOfReading(AVERROR_EXIT);
}

} // namespace cue::streams
