#pragma once

// Helpers that move an event into a run that has another clock and other task numbers.

#include <cuewatch/events.h>
#include <cuewatch/realclock.h>

#include <algorithm>

namespace cue {

/// A real clock that can be set.
class ShiftedClock final : public RealClock
{
public:
    using RealClock::RealClock;

    Time now() const override { return RealClock::now() + m_offset; }
    void setNow(Time time) { m_offset = time - RealClock::now(); }

private:
    Time m_offset{};
};

/// Adds \a offset to every moment in \a event.
inline void shiftTimes(Event &event, Time offset)
{
    // Time::max() stands for "never". Other times are limited, so that the sum cannot overflow.
    const auto shift = [offset](Time &time) {
        if (time != Time::max())
            time = std::max(std::clamp(time, Time(0), Time::max() / 4) + offset, Time(0));
    };
    const auto shiftMembers = [&](auto &change) {
        shift(change.at);
        if constexpr (requires { change.due; })
            shift(change.due);
        if constexpr (requires { change.breakerUntil; }) {
            if (change.breaker == BreakerState::Open)
                shift(change.breakerUntil);
        }
        if constexpr (requires { change.retryAt; }) {
            if (change.retryAt)
                shift(*change.retryAt);
        }
    };
    std::visit(shiftMembers, event);
}

/// Replaces each task id in \a event by what \a renumber returns for it. Returns false if that
/// leaves the event's own task invalid.
template<typename Renumber>
bool renumberTasks(Event &event, Renumber renumber)
{
    const auto renumberMembers = [&](auto &change) {
        if constexpr (requires { change.copyOf; })
            change.copyOf = renumber(change.copyOf);
        if constexpr (requires { change.behind; })
            change.behind = renumber(change.behind);
        if constexpr (requires { change.task; })
            return (change.task = renumber(change.task)).isValid();
        else
            return true;
    };
    return std::visit(renumberMembers, event);
}

} // namespace cue
