#include "diagnosis.h"

#include "libav.h"

#include <array>
#include <mutex>
#ifdef Q_OS_WIN
#include <winerror.h>
#endif

namespace cue::streams {
namespace {

thread_local bool isLogSilenced = false;

void logUnlessSilenced(void *context, int level, const char *format, va_list arguments)
{
    // The program may use FFmpeg for something else too.
    if (!isLogSilenced)
        av_log_default_callback(context, level, format, arguments);
}

bool isEndOfInput(int error)
{
#ifdef Q_OS_WIN
    // FFmpeg passes these on with Winsock's own numbers.
    if (error == -WSAECONNRESET || error == -WSAECONNABORTED)
        return true;
#endif
    return error == AVERROR_EOF || error == AVERROR(ECONNRESET) || error == AVERROR(EPIPE)
           || error == AVERROR(EIO);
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
    // EINVAL means a format or a protocol that is not allowed.
    if (error == AVERROR(EINVAL) || error == AVERROR_INVALIDDATA)
        return {kind == SourceKind::Rtsp ? Fault::ConnectionLost : Fault::NoVideo};
    if (isEndOfInput(error))
        return {kind == SourceKind::File ? Fault::NoVideo : Fault::ConnectionLost};
    return otherFault(error);
}

Fault faultOfReading(int error)
{
    // Invalid data comes at the end of a recording that was cut short.
    return isEndOfInput(error) || error == AVERROR_INVALIDDATA ? Fault{Fault::Ended}
                                                               : otherFault(error);
}

} // namespace cue::streams
