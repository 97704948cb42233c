#pragma once

#include <cuewatch/types.h>

#include <limits>

namespace cue {

/// The point in a run just after one event. Unlike a time, it tells apart the events of an instant.
struct Moment
{
    Time at{};
    /// Counts the events of the run from 1. By default, the moment is after all that came at `at`.
    qint64 serial = std::numeric_limits<qint64>::max();

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
    auto operator<=>(const Moment &) const = default;
};

} // namespace cue
