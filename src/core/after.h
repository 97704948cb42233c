#pragma once

#include <cuewatch/types.h>

namespace cue {

/// \a duration after \a time, or Time::max(), which means never, if that is more than a Time holds.
inline Time after(Time time, std::chrono::milliseconds duration)
{
    constexpr auto longest = std::chrono::duration_cast<std::chrono::milliseconds>(Time::max() / 4);
    return duration < longest ? time + duration : Time::max();
}

} // namespace cue
