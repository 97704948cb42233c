#pragma once

#include <cuewatch/types.h>

#include <QDateTime>
#include <QRect>

#include <optional>
#include <vector>

namespace cue {

/// The local time of day if the run's clock was at zero at \a startedAt, or else the time on that
/// clock. It has \a decimals, up to six.
QString shortTime(Time at, const std::optional<QDateTime> &startedAt, int decimals = 3);

/// A stretch of time drawn across a rectangle.
struct TimeAxis
{
    Time from{};
    Time span = std::chrono::seconds(1);

    /// The shortest axis with round ends that holds both times. It stays the same while they move a
    /// little, so that a live picture holds still.
    static TimeAxis around(Time first, Time last);

    Time to() const { return from + span; }
    /// Times far outside give a place just outside, which is safe to draw to.
    double xOf(Time time, const QRect &area) const;
    /// Multiplies the span by \a factor, around the time that is \a anchor of the way across.
    TimeAxis zoomed(double factor, double anchor) const;
    /// Moves later by \a share of the span.
    TimeAxis panned(double share) const;

    struct Tick
    {
        int x = 0;
        QString label;
    };
    /// Round times, as far apart as their labels need if \a area has the room. For
    /// \a startedAt, see shortTime().
    std::vector<Tick> ticks(const QRect &area, int digitWidth,
                            const std::optional<QDateTime> &startedAt) const;

    bool operator==(const TimeAxis &) const = default;
};

} // namespace cue
