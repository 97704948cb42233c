#include "recenttimes.h"

#include <algorithm>

namespace cue {

std::optional<Time> percentile95Of(QList<Time> times)
{
    if (times.isEmpty())
        return {};
    const auto rank = times.begin() + (times.size() * 95 + 99) / 100 - 1;
    std::nth_element(times.begin(), rank, times.end());
    return *rank;
}

std::optional<double> RecentTimes::rate(Time start, Time end) const
{
    Time from = std::max(start, end - std::chrono::seconds(10));
    if (m_times.size() == capacity)
        from = std::max(from, *std::min_element(m_times.begin(), m_times.end()));
    if (m_times.isEmpty() || from >= end)
        return {};
    const auto count = std::count_if(m_times.begin(), m_times.end(),
                                     [&](Time time) { return time > from || from == start; });
    return double(count) / std::chrono::duration<double>(end - from).count();
}

} // namespace cue
