#pragma once

#include <cuewatch/types.h>

#include <QList>

#include <optional>

namespace cue {

/// The least of \a times that 95 % do not exceed; nothing if there are none.
std::optional<Time> percentile95Of(QList<Time> times);

/// The last thousand of a stream of times or durations.
class RecentTimes
{
public:
    static constexpr qsizetype capacity = 1000;

    /// Adds \a time, in place of the oldest if it is full.
    void add(Time time)
    {
        if (m_times.size() < capacity)
            m_times.append(time);
        else
            m_times[m_added % capacity] = time;
        ++m_added;
    }
    std::optional<Time> percentile95() const { return percentile95Of(m_times); }
    /// How many moments per second fell into the last ten seconds of a run, up to \a end.
    std::optional<double> rate(Time start, Time end) const;

private:
    QList<Time> m_times;
    qint64 m_added = 0;
};

} // namespace cue
