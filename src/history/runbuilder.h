#pragma once

#include "pool.h"
#include "rundata.h"

#include <cuewatch/runrecord.h>

#include <algorithm>
#include <deque>

namespace cue {

/// Applies events to a RunRecord, and keeps the indexes that only the writing side needs.
class RunBuilder
{
public:
    /// The largest whole number that every reader of JSON keeps exact.
    static constexpr qint64 largestCount = (qint64(1) << 53) - 1;
    /// Later times are taken as this, a little over 285 years, so that sums cannot overflow.
    static constexpr Time latestTime{largestCount};
    static Time withinLimits(Time time) { return std::clamp(time, Time(0), latestTime); }

    explicit RunBuilder(qsizetype capacity);
    Q_DISABLE_COPY_MOVE(RunBuilder)

    const RunRecord &record() const { return m_record; }
    qsizetype capacity() const { return m_capacity; }
    void setCapacity(qsizetype capacity) { m_capacity = capacity; }

    /// Returns the place of the task that changed, if one did.
    quint32 apply(const Event &event);
    /// Evicts one task if there are too many, and returns its place.
    quint32 evictOne();
    /// Counts the tasks and the other events that were evicted before the first event.
    void setEvicted(const TaskCounts &tasks, qint64 events);
    /// Notes that the run has lasted until \a time, and returns that within its limits.
    Time reach(Time time);

private:
    void countMissed(const TasksMissed &missed);
    quint32 submit(const TaskSubmitted &event);
    template<typename Change>
    quint32 change(const Change &event);
    void update(RecordedTask &task, const TaskBlocked &event);
    void update(RecordedTask &task, const AttemptStarted &event);
    void update(RecordedTask &task, const AttemptEnded &event);
    void update(RecordedTask &task, const RetryScheduled &event);
    void update(RecordedTask &task, const LateAnswer &event);
    void update(RecordedTask &task, const TaskEnded &event);
    void update(RecordedTask &task, const PartAnswered &event);
    void update(RecordedTask &task, const TaskNoted &event);
    void update(RecordedTask &task, const TaskProgressed &event);

    void endAttempt(RecordedTask &task, Outcome outcome, const QString &error);
    void setError(RecordedTask &task, const QString &error);
    void addEntry(RecordedTask &task, LogEntry entry);
    void thinLog(RecordedTask &task);
    void releaseEntry(quint32 index);
    void compactOrder();
    quint32 storeText(const QString &text)
    {
        return text.isEmpty() ? noIndex : m_texts.acquire(text);
    }

    RunRecord m_record;
    RunData &m_run = *m_record.d;
    Pool<QString, TextTraits> m_texts{m_run.texts};
    Pool<OptionsTraits::Options, OptionsTraits> m_options{m_run.options};
    std::vector<quint32> m_freePlaces;
    std::vector<quint32> m_freeEntries;
    std::deque<quint32> m_ended; ///< Places, in order of ending.
    qsizetype m_capacity;
    qint64 m_lastNumber = 0;
    Time m_lastSubmission{};
    Time m_lastCondition{};
    quint32 m_evictedInOrder = 0; ///< How many entries of the run's order are of evicted tasks.
};

} // namespace cue
