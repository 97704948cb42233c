#pragma once

#include <cuewatch/clock.h>

namespace cue {

/// A clock that moves only when told to, and needs no event loop. It starts at zero.
class VirtualClock : public Clock
{
    Q_OBJECT

public:
    explicit VirtualClock(QObject *parent = nullptr) : Clock(parent) {}

    Time now() const override { return m_now; }
    bool isReal() const override { return false; }

    /// Makes every call that is due up to and including \a time, and stops there.
    void advanceTo(Time time);
    /// Advancing by zero finishes what is due now, such as starting submitted tasks.
    void advance(Time duration) { advanceTo(m_now + duration); }
    /// Moves to the next call and makes that one alone. Returns false if there is none.
    bool step();
    /// Makes calls until none is left.
    void runToEnd();

private:
    Time m_now{};
};

} // namespace cue
