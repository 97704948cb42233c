#include "runrewinder.h"

namespace cue {

void RunRewinder::rewind()
{
    m_run.endTime = m_moment.at;
    m_run.serial = std::min(m_run.serial, m_moment.serial);
    m_run.counts = m_run.evicted;
    m_run.lastStartTime.reset();
    quint32 position = 0;
    for (; position < m_run.order.size(); ++position) {
        const quint32 place = m_run.order[position].place;
        if (place == noIndex)
            continue;
        if (m_run.tasks[place].submission() > m_moment)
            break;
        if (Moment{m_run.tasks[place].changedAt} > m_moment)
            rewindTask(m_run.tasks.edit(place));
        m_run.counts.add(m_run.tasks[place]);
    }
    m_run.order.truncate(position);
    m_run.progress.removeIf(
        [this](const auto &latest) { return Moment{latest.value().at} > m_moment; });
    m_run.conditions.rewind(m_moment);
    m_run.load.rewind(m_moment.at);
    m_run.updateLoad();
    estimateStatistics();
}

void RunRewinder::rewindTask(RecordedTask &task)
{
    while (task.m_lastEntry != noIndex && m_run.log[task.m_lastEntry].moment() > m_moment)
        task.m_lastEntry = m_run.log[task.m_lastEntry].previous;

    quint32 running = noIndex;
    const LogEntry *lastEnded = nullptr;
    const LogEntry *blocked = nullptr;
    const LogEntry *retry = nullptr;
    task.m_lastAttempt = noIndex;
    task.hasWarning = task.hasLateAnswer = false;
    m_run.forEachEntry(task, [&](const LogEntry &entry, quint32 index) {
        if (entry.kind == LogEntry::Kind::Attempt) {
            if (task.m_lastAttempt == noIndex)
                task.m_lastAttempt = index;
            if (entry.attemptEnd() > m_moment)
                running = index;
            else if (!lastEnded)
                lastEnded = &entry;
        }
        const bool isSinceLastAttempt = task.m_lastAttempt == noIndex;
        if (entry.kind == LogEntry::Kind::Blocked && !blocked && isSinceLastAttempt)
            blocked = &entry;
        if (entry.kind == LogEntry::Kind::Retry && !retry && isSinceLastAttempt)
            retry = &entry;
        task.hasWarning |= entry.kind == LogEntry::Kind::Note && entry.flag;
        task.hasLateAnswer |= entry.kind == LogEntry::Kind::Late;
    });
    task.changedAt = m_moment.at;
    if (task.end() <= m_moment)
        return;

    task.endedAt = notYet;
    task.startedAt = task.m_lastAttempt == noIndex ? notYet : task.startedAt;
    task.reason = DropReason::None;
    task.attempts = task.m_lastAttempt == noIndex ? 0 : m_run.log[task.m_lastAttempt].attempt;
    task.behind = blocked ? blocked->value : 0;
    task.retryAt = Time(retry ? retry->value : lastEnded ? lastEnded->value : 0);
    task.lastOutcome = lastEnded ? lastEnded->outcome : Outcome::Ok;
    task.errorIndex = lastEnded ? lastEnded->text : noIndex;
    task.state = lastEnded || retry ? TaskState::Retrying : TaskState::Queued;
    if (running != noIndex) {
        task.state = TaskState::Running;
        LogEntry &entry = m_run.log.edit(running);
        entry = {.at = entry.at,
                 .value = notYet.count(),
                 .serial = entry.serial,
                 .previous = entry.previous,
                 .attempt = entry.attempt};
    }
}

// The exact figures would need every event in order of time, which costs too much. So they are
// taken from the tasks that were submitted last.
void RunRewinder::estimateStatistics()
{
    m_run.waits = m_run.attemptLengths = m_run.ends = {};
    qsizetype waits = 0;
    qsizetype lengths = 0;
    qsizetype ends = 0;
    for (quint32 position = m_run.order.size(); position-- > 0 && ends < RecentTimes::capacity;) {
        if (m_run.order[position].place == noIndex)
            continue;
        const RecordedTask &task = m_run.tasks[m_run.order[position].place];
        if (task.endedAt != notYet && ends++ < RecentTimes::capacity)
            m_run.ends.add(task.endedAt);
        if (task.startedAt != notYet && waits++ < RecentTimes::capacity)
            m_run.waits.add(task.startedAt - task.submittedAt);
        m_run.forEachEntry(task, [&](const LogEntry &entry, quint32) {
            if (entry.kind != LogEntry::Kind::Attempt)
                return;
            m_run.lastStartTime = std::max(m_run.lastStartTime.value_or(entry.at), entry.at);
            if (Time(entry.value) != notYet && lengths++ < RecentTimes::capacity)
                m_run.attemptLengths.add(Time(entry.value) - entry.at);
        });
    }
}

} // namespace cue
