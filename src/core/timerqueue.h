#pragma once

#include "taskrecord.h"

#include <cuewatch/clock.h>

namespace cue {

/// The one timer that each task may have, all behind one alarm. It stands for the task's expiry,
/// time-out or backoff, depending on its state, or for its deadline if that comes sooner.
class TimerQueue
{
public:
    TimerQueue(Clock *clock, std::function<void()> onDue)
        : m_alarm(clock, Phase::Deadline, std::move(onDue))
    {}

    /// Replaces the task's timer. With Time::max(), only its deadline is left.
    void set(TaskRecord &task, Time due)
    {
        remove(task);
        due = std::min(due, task.deadline);
        if (due == Time::max())
            return;
        task.timer = m_timers.emplace_hint(m_timers.end(), due, &task);
        task.hasTimer = true;
        m_alarm.startBy(due);
    }

    /// Leaves the alarm alone, because ringing early now and then costs less than moving it.
    void remove(TaskRecord &task)
    {
        if (std::exchange(task.hasTimer, false))
            m_timers.erase(task.timer);
    }

    /// Removes the first timer that is due, and returns its task; or else null.
    TaskRecord *takeDue(Time now)
    {
        const auto first = m_timers.begin();
        TaskRecord *task = m_timers.empty() || first->first > now ? nullptr : first->second;
        if (task)
            remove(*task);
        updateAlarm();
        return task;
    }

    void updateAlarm()
    {
        if (m_timers.empty())
            m_alarm.stop();
        else
            m_alarm.startBy(m_timers.begin()->first);
    }

private:
    TimerMap m_timers;
    Alarm m_alarm;
};

} // namespace cue
