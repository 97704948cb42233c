#pragma once

#include "../decoder.h"
#include "diagnosis.h"
#include "fileinput.h"

#include <optional>

namespace cue::streams {

/// Opens a source and reads the packets of its video. Each kind of source may use only certain
/// protocols and formats.
class Demuxer
{
public:
    explicit Demuxer(Decoder::Interrupt interrupt) : m_interrupt(std::move(interrupt)) {}
    ~Demuxer();
    Q_DISABLE_COPY_MOVE(Demuxer)

    Fault open(const DecoderInput &input);
    /// \name Once open
    ///@{
    Fault read(AVPacket &packet);
    const AVStream &video() const { return *m_video; }
    Decoder::Timing timing() const { return m_timing; }
    ///@}

private:
    bool isInterrupted() const;
    int openFormat();
    static int openThroughRelay(AVFormatContext *format, AVIOContext **io, const char *url,
                                int flags, AVDictionary **options);
    Fault chooseVideo();
    Decoder::Timing timingOf(SourceKind kind) const;

    Decoder::Interrupt m_interrupt;
    std::optional<std::chrono::steady_clock::time_point> m_closeBy;
    LogSilencer m_logSilencer;
    DecoderInput m_input;
    decltype(AVFormatContext::io_open) m_openUrl = nullptr;
    FileInput m_file;
    Owned<AVFormatContext> m_format;
    AVStream *m_video = nullptr;
    Decoder::Timing m_timing = Decoder::Timing::Live;
};

} // namespace cue::streams
