#include "diagnosis.h"

#include "libav.h"

#include <array>
#include <mutex>

namespace cue::streams {
namespace {

thread_local bool isLogSilenced = false;

void logUnlessSilenced(void *context, int level, const char *format, va_list arguments)
{
    // The program may use FFmpeg for something else too.
    if (!isLogSilenced)
        av_log_default_callback(context, level, format, arguments);
}

Fault otherFault(int error)
{
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(error, text.data(), text.size());
    return {Fault::Other, QString::fromLocal8Bit(text.data())};
}

} // namespace

LogSilencer::LogSilencer()
{
    static std::once_flag hooked;
    std::call_once(hooked, [] { av_log_set_callback(logUnlessSilenced); });
    isLogSilenced = true;
}

LogSilencer::~LogSilencer()
{
    isLogSilenced = false;
}

Fault faultOfOpening(int error, SourceKind kind)
{
    switch (error) {
    case AVERROR(EINVAL): // A format or protocol that is not allowed.
    case AVERROR_INVALIDDATA:
        return {kind == SourceKind::Rtsp ? Fault::ConnectionLost : Fault::NoVideo};
    case AVERROR(ECONNRESET):
    case AVERROR(EPIPE):
    case AVERROR(EIO):
    case AVERROR_EOF:
        return {kind == SourceKind::File ? Fault::NoVideo : Fault::ConnectionLost};
    default:
        return otherFault(error);
    }
}

Fault faultOfReading(int error)
{
    switch (error) {
    case AVERROR_EOF:
    case AVERROR_INVALIDDATA: // As at the end of a recording that was cut short.
    case AVERROR(ECONNRESET):
    case AVERROR(EPIPE):
    case AVERROR(EIO):
        return {Fault::Ended};
    default:
        return otherFault(error);
    }
}

} // namespace cue::streams
