#include "runreplayer.h"

#include <algorithm>

namespace cue {

RunReplayer::RunReplayer(const RunData &run) : m_run(run)
{
    for (quint32 position = 0; position < run.order.size(); ++position) {
        if (const quint32 place = run.order[position].place; place != noIndex)
            addEventsOf(run.tasks[place]);
    }
    std::ranges::stable_sort(m_events, {}, &EventRef::at);
}

void RunReplayer::replay(const std::function<bool(const Event &, double)> &sink) const
{
    size_t next = 0;
    bool goesOn = true;
    const auto send = [&](const Event &event) {
        goesOn = goesOn && sink(event, double(next) / double(m_events.size() + 1));
    };
    const auto sendTaskEventsBefore = [&](Time time) {
        while (goesOn && next < m_events.size() && m_events[next].at < time)
            send(eventOf(m_events[next++]));
    };
    m_run.conditions.replay([&](const Event &event) {
        sendTaskEventsBefore(timeOf(event));
        send(event);
    });
    sendTaskEventsBefore(notYet);
}

void RunReplayer::addEventsOf(const RecordedTask &task)
{
    using Kind = EventRef::Kind;
    // The log is read from the newest entry back, so the events are added in reverse.
    const qsizetype first = std::ssize(m_events);
    if (task.endedAt != notYet)
        m_events.push_back({task.endedAt, task.place, noIndex, Kind::End});
    if (const auto latest = m_run.progress.find(task.id.number()); latest != m_run.progress.end())
        m_events.push_back({latest->at, task.place, noIndex, Kind::Progress});
    m_run.forEachEntry(task, [&](const LogEntry &entry, quint32 index) {
        if (entry.kind == LogEntry::Kind::Attempt && Time(entry.value) != notYet) {
            if (entry.flag)
                m_events.push_back({Time(entry.value), task.place, index, Kind::RetryAtOnce});
            m_events.push_back({Time(entry.value), task.place, index, Kind::AttemptEnd});
        }
        m_events.push_back({entry.at, task.place, index, Kind::Entry});
    });
    m_events.push_back({task.submittedAt, task.place, noIndex, Kind::Submission});
    std::reverse(m_events.begin() + first, m_events.end());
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
    case EventRef::Kind::Progress:
        return m_run.progress.value(task.id.number());
    case EventRef::Kind::End:
        break;
    }
    const QString error = task.state == TaskState::Failed ? m_run.text(task.errorIndex) : QString();
    return TaskEnded{ref.at, task.id, task.state, task.reason, error, task.attempts};
}

} // namespace cue
