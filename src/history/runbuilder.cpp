#include "runbuilder.h"

#include <algorithm>

namespace cue {

using detail::Mark;
using detail::nowhere;

namespace {

// A bounded history thins out the marks of a task when it has this many, and keeps half.
constexpr quint32 maxMarksOfTask = 512;
constexpr qint64 bytesPerKeptTask = 1024;
constexpr qint64 leastByteBudget = qint64(32) << 20;
// Unfinished tasks alone can use up the budget, which must not leave the record without a past.
constexpr qsizetype tasksKeptOverBudget = 100;

Time withinLimits(Time time)
{
    return std::clamp(time, Time(0), RunBuilder::latestTime);
}

} // namespace

RunBuilder::RunBuilder(qsizetype capacity) : m_capacity(capacity)
{
    static std::atomic<quint64> runs = 0;
    m_run.m_runId = ++runs;
}

Time RunBuilder::reach(Time time)
{
    time = withinLimits(time);
    m_run.m_startTime = std::min(m_run.m_startTime, time);
    m_run.m_endTime = std::max(m_run.m_endTime, time);
    m_run.m_load.advance(time);
    return time;
}

quint32 RunBuilder::apply(const Event &event)
{
    const auto dispatch = [this]<typename Change>(const Change &happened) {
        if constexpr (std::is_same_v<Change, TaskSubmitted>) {
            return submit(happened);
        } else if constexpr (requires { happened.task; }) {
            return change(happened);
        } else {
            Change sound = happened;
            sound.at = m_lastCondition = std::max(m_lastCondition, reach(happened.at));
            if constexpr (std::is_same_v<Change, QueueChanged>) {
                using namespace std::chrono;
                sound.minGap = std::clamp(sound.minGap, 0ms, floor<milliseconds>(latestTime));
            }
            m_run.m_conditions.append(std::move(sound), m_capacity);
            return nowhere;
        }
    };
    const quint32 place = std::visit(dispatch, event);
    const qint64 running = m_run.m_counts.of(TaskState::Running);
    m_run.m_load.setLoad(m_run.m_counts.unfinished() - running, running);
    return place;
}

quint32 RunBuilder::submit(const TaskSubmitted &event)
{
    if (event.task.number() <= m_lastNumber || !event.options)
        return nowhere;
    m_lastNumber = event.task.number();
    m_lastSubmission = std::max(m_lastSubmission, reach(event.at));

    RecordedTask task;
    task.id = event.task;
    task.submittedAt = task.changedAt = m_lastSubmission;
    task.copyOf = std::max<qint64>(0, event.copyOf.number());
    task.optionsKey = m_options.acquire(event.options);
    task.place = m_freePlaces.empty() ? m_run.m_tasks.size() : m_freePlaces.back();
    storeInFreePlace(m_run.m_tasks, m_freePlaces, task);
    m_run.m_order.append({{quint32(m_lastNumber >> 32), quint32(m_lastNumber)}, task.place});
    m_run.m_counts.add(task);
    return task.place;
}

template<typename Change>
quint32 RunBuilder::change(const Change &event)
{
    const Time at = reach(event.at);
    const quint32 position = m_run.positionOf(event.task.number());
    if (position == nowhere)
        return nowhere;
    RecordedTask &task = m_run.m_tasks.edit(m_run.m_order[position].place);
    constexpr bool outlastsTask =
        std::is_same_v<
            Change,
            LateAnswer> || std::is_same_v<Change, PartAnswered> || std::is_same_v<Change, TaskNoted>;
    if (!outlastsTask && hasEnded(task.state))
        return nowhere;
    task.changedAt = std::max(task.changedAt, at);

    m_run.m_counts.add(task, -1);
    update(task, event);
    m_run.m_counts.add(task);
    return task.place;
}

void RunBuilder::update(RecordedTask &task, const TaskBlocked &event)
{
    task.behind = std::max<qint64>(0, event.behind.number());
    addMark(task, {.value = task.behind, .kind = Mark::Kind::Blocked});
}

void RunBuilder::update(RecordedTask &task, const AttemptStarted &event)
{
    if (event.attempt <= task.attempts)
        return;
    endAttempt(task, Outcome::Aborted, {});
    if (task.startedAt == notYet) {
        task.startedAt = task.changedAt;
        m_run.m_waits.add(task.startedAt - task.submittedAt);
    }
    task.state = TaskState::Running;
    task.attempts = event.attempt;
    task.behind = 0;
    m_run.m_lastStartTime = std::max(m_run.m_lastStartTime.value_or(Time(0)), task.changedAt);
    addMark(task, {.value = notYet.count(), .attempt = event.attempt});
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
    // Most retries have no backoff, and a flag says so in less memory than a mark.
    if (task.m_lastAttempt != nowhere && task.m_lastAttempt == task.m_lastMark) {
        Mark &attempt = m_run.m_marks.edit(task.m_lastAttempt);
        if (Time(attempt.value) == task.retryAt && task.retryAt == task.changedAt) {
            attempt.flag = true;
            return;
        }
    }
    addMark(task, {.value = task.retryAt.count(), .kind = Mark::Kind::Retry});
}

void RunBuilder::update(RecordedTask &task, const LateAnswer &event)
{
    task.hasLateAnswer = true;
    addMark(task, {.text = keyOf(event.error),
                   .attempt = event.attempt,
                   .kind = Mark::Kind::Late,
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
    task.attempts = std::max(task.attempts, event.attempts);
    task.behind = 0;
    if (event.state == TaskState::Failed && !event.error.isEmpty())
        setError(task, event.error);
    m_run.m_ends.add(task.endedAt);
    m_ended.push_back(task.place);
}

void RunBuilder::update(RecordedTask &task, const PartAnswered &event)
{
    addMark(task, {.value = keyOf(event.key),
                   .text = keyOf(event.error),
                   .attempt = event.attempt,
                   .kind = Mark::Kind::Part,
                   .outcome = event.outcome,
                   .flag = event.late});
}

void RunBuilder::update(RecordedTask &task, const TaskNoted &event)
{
    const bool warns = event.kind == TaskNoted::Kind::Warning;
    task.hasWarning |= warns;
    addMark(task, {.value = keyOf(event.title),
                   .text = keyOf(event.text),
                   .attempt = event.attempt,
                   .kind = Mark::Kind::Note,
                   .flag = warns});
}

void RunBuilder::endAttempt(RecordedTask &task, Outcome outcome, const QString &error)
{
    if (task.state != TaskState::Running)
        return;
    Mark &attempt = m_run.m_marks.edit(task.m_lastAttempt);
    attempt.value = task.changedAt.count();
    attempt.outcome = outcome;
    attempt.text = keyOf(error);
    task.state = TaskState::Retrying;
    task.retryAt = task.changedAt;
    task.lastOutcome = outcome;
    setError(task, error);
    m_run.m_attemptLengths.add(task.changedAt - attempt.at);
    if (outcome != Outcome::Ok && outcome != Outcome::Aborted)
        m_run.m_load.addFailure();
}

void RunBuilder::setError(RecordedTask &task, const QString &error)
{
    m_texts.release(std::exchange(task.errorKey, keyOf(error)));
}

void RunBuilder::addMark(RecordedTask &task, Mark mark)
{
    mark.at = task.changedAt;
    mark.previous = task.m_lastMark;
    task.m_lastMark = storeInFreePlace(m_run.m_marks, m_freeMarks, mark);
    if (mark.kind == Mark::Kind::Attempt)
        task.m_lastAttempt = task.m_lastMark;
    task.m_markCount += task.m_markCount < std::numeric_limits<quint16>::max();
    if (task.m_markCount >= maxMarksOfTask && m_capacity > 0)
        thinMarks(task);
}

// Keeps the newest marks, and those that the task's row depends on.
void RunBuilder::thinMarks(RecordedTask &task)
{
    std::vector<quint32> marks;
    quint32 firstAttempt = nowhere;
    quint32 firstWarning = nowhere;
    m_run.forEachMark(task, [&](const Mark &mark, quint32 index) {
        marks.push_back(index);
        if (mark.kind == Mark::Kind::Attempt)
            firstAttempt = index;
        else if (mark.kind == Mark::Kind::Note && mark.flag)
            firstWarning = index;
    });
    task.m_markCount = maxMarksOfTask / 2;
    quint32 kept = marks[task.m_markCount - 1];
    for (size_t i = maxMarksOfTask / 2; i < marks.size(); ++i) {
        const quint32 index = marks[i];
        if (index == firstAttempt || index == firstWarning || index == task.m_lastAttempt) {
            m_run.m_marks.edit(std::exchange(kept, index)).previous = index;
            ++task.m_markCount;
        } else {
            releaseMark(index);
        }
    }
    m_run.m_marks.edit(kept).previous = nowhere;
}

void RunBuilder::releaseMark(quint32 index)
{
    const Mark &mark = m_run.m_marks[index];
    m_texts.release(mark.text);
    if (mark.kind == Mark::Kind::Part || mark.kind == Mark::Kind::Note)
        m_texts.release(quint32(mark.value));
    m_freeMarks.push_back(index);
}

quint32 RunBuilder::evictOne()
{
    if (m_capacity <= 0)
        return nowhere;
    if (const auto ended = qsizetype(m_ended.size()); ended <= m_capacity) {
        const qint64 markBytes =
            (m_run.m_marks.size() - qint64(m_freeMarks.size())) * qint64(sizeof(Mark));
        const qint64 bytes = markBytes + m_texts.bytes() + m_options.bytes();
        if (ended <= tasksKeptOverBudget || bytes <= leastByteBudget
            || bytes / bytesPerKeptTask - m_run.m_counts.unfinished() <= m_capacity)
            return nowhere;
    }
    const quint32 place = m_ended.front();
    m_ended.pop_front();
    RecordedTask &task = m_run.m_tasks.edit(place);
    m_run.forEachMark(task, [this](const Mark &, quint32 index) { releaseMark(index); });
    m_texts.release(task.errorKey);
    m_options.release(task.optionsKey);
    m_run.m_evicted.add(task);
    m_run.m_order.edit(m_run.positionOf(task.id.number())).place = nowhere;
    task = {};
    m_freePlaces.push_back(place);
    if (++m_holes > m_run.m_order.size() / 2)
        closeHoles();
    return place;
}

void RunBuilder::closeHoles()
{
    quint32 size = 0;
    for (quint32 position = 0; position < m_run.m_order.size(); ++position) {
        if (const auto entry = m_run.m_order[position]; entry.place != nowhere)
            m_run.m_order.edit(size++) = entry;
    }
    m_run.m_order.truncate(size);
    m_holes = 0;
}

} // namespace cue
