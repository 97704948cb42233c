#include <cuewatch/virtualclock.h>

namespace cue {

void VirtualClock::advanceTo(Time time)
{
    for (auto due = nextDue(); due && *due <= std::max(time, m_now); due = nextDue())
        step();
    m_now = std::max(time, m_now);
}

bool VirtualClock::step()
{
    const auto due = nextDue();
    if (!due)
        return false;
    m_now = std::max(*due, m_now);
    callNext();
    return true;
}

void VirtualClock::runToEnd()
{
    while (step()) {
    }
}

} // namespace cue
