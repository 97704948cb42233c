#pragma once

#include <cuewatch/types.h>

namespace cue {

/// Counts failures in a row, and says when attempts may start. Its owner times the cool-down.
class Breaker
{
public:
    BreakerState state() const { return m_state; }
    bool allowsStart() const
    {
        return m_state == BreakerState::Closed || (m_state == BreakerState::HalfOpen && !m_probe);
    }

    /// Zero turns it off.
    void setThreshold(int failures)
    {
        m_threshold = failures;
        if (failures <= 0)
            *this = {};
    }

    void coolDownEnded() { m_state = BreakerState::HalfOpen; }

    void attemptStarted(TaskId task)
    {
        if (m_state == BreakerState::HalfOpen)
            m_probe = task.number();
    }

    /// Returns whether the state changed. Once it has opened, only its probe counts.
    bool attemptEnded(TaskId task, Outcome outcome)
    {
        if (m_threshold <= 0)
            return false;
        const BreakerState before = m_state;
        const bool failed = outcome == Outcome::Error || outcome == Outcome::Timeout;
        if (m_state == BreakerState::Closed) {
            m_failures = failed ? m_failures + 1 : 0;
            if (m_failures >= m_threshold) {
                m_state = BreakerState::Open;
                m_failures = 0;
            }
        } else if (task.number() == m_probe) {
            m_probe = 0;
            if (failed || outcome == Outcome::Ok)
                m_state = failed ? BreakerState::Open : BreakerState::Closed;
        }
        return m_state != before;
    }

private:
    int m_threshold = 0;
    int m_failures = 0;
    qint64 m_probe = 0;
    BreakerState m_state = BreakerState::Closed;
};

} // namespace cue
