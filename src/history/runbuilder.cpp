#include "runbuilder.h"

#include <algorithm>
#include <atomic>

namespace cue {

namespace {

// A bounded history thins out the entries of a task when it has this many, and keeps half.
constexpr quint32 maxEntriesOfTask = 512;
constexpr qint64 bytesPerKeptTask = 1024;
constexpr qint64 leastByteBudget = qint64(32) << 20;
// Unfinished tasks alone can use up the budget. This many ended tasks are kept even then.
constexpr qsizetype tasksKeptOverBudget = 100;

template<typename Change>
constexpr bool mayFollowEnd =
    std::disjunction_v<std::is_same<Change, LateAnswer>, std::is_same<Change, PartAnswered>,
                       std::is_same<Change, TaskNoted>>;

} // namespace

RunBuilder::RunBuilder(qsizetype capacity) : m_capacity(capacity)
{
    static std::atomic<quint64> runs = 0;
    m_run.runId = ++runs;
}

void RunBuilder::setEvicted(const TaskCounts &tasks, qint64 events)
{
    m_run.counts = m_run.evicted = tasks;
    m_run.evictedEvents = events;
}

void RunBuilder::countMissed(const TasksMissed &missed)
{
    const auto add = [](qint64 &evicted, qint64 &all, qint64 more) {
        more = std::max<qint64>(std::min(more, largestCount - evicted), 0);
        evicted += more;
        all += more;
    };
    for (const auto &[state, count] : {std::pair{TaskState::Succeeded, missed.succeeded},
                                       std::pair{TaskState::Failed, missed.failed},
                                       std::pair{TaskState::Cancelled, missed.cancelled},
                                       std::pair{TaskState::Dropped, missed.dropped}})
        add(m_run.evicted.states[size_t(state)], m_run.counts.states[size_t(state)], count);
    add(m_run.evicted.retried, m_run.counts.retried, missed.retried);
    add(m_run.evicted.warned, m_run.counts.warned, missed.warned);
}

Time RunBuilder::reach(Time time)
{
    time = withinLimits(time);
    m_run.startTime = std::min(m_run.startTime, time);
    m_run.endTime = std::max(m_run.endTime, time);
    m_run.load.advance(time);
    return time;
}

quint32 RunBuilder::apply(const Event &event)
{
    ++m_run.serial;
    const auto dispatch = [this]<typename Change>(const Change &happened) {
        if constexpr (std::is_same_v<Change, TaskSubmitted>) {
            return submit(happened);
        } else if constexpr (std::is_same_v<Change, TasksMissed>) {
            countMissed(happened);
            return noIndex;
        } else if constexpr (requires { happened.task; }) {
            return change(happened);
        } else {
            Change clamped = happened;
            clamped.at = m_lastCondition = std::max(m_lastCondition, reach(happened.at));
            if constexpr (std::is_same_v<Change, QueueChanged>) {
                using namespace std::chrono;
                clamped.minGap = std::clamp(clamped.minGap, 0ms, floor<milliseconds>(latestTime));
            }
            m_run.conditions.append(std::move(clamped), m_run.serial, m_capacity);
            return noIndex;
        }
    };
    const quint32 place = std::visit(dispatch, event);
    m_run.updateLoad();
    return place;
}

quint32 RunBuilder::submit(const TaskSubmitted &event)
{
    if (event.task.number() <= m_lastNumber || !event.options)
        return noIndex;
    m_lastNumber = event.task.number();
    m_lastSubmission = std::max(m_lastSubmission, reach(event.at));

    RecordedTask task;
    task.id = event.task;
    task.submittedAt = task.changedAt = m_lastSubmission;
    task.m_submissionSerial = m_run.serial;
    task.copyOf = std::max<qint64>(0, event.copyOf.number());
    task.optionsIndex = m_options.acquire(event.options);
    task.place = m_freePlaces.empty() ? m_run.tasks.size() : m_freePlaces.back();
    storeInFreePlace(m_run.tasks, m_freePlaces, task);
    m_run.order.append({m_lastNumber, task.place});
    m_run.counts.add(task);
    m_run.hasGroups |= !event.options->group.isEmpty();
    return task.place;
}

template<typename Change>
quint32 RunBuilder::change(const Change &event)
{
    const Time at = reach(event.at);
    const quint32 position = m_run.positionOf(event.task.number());
    if (position == noIndex)
        return noIndex;
    RecordedTask &task = m_run.tasks.edit(m_run.order[position].place);
    if (hasEnded(task.state) && !mayFollowEnd<Change>)
        return noIndex;
    task.changedAt = std::max(task.changedAt, at);

    m_run.counts.add(task, -1);
    update(task, event);
    m_run.counts.add(task);
    return task.place;
}

void RunBuilder::update(RecordedTask &task, const TaskBlocked &event)
{
    task.behind = std::max<qint64>(0, event.behind.number());
    addEntry(task, {.value = task.behind, .kind = LogEntry::Kind::Blocked});
}

void RunBuilder::update(RecordedTask &task, const AttemptStarted &event)
{
    if (event.attempt <= task.attempts)
        return;
    endAttempt(task, Outcome::Aborted, {});
    if (task.startedAt == notYet) {
        task.startedAt = task.changedAt;
        m_run.waits.add(task.startedAt - task.submittedAt);
    }
    task.state = TaskState::Running;
    task.attempts = event.attempt;
    task.behind = 0;
    m_run.lastStartTime = std::max(m_run.lastStartTime.value_or(Time(0)), task.changedAt);
    addEntry(task, {.value = notYet.count(), .attempt = event.attempt});
}

void RunBuilder::update(RecordedTask &task, const AttemptEnded &event)
{
    if (event.attempt == task.attempts)
        endAttempt(task, event.outcome, event.error);
}

void RunBuilder::update(RecordedTask &task, const RetryScheduled &event)
{
    endAttempt(task, Outcome::Aborted, {});
    task.state = TaskState::Retrying;
    task.retryAt = event.due == notYet ? notYet : withinLimits(event.due);
    // Most retries have no backoff, and a flag says so in less memory than an entry.
    if (task.m_lastAttempt != noIndex && task.m_lastAttempt == task.m_lastEntry) {
        LogEntry &attempt = m_run.log.edit(task.m_lastAttempt);
        if (Time(attempt.value) == task.retryAt && task.retryAt == task.changedAt) {
            attempt.flag = true;
            return;
        }
    }
    addEntry(task, {.value = task.retryAt.count(), .kind = LogEntry::Kind::Retry});
}

void RunBuilder::update(RecordedTask &task, const LateAnswer &event)
{
    task.hasLateAnswer = true;
    addEntry(task, {.text = storeText(event.error),
                    .attempt = event.attempt,
                    .kind = LogEntry::Kind::Late,
                    .outcome = event.outcome});
}

void RunBuilder::update(RecordedTask &task, const TaskEnded &event)
{
    if (!hasEnded(event.state))
        return;
    endAttempt(task, Outcome::Aborted, {});
    task.state = event.state;
    task.reason = event.reason;
    task.endedAt = task.changedAt;
    task.m_endSerial = m_run.serial;
    task.attempts = std::max(task.attempts, event.attempts);
    task.behind = 0;
    if (event.state == TaskState::Failed && !event.error.isEmpty())
        setError(task, event.error);
    m_run.ends.add(task.endedAt);
    m_ended.push_back(task.place);
}

void RunBuilder::update(RecordedTask &task, const PartAnswered &event)
{
    addEntry(task, {.value = storeText(event.key),
                    .text = storeText(event.error),
                    .attempt = event.attempt,
                    .kind = LogEntry::Kind::Part,
                    .outcome = event.outcome,
                    .flag = event.late});
}

void RunBuilder::update(RecordedTask &task, const TaskNoted &event)
{
    const bool warns = event.kind == TaskNoted::Kind::Warning;
    task.hasWarning |= warns;
    addEntry(task, {.value = storeText(event.title),
                    .text = storeText(event.text),
                    .attempt = event.attempt,
                    .kind = LogEntry::Kind::Note,
                    .flag = warns});
}

void RunBuilder::update(RecordedTask &task, const TaskProgressed &event)
{
    if (task.state == TaskState::Running)
        m_run.progress.insert(task.id.number(), event)->at = task.changedAt;
}

void RunBuilder::endAttempt(RecordedTask &task, Outcome outcome, const QString &error)
{
    if (task.state != TaskState::Running)
        return;
    LogEntry &attempt = m_run.log.edit(task.m_lastAttempt);
    Q_ASSERT(attempt.kind == LogEntry::Kind::Attempt && Time(attempt.value) == notYet);
    attempt.value = task.changedAt.count();
    attempt.endSerial = m_run.serial;
    attempt.outcome = outcome;
    attempt.text = storeText(error);
    task.state = TaskState::Retrying;
    task.retryAt = task.changedAt;
    task.lastOutcome = outcome;
    m_run.progress.remove(task.id.number());
    setError(task, error);
    m_run.attemptLengths.add(task.changedAt - attempt.at);
    if (isFailure(outcome))
        m_run.load.addFailure();
}

void RunBuilder::setError(RecordedTask &task, const QString &error)
{
    m_texts.release(std::exchange(task.errorIndex, storeText(error)));
}

void RunBuilder::addEntry(RecordedTask &task, LogEntry entry)
{
    entry.at = task.changedAt;
    entry.serial = m_run.serial;
    entry.previous = task.m_lastEntry;
    task.m_lastEntry = storeInFreePlace(m_run.log, m_freeEntries, entry);
    if (entry.kind == LogEntry::Kind::Attempt)
        task.m_lastAttempt = task.m_lastEntry;
    ++task.m_entryCount;
    if (task.m_entryCount >= maxEntriesOfTask && m_capacity > 0)
        thinLog(task);
}

// Keeps the newest entries, and those that the task's row depends on.
void RunBuilder::thinLog(RecordedTask &task)
{
    std::vector<quint32> entries;
    quint32 firstAttempt = noIndex;
    quint32 firstWarning = noIndex;
    m_run.forEachEntry(task, [&](const LogEntry &entry, quint32 index) {
        entries.push_back(index);
        if (entry.kind == LogEntry::Kind::Attempt)
            firstAttempt = index;
        else if (entry.kind == LogEntry::Kind::Note && entry.flag)
            firstWarning = index;
    });
    Q_ASSERT(entries.size() == task.m_entryCount);
    task.m_entryCount = maxEntriesOfTask / 2;
    quint32 kept = entries[task.m_entryCount - 1];
    for (size_t i = maxEntriesOfTask / 2; i < entries.size(); ++i) {
        const quint32 index = entries[i];
        if (index == firstAttempt || index == firstWarning || index == task.m_lastAttempt) {
            m_run.log.edit(std::exchange(kept, index)).previous = index;
            ++task.m_entryCount;
        } else {
            releaseEntry(index);
            ++m_run.evictedEvents;
        }
    }
    m_run.log.edit(kept).previous = noIndex;
}

void RunBuilder::releaseEntry(quint32 index)
{
    const LogEntry &entry = m_run.log[index];
    m_texts.release(entry.text);
    if (entry.kind == LogEntry::Kind::Part || entry.kind == LogEntry::Kind::Note)
        m_texts.release(quint32(entry.value));
    m_freeEntries.push_back(index);
}

quint32 RunBuilder::evictOne()
{
    if (m_capacity <= 0)
        return noIndex;
    if (const auto ended = qsizetype(m_ended.size()); ended <= m_capacity) {
        const qint64 logBytes =
            (m_run.log.size() - qint64(m_freeEntries.size())) * qint64(sizeof(LogEntry));
        const qint64 bytes = logBytes + m_texts.bytes() + m_options.bytes();
        if (ended <= tasksKeptOverBudget || bytes <= leastByteBudget
            || bytes / bytesPerKeptTask - m_run.counts.unfinished() <= m_capacity)
            return noIndex;
    }
    const quint32 place = m_ended.front();
    m_ended.pop_front();
    RecordedTask &task = m_run.tasks.edit(place);
    Q_ASSERT(hasEnded(task.state) && task.place == place);
    m_run.forEachEntry(task, [this](const LogEntry &, quint32 index) { releaseEntry(index); });
    m_texts.release(task.errorIndex);
    m_options.release(task.optionsIndex);
    m_run.evicted.add(task);
    m_run.order.edit(m_run.positionOf(task.id.number())).place = noIndex;
    task = {};
    m_freePlaces.push_back(place);
    if (++m_evictedInOrder > m_run.order.size() / 2)
        compactOrder();
    return place;
}

void RunBuilder::compactOrder()
{
    quint32 size = 0;
    for (quint32 position = 0; position < m_run.order.size(); ++position) {
        if (const auto entry = m_run.order[position]; entry.place != noIndex)
            m_run.order.edit(size++) = entry;
    }
    Q_ASSERT(size == m_record.size());
    m_run.order.truncate(size);
    m_evictedInOrder = 0;
}

} // namespace cue
