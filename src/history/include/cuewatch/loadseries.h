#pragma once

#include <cuewatch/types.h>

#include <QList>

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

} // namespace cue
