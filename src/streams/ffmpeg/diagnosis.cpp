#include "diagnosis.h"

#include "libav.h"

#include <array>
#include <mutex>
#include <string_view>

namespace cue::streams {
namespace {

thread_local Diagnosis *diagnosisOfThread = nullptr;

Fault::Cause causeOfStatus(int status)
{
    switch (status) {
    case 401:
        return Fault::WrongPassword;
    case 403:
        return Fault::Forbidden;
    case 400: // What some servers say to a path that they do not know.
    case 404:
    case 410:
        return Fault::NoSuchPath;
    case 429:
    case 453:
        return Fault::TooManySessions;
    case 503:
        return Fault::Unavailable;
    default:
        return Fault::ServerError;
    }
}

Fault otherFault(int error)
{
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(error, text.data(), text.size());
    return {Fault::Other, QString::fromLocal8Bit(text.data())};
}

} // namespace

Diagnosis::Diagnosis()
{
    static std::once_flag hooked;
    std::call_once(hooked, [] { av_log_set_callback(&Diagnosis::log); });
    diagnosisOfThread = this;
}

Diagnosis::~Diagnosis()
{
    diagnosisOfThread = nullptr;
}

void Diagnosis::log(void *context, int level, const char *format, va_list arguments)
{
    Diagnosis *diagnosis = diagnosisOfThread;
    if (!diagnosis) // The program uses FFmpeg for something else too.
        return av_log_default_callback(context, level, format, arguments);

    const std::string_view pattern(format);
    if (pattern.starts_with("Failed to resolve hostname")) {
        diagnosis->m_lookUpFailed = true;
    } else if (pattern.starts_with("SDP:")) {
        diagnosis->m_described = true;
    } else if (pattern.starts_with("method %s failed: %d")) {
        va_arg(arguments, const char *);
        diagnosis->m_status = va_arg(arguments, int);
    } else if (pattern.starts_with("HTTP error %d")) {
        diagnosis->m_status = va_arg(arguments, int);
    }
}

// The commonest have a code of their own, which holds even if the program takes over the log.
int Diagnosis::statusFor(int error) const
{
    switch (error) {
    case AVERROR_HTTP_BAD_REQUEST:
        return 400;
    case AVERROR_HTTP_UNAUTHORIZED:
        return 401;
    case AVERROR_HTTP_FORBIDDEN:
        return 403;
    case AVERROR_HTTP_NOT_FOUND:
        return 404;
    default:
        return m_status;
    }
}

Fault Diagnosis::ofOpening(int error, SourceKind kind) const
{
    if (const int status = statusFor(error)) {
        // A path that was described exists, whatever SETUP or PLAY says. MediaMTX says 400 when
        // a path has all the readers that it may have.
        const Fault::Cause cause = causeOfStatus(status);
        return {cause == Fault::NoSuchPath && m_described ? Fault::SessionDenied : cause,
                QString::number(status)};
    }
    if (m_lookUpFailed)
        return {Fault::UnknownHost};
    switch (error) {
    case AVERROR(ECONNREFUSED):
        return {Fault::ConnectionRefused};
    case AVERROR(EHOSTUNREACH):
    case AVERROR(ENETUNREACH):
    case AVERROR(ETIMEDOUT):
        return {Fault::Unreachable};
    case AVERROR(EINVAL): // A format or protocol that is not allowed.
    case AVERROR_INVALIDDATA:
        return {kind == SourceKind::Rtsp ? Fault::ConnectionLost : Fault::NoVideo};
    case AVERROR(ECONNRESET):
    case AVERROR(EPIPE):
    case AVERROR_EOF:
        return {kind == SourceKind::File ? Fault::NoVideo : Fault::ConnectionLost};
    default:
        return otherFault(error);
    }
}

Fault Diagnosis::ofReading(int error)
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
