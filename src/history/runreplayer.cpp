#include "runreplayer.h"

#include <algorithm>

namespace cue {

void RunReplayer::replay(const std::function<bool(const Event &, double)> &sink)
{
    bool goesOn = true;
    const auto send = [&](const Event &event) { goesOn = goesOn && sink(event, share()); };
    const auto sendTaskEventsBefore = [&](Time time) {
        for (std::optional<Event> event; goesOn && (event = takeBefore(time));)
            send(*event);
    };
    m_run.conditions.replay([&](const Event &event) {
        sendTaskEventsBefore(timeOf(event));
        send(event);
    });
    sendTaskEventsBefore(notYet);
}

std::optional<Event> RunReplayer::takeBefore(Time time)
{
    while (m_next == m_pending.size() || m_pending[m_next].at >= std::min(time, m_completeUntil)) {
        if (m_completeUntil >= time)
            return {};
        readMoreTasks();
    }
    ++m_taken;
    return eventOf(m_pending[m_next++]);
}

void RunReplayer::readMoreTasks()
{
    m_pending.erase(m_pending.begin(), m_pending.begin() + qsizetype(std::exchange(m_next, 0)));
    const qsizetype sorted = std::ssize(m_pending);
    m_completeUntil = notYet;
    for (; m_position < m_run.order.size(); ++m_position) {
        const quint32 place = m_run.order[m_position].place;
        if (place == noIndex)
            continue;
        // Each round at least doubles the list, so that merging costs no more than sorting.
        if (std::ssize(m_pending) >= 2 * sorted + 1024) {
            m_completeUntil = m_run.tasks[place].submittedAt;
            break;
        }
        addEventsOf(m_run.tasks[place]);
    }
    const auto isEarlier = [](const EventRef &a, const EventRef &b) { return a.at < b.at; };
    std::stable_sort(m_pending.begin() + sorted, m_pending.end(), isEarlier);
    std::inplace_merge(m_pending.begin(), m_pending.begin() + sorted, m_pending.end(), isEarlier);
}

void RunReplayer::addEventsOf(const RecordedTask &task)
{
    using Kind = EventRef::Kind;
    // The log is read from the newest entry back, so the events are added in reverse.
    const qsizetype first = std::ssize(m_pending);
    if (task.endedAt != notYet)
        m_pending.push_back({task.endedAt, task.place, noIndex, Kind::End});
    m_run.forEachEntry(task, [&](const LogEntry &entry, quint32 index) {
        if (entry.kind == LogEntry::Kind::Attempt && Time(entry.value) != notYet) {
            if (entry.flag)
                m_pending.push_back({Time(entry.value), task.place, index, Kind::RetryAtOnce});
            m_pending.push_back({Time(entry.value), task.place, index, Kind::AttemptEnd});
        }
        m_pending.push_back({entry.at, task.place, index, Kind::Entry});
    });
    m_pending.push_back({task.submittedAt, task.place, noIndex, Kind::Submission});
    std::reverse(m_pending.begin() + first, m_pending.end());
}

Event RunReplayer::eventOf(const EventRef &ref) const
{
    const RecordedTask &task = m_run.tasks[ref.place];
    switch (ref.kind) {
    case EventRef::Kind::Submission:
        return TaskSubmitted{ref.at, task.id, m_run.options[task.optionsIndex].value,
                             TaskId(task.copyOf)};
    case EventRef::Kind::Entry:
        return m_run.eventOf(task, m_run.log[ref.entry]);
    case EventRef::Kind::AttemptEnd: {
        const LogEntry &entry = m_run.log[ref.entry];
        return AttemptEnded{ref.at, task.id, entry.attempt, entry.outcome, m_run.text(entry.text)};
    }
    case EventRef::Kind::RetryAtOnce:
        return RetryScheduled{ref.at, task.id, ref.at};
    case EventRef::Kind::End:
        break;
    }
    const QString error = task.state == TaskState::Failed ? m_run.text(task.errorIndex) : QString();
    return TaskEnded{ref.at, task.id, task.state, task.reason, error, task.attempts};
}

// A task has two events of its own, and most log entries stand for two.
double RunReplayer::share() const
{
    const double total = 2.0 * m_run.tasks.size() + 2.0 * m_run.log.size() + 1;
    return std::min(1.0, double(m_taken) / total);
}

} // namespace cue
