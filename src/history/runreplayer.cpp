#include "runreplayer.h"

#include <algorithm>

namespace cue {

RunReplayer::RunReplayer(const RunData &run)
    : m_run(run), m_evictedConditions(run.conditions.evictedAsEvents())
{
    using Kind = EventRef::Kind;
    m_refs.reserve(size_t(run.conditions.size()) + 2 * (size_t(run.order.size()) + run.log.size()));
    for (quint32 i = 0; i < m_evictedConditions.size(); ++i)
        m_refs.push_back({{timeOf(m_evictedConditions[i]), 0}, Kind::EvictedCondition, noIndex, i});
    for (quint32 i = 0; i < run.conditions.size(); ++i)
        m_refs.push_back({run.conditions.momentAt(i), Kind::Condition, noIndex, i});
    for (quint32 position = 0; position < run.order.size(); ++position) {
        if (const quint32 place = run.order[position].place; place != noIndex)
            addEventsOf(run.tasks[place]);
    }
    std::sort(m_refs.begin(), m_refs.end());
}

void RunReplayer::replay(const std::function<bool(const Event &, double)> &sink) const
{
    for (size_t i = 0; i < m_refs.size(); ++i) {
        if (!sink(eventOf(m_refs[i]), double(i) / double(m_refs.size())))
            return;
    }
}

void RunReplayer::addEventsOf(const RecordedTask &task)
{
    using Kind = EventRef::Kind;
    m_refs.push_back({task.submission(), Kind::Submission, task.place});
    m_run.forEachEntry(task, [&](const LogEntry &entry, quint32 index) {
        m_refs.push_back({entry.moment(), Kind::Entry, task.place, index});
        if (entry.kind == LogEntry::Kind::Attempt && Time(entry.value) != notYet) {
            m_refs.push_back({entry.attemptEnd(), Kind::AttemptEnd, task.place, index});
            if (entry.flag)
                m_refs.push_back({entry.attemptEnd(), Kind::RetryAtOnce, task.place, index});
        }
    });
    if (const auto latest = m_run.progress.find(task.id.number()); latest != m_run.progress.end())
        m_refs.push_back({{latest->at}, Kind::Progress, task.place});
    if (task.endedAt != notYet)
        m_refs.push_back({task.end(), Kind::End, task.place});
}

Event RunReplayer::eventOf(const EventRef &ref) const
{
    if (ref.place != noIndex)
        return taskEventOf(ref);
    return ref.kind == EventRef::Kind::Condition ? m_run.conditions.eventAt(ref.entry)
                                                 : m_evictedConditions[ref.entry];
}

Event RunReplayer::taskEventOf(const EventRef &ref) const
{
    const RecordedTask &task = m_run.tasks[ref.place];
    const Time at = ref.moment.at;
    switch (ref.kind) {
    case EventRef::Kind::Submission:
        return TaskSubmitted{at, task.id, m_run.options[task.optionsIndex].value,
                             TaskId(task.copyOf)};
    case EventRef::Kind::Entry:
        return m_run.eventOf(task, m_run.log[ref.entry]);
    case EventRef::Kind::AttemptEnd: {
        const LogEntry &entry = m_run.log[ref.entry];
        return AttemptEnded{at, task.id, entry.attempt, entry.outcome, m_run.text(entry.text)};
    }
    case EventRef::Kind::RetryAtOnce:
        return RetryScheduled{at, task.id, at};
    case EventRef::Kind::Progress:
        return m_run.progress.value(task.id.number());
    default:
        break;
    }
    const QString error = task.state == TaskState::Failed ? m_run.text(task.errorIndex) : QString();
    return TaskEnded{at, task.id, task.state, task.reason, error, task.attempts};
}

} // namespace cue
