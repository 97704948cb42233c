#pragma once

#include "taskrecord.h"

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
        m_heap.push({due, ++m_serial, &task});
        m_alarm.startBy(due);
    }

    /// Leaves the alarm alone: ringing early now and then is cheaper than moving it each time.
    void clear(TaskRecord &task)
    {
        if (task.timerIndex != notInHeap)
            m_heap.remove(task.timerIndex);
    }

    /// A task whose deadline has come, or else null.
    TaskRecord *takeDue(Time now)
    {
        TaskRecord *task = m_heap.isEmpty() || m_heap.top().due > now ? nullptr : m_heap.top().task;
        if (task)
            clear(*task);
        updateAlarm();
        return task;
    }

    std::optional<Time> dueOf(const TaskRecord &task) const
    {
        return task.timerIndex == notInHeap ? std::nullopt
                                            : std::optional(m_heap.at(task.timerIndex).due);
    }

    void updateAlarm()
    {
        if (m_heap.isEmpty())
            m_alarm.stop();
        else
            m_alarm.startBy(m_heap.top().due);
    }

private:
    struct Entry
    {
        Time due;
        quint64 serial;
        TaskRecord *task;
    };
    struct Order
    {
        static bool before(const Entry &a, const Entry &b)
        {
            return a.due != b.due ? a.due < b.due : a.serial < b.serial;
        }
        static quint32 &index(const Entry &entry) { return entry.task->timerIndex; }
    };

    IndexedHeap<Entry, Order> m_heap;
    Alarm m_alarm;
    quint64 m_serial = 0;
};

} // namespace cue
