#pragma once

#include <cuewatch/events.h>
#include <cuewatch/moment.h>

#include <array>
#include <numeric>

namespace cue {

/// Stands for a moment that has not come, so it is later than every other.
inline constexpr Time notYet = Time::max();

/// Stands for an index that refers to nothing.
inline constexpr quint32 noIndex = ~0U;

/// What is known of one task. Its texts, options and attempts come from its RunRecord.
class RecordedTask
{
public:
    TaskId id;
    /// Where its RunRecord stores it; see RunRecord::at(). Eviction frees the place for a new task.
    quint32 place = 0;
    Time submittedAt{};
    Time startedAt = notYet; ///< Of the first attempt.
    Time endedAt = notYet;
    Time changedAt{};  ///< The last time that anything happened to it.
    Time retryAt{};    ///< While Retrying: the end of the backoff.
    qint64 behind = 0; ///< The number of the task that holds one of its keys, or zero.
    qint64 copyOf = 0; ///< The number of the task that it repeats, or zero.
    int attempts = 0;  ///< How many have started.

    /// Equal among tasks with equal options, and below RunRecord::optionsCount().
    quint32 optionsIndex = 0;
    /// Equal among tasks with an equal RunRecord::error().
    quint32 errorIndex = noIndex;

    TaskState state = TaskState::Queued;
    DropReason reason = DropReason::None;
    Outcome lastOutcome = Outcome::Ok; ///< Of the last attempt that is over.
    bool hasWarning = false;
    bool hasLateAnswer = false;

    /// Whether it has had more than one attempt.
    bool isRetried() const { return attempts > 1; }
    /// Its submission and its end, among the other events of their instants.
    Moment submission() const { return {submittedAt, m_submissionSerial}; }
    Moment end() const { return {endedAt, m_endSerial}; }
    /// For noticing a change: each event of the task changes this, its state or changedAt.
    quint32 revision() const { return m_lastEntry; }

private:
    friend class RunBuilder;
    friend class RunRecord;
    friend class RunRewinder;
    friend struct RunData;

    // These refer to the task's entries in the log of its run.
    quint32 m_entryCount = 0;
    quint32 m_lastEntry = noIndex;
    quint32 m_lastAttempt = noIndex;
    qint64 m_submissionSerial = 0;
    qint64 m_endSerial = 0;
};

/// An answer that came after its attempt was over.
struct RecordedLateAnswer
{
    Time at{};
    Outcome outcome = Outcome::Ok;
    QString error;
};

/// One attempt of a task.
struct RecordedAttempt
{
    int number = 0;
    Time startedAt{};
    Time endedAt = notYet;
    Outcome outcome = Outcome::Ok; ///< Means nothing while it runs.
    QString error;
    std::optional<RecordedLateAnswer> late;

    /// Whether it is over, and neither succeeded nor was stopped.
    bool hasFailed() const { return endedAt != notYet && isFailure(outcome); }
};

/// Numbers of tasks.
struct TaskCounts
{
    std::array<qint64, 7> states{}; ///< By TaskState.
    qint64 retried = 0;
    qint64 warned = 0; ///< A warning that comes after its task was evicted is not counted.

    qint64 of(TaskState state) const { return states[size_t(state)]; }
    qint64 total() const { return std::accumulate(states.begin(), states.end(), qint64(0)); }
    qint64 unfinished() const
    {
        return of(TaskState::Queued) + of(TaskState::Running) + of(TaskState::Retrying);
    }
    /// Counts \a task once more, or with a \a weight of -1 once less.
    void add(const RecordedTask &task, int weight = 1)
    {
        states[size_t(task.state)] += weight;
        retried += task.isRetried() ? weight : 0;
        warned += task.hasWarning ? weight : 0;
    }

    bool operator==(const TaskCounts &) const = default;
};

} // namespace cue
