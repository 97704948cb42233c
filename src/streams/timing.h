#pragma once

#include "decoder.h"

#include <algorithm>

namespace cue::streams {

using Moment = std::chrono::steady_clock::time_point;

/// Says when to show frames that are read faster than they are due.
class Pacer
{
public:
    /// The first frame is due at once. After a hold-up it goes on from there, rather than rush.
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

/// Notices that decoding cannot keep up with a live stream, whose picture would grow ever older.
/// It weighs work against the stream's time, so a camera's clock may drift and its network hiccup.
class Backlog
{
public:
    void add(Duration work, Duration interval)
    {
        m_backlog = std::max(m_backlog + work - interval, Duration::zero());
        m_behind = m_backlog > (m_behind ? Duration::zero() : std::chrono::seconds(1));
    }
    /// From one second behind, until it has caught up.
    bool isBehind() const { return m_behind; }

private:
    Duration m_backlog{0};
    bool m_behind = false;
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
