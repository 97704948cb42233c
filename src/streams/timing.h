#pragma once

#include "decoder.h"

#include <algorithm>
#include <optional>

namespace cue::streams {

using Moment = std::chrono::steady_clock::time_point;

/// Says when to show frames that are read faster than they are due.
class FrameSchedule
{
public:
    /// The first frame is due at once. After a long delay the schedule starts anew, so that the
    /// late frames are not shown in a rush.
    Moment next(Moment now, Duration interval)
    {
        m_due += interval;
        if (!m_started || m_due < now - std::chrono::milliseconds(250))
            m_due = now;
        m_started = true;
        return m_due;
    }

private:
    Moment m_due;
    bool m_started = false;
};

/// Notices that decoding cannot keep up with a live stream, so that the picture falls behind. It
/// compares the time spent on decoding with the intervals between frames. So neither the drift of a
/// camera's clock nor a pause in the network counts.
class Backlog
{
public:
    void add(Duration work, Duration interval)
    {
        m_backlog = std::max(m_backlog + work - interval, Duration::zero());
        m_behind = m_backlog > (m_behind ? Duration::zero() : std::chrono::seconds(1));
    }
    /// True from when it is one second behind until it has caught up.
    bool isBehind() const { return m_behind; }

private:
    Duration m_backlog{0};
    bool m_behind = false;
};

/// Says when a stream that has gone quiet counts as broken: after the time-out, or after three of
/// its own gaps between frames if that is later.
class StallLimit
{
public:
    /// A \a timeout of zero means never. \a gap is what an earlier play has learned.
    StallLimit(Duration timeout, Duration gap) : m_timeout(timeout), m_gap(gap) {}

    /// Counts a frame, and returns the deadline for the next one.
    std::optional<Moment> afterFrame(Moment now)
    {
        // The gap shrinks again with each frame, so that one delay does not slow down a later
        // repair.
        if (m_latest) {
            const auto gap = duration_cast<Duration>(now - *m_latest);
            m_gap = std::max(gap, m_gap - gap / 2);
            m_playedFor += gap;
        }
        m_latest = now;
        return m_timeout == Duration::zero() ? std::nullopt : std::optional(now + limit());
    }

    /// The gap to start the next play with. A stream that was given up before it could show its
    /// pace may only be slow, so it gets more time.
    Duration gapAfterStall() const
    {
        const bool hasShownPace = m_playedFor > std::chrono::milliseconds(250);
        return hasShownPace ? m_gap : std::min<Duration>(limit(), std::chrono::seconds(100));
    }

private:
    Duration limit() const { return std::max(m_timeout, 3 * m_gap); }

    Duration m_timeout;
    Duration m_gap;
    std::optional<Moment> m_latest;
    Duration m_playedFor{0};
};

/// Frames per second, over periods of at least a second.
class RateMeter
{
public:
    /// Counts a frame, and returns the rate of the last whole period.
    double count(Moment now)
    {
        if (m_frames++ == 0)
            m_since = now;
        if (const std::chrono::duration<double> period = now - m_since; period.count() >= 1) {
            m_rate = (m_frames - 1) / period.count();
            m_since = now;
            m_frames = 1;
        }
        return m_rate;
    }

private:
    Moment m_since;
    int m_frames = 0;
    double m_rate = 0;
};

} // namespace cue::streams
