#include <cuewatch/runrecord.h>

namespace cue {

using detail::Mark;
using detail::nowhere;

RunRecord RunRecord::rewound(Time time) const
{
    RunRecord past = *this;
    if (time >= m_endTime)
        return past;
    past.m_endTime = time;
    past.m_counts = m_evicted;
    past.m_lastStartTime.reset();
    quint32 position = 0;
    for (; position < m_order.size(); ++position) {
        const quint32 place = m_order[position].place;
        if (place == nowhere)
            continue;
        if (at(place).submittedAt > time)
            break;
        if (at(place).changedAt > time)
            past.rewind(past.m_tasks.edit(place), time);
        past.m_counts.add(past.at(place));
    }
    past.m_order.truncate(position);
    past.m_conditions.rewind(time);
    past.m_load.rewind(time);
    past.m_load.setLoad(past.m_counts.unfinished() - past.m_counts.of(TaskState::Running),
                        past.m_counts.of(TaskState::Running));
    past.resample();
    return past;
}

void RunRecord::rewind(RecordedTask &task, Time time)
{
    while (task.m_lastMark != nowhere && m_marks[task.m_lastMark].at > time)
        task.m_lastMark = m_marks[task.m_lastMark].previous;

    quint32 running = nowhere;
    const Mark *over = nullptr;
    const Mark *blocked = nullptr;
    const Mark *retry = nullptr;
    task.m_lastAttempt = nowhere;
    task.hasWarning = task.hasLateAnswer = false;
    forEachMark(task, [&](const Mark &mark, quint32 index) {
        if (mark.kind == Mark::Kind::Attempt) {
            if (task.m_lastAttempt == nowhere)
                task.m_lastAttempt = index;
            if (Time(mark.value) > time)
                running = index;
            else if (!over)
                over = &mark;
        }
        const bool isSinceLastAttempt = task.m_lastAttempt == nowhere;
        if (mark.kind == Mark::Kind::Blocked && !blocked && isSinceLastAttempt)
            blocked = &mark;
        if (mark.kind == Mark::Kind::Retry && !retry && isSinceLastAttempt)
            retry = &mark;
        task.hasWarning |= mark.kind == Mark::Kind::Note && mark.flag;
        task.hasLateAnswer |= mark.kind == Mark::Kind::Late;
    });
    task.changedAt = time;
    if (task.endedAt <= time)
        return;

    task.endedAt = notYet;
    task.startedAt = task.startedAt > time ? notYet : task.startedAt;
    task.reason = DropReason::None;
    task.attempts = task.m_lastAttempt == nowhere ? 0 : m_marks[task.m_lastAttempt].attempt;
    task.behind = blocked ? blocked->value : 0;
    task.retryAt = Time(retry ? retry->value : over ? over->value : 0);
    task.lastOutcome = over ? over->outcome : Outcome::Ok;
    task.errorKey = over ? over->text : nowhere;
    task.state = over || retry ? TaskState::Retrying : TaskState::Queued;
    if (running != nowhere) {
        task.state = TaskState::Running;
        Mark &mark = m_marks.edit(running);
        mark = {mark.at, notYet.count(), mark.previous, nowhere, mark.attempt};
    }
}

// The order in which things happened is not kept, so the newest tasks that started stand in for
// those that started last.
void RunRecord::resample()
{
    m_waits = m_attemptLengths = m_ends = {};
    qsizetype waits = 0;
    qsizetype lengths = 0;
    qsizetype ends = 0;
    for (quint32 position = m_order.size(); position-- > 0 && ends < RecentTimes::capacity;) {
        if (m_order[position].place == nowhere)
            continue;
        const RecordedTask &task = at(m_order[position].place);
        if (task.endedAt != notYet && ends++ < RecentTimes::capacity)
            m_ends.add(task.endedAt);
        if (task.startedAt != notYet && waits++ < RecentTimes::capacity)
            m_waits.add(task.startedAt - task.submittedAt);
        forEachMark(task, [&](const Mark &mark, quint32) {
            if (mark.kind != Mark::Kind::Attempt)
                return;
            m_lastStartTime = std::max(m_lastStartTime.value_or(mark.at), mark.at);
            if (Time(mark.value) != notYet && lengths++ < RecentTimes::capacity)
                m_attemptLengths.add(Time(mark.value) - mark.at);
        });
    }
}

} // namespace cue
