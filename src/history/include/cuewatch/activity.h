#pragma once

#include <cuewatch/types.h>

#include <QList>

#include <optional>

namespace cue {

/// The load of a whole run in equal spans of time. When it has maxSpans, they merge in pairs.
class LoadSeries
{
public:
    static constexpr qsizetype maxSpans = 512;

    /// The most tasks that were waiting and running in one span, and its failed attempts.
    struct Span
    {
        qint64 queued = 0;
        qint64 running = 0;
        qint64 failures = 0;

        bool operator==(const Span &) const = default;
    };

    /// When the first span starts.
    Time start() const { return m_start; }
    /// The length of each span.
    Time step() const { return m_step; }
    /// The spans up to the last change.
    QList<Span> spans() const;

    /// Moves on to \a time. Call it before the changes of that instant.
    void advance(Time time)
    {
        if (time > m_now)
            settle(time);
    }
    /// Sets the present load. Only the last call of an instant counts.
    void setLoad(qint64 queued, qint64 running) { m_load = {queued, running, 0}; }
    /// Counts a failed attempt, now.
    void addFailure() { ++m_open.failures; }
    /// Forgets the spans after the one that holds \a time.
    void rewind(Time time);

private:
    void settle(Time time);

    QList<Span> m_closed;
    Span m_open;
    Span m_load;
    Time m_start{};
    Time m_step = std::chrono::milliseconds(10);
    Time m_now = Time::min();
};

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
    /// The least value that 95 % do not exceed; nothing if there are none.
    std::optional<Time> percentile95() const;
    /// How many moments per second fell into the last ten seconds of a run, up to \a end.
    std::optional<double> rate(Time start, Time end) const;

private:
    QList<Time> m_times;
    qint64 m_added = 0;
};

/// How a run has been doing lately. A figure is missing until there is something to measure.
struct RunStatistics
{
    std::optional<double> tasksPerSecond; ///< Tasks ended in the ten seconds up to the last event.
    std::optional<Time> waitP95;          ///< From submission to start, of the last 1000 tasks.
    std::optional<Time> attemptP95;       ///< Of the last 1000 attempts.
};

} // namespace cue
