#pragma once

#include <cuewatch/types.h>

namespace cue {

/// A clock's reading, such as "0:07.250" or "11:59:59.000".
inline QString clockText(Time time)
{
    const qint64 ms = std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
    const QString seconds = QString::asprintf("%02lld.%03lld", ms / 1000 % 60, ms % 1000);
    return ms < 3'600'000
               ? QString::asprintf("%lld:", ms / 60'000) + seconds
               : QString::asprintf("%lld:%02lld:", ms / 3'600'000, ms / 60'000 % 60) + seconds;
}

} // namespace cue
