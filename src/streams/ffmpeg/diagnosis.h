#pragma once

#include "../fault.h"

#include <cuewatch/camerasource.h>

#include <cstdarg>

namespace cue::streams {

/// Turns FFmpeg's errors into causes. While one exists, FFmpeg's log on its thread goes nowhere
/// else: the log holds URLs and headers, and is also the only place to tell some causes apart.
class Diagnosis
{
public:
    Diagnosis();
    ~Diagnosis();
    Q_DISABLE_COPY_MOVE(Diagnosis)

    /// For an error code from opening a source.
    Fault ofOpening(int error, SourceKind kind) const;
    /// For an error code from reading one.
    static Fault ofReading(int error);

private:
    static void log(void *context, int level, const char *format, va_list arguments);
    int statusFor(int error) const;

    int m_status = 0;
    bool m_lookUpFailed = false;
    bool m_described = false;
};

} // namespace cue::streams
