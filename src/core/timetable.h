#pragma once

#include "ranking.h"

#include <cuewatch/clock.h>

namespace cue {

/// \a duration after \a time, or never if that is more than a Time holds.
inline Time after(Time time, std::chrono::milliseconds duration)
{
    constexpr auto longest = std::chrono::duration_cast<std::chrono::milliseconds>(Time::max() / 4);
    return duration < longest ? time + duration : Time::max();
}

/// The one deadline that each task may have, all behind one alarm.
class Timetable
{
public:
    Timetable(Clock *clock, std::function<void()> onDue)
        : m_alarm(clock, Phase::Deadline, std::move(onDue))
    {}

    void set(TaskRecord &task, Time due)
    {
        clear(task);
        m_ranking.add(task, {due.count(), ++m_serial});
        m_alarm.startBy(due);
    }

    /// Leaves the alarm alone: ringing early now and then is cheaper than moving it each time.
    void clear(TaskRecord &task)
    {
        if (m_ranking.has(task))
            m_ranking.remove(task);
    }

    /// A task whose deadline has come, or else null.
    TaskRecord *takeDue(Time now)
    {
        TaskRecord *task =
            m_ranking.isEmpty() || firstDue() > now ? nullptr : m_ranking.first().task;
        if (task)
            clear(*task);
        updateAlarm();
        return task;
    }

    std::optional<Time> dueOf(const TaskRecord &task) const
    {
        return m_ranking.has(task) ? std::optional(Time(m_ranking.rankOf(task).high))
                                   : std::nullopt;
    }

    void updateAlarm()
    {
        if (m_ranking.isEmpty())
            m_alarm.stop();
        else
            m_alarm.startBy(firstDue());
    }

private:
    Time firstDue() const { return Time(m_ranking.first().rank.high); }

    Ranking<&TaskRecord::timerIndex> m_ranking;
    Alarm m_alarm;
    qint64 m_serial = 0;
};

} // namespace cue
