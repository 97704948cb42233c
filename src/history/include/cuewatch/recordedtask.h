#pragma once

#include <cuewatch/events.h>

#include <array>
#include <numeric>

namespace cue {

/// Stands for a moment that has not come, so it is later than every other.
inline constexpr Time notYet = Time::max();

namespace detail {
inline constexpr quint32 nowhere = ~0U;

/// One thing that happened to a task. A task's marks form a list from the newest to the oldest.
struct Mark
{
    enum class Kind : quint8 { Attempt, Retry, Blocked, Late, Part, Note };

    Time at{};
    qint64 value = 0; ///< By kind: the end, the due time, the task ahead, -, the key, the title.
    quint32 previous = nowhere;
    quint32 text = nowhere;
    int attempt = 0;
    Kind kind = Kind::Attempt;
    Outcome outcome = Outcome::Ok;
    bool flag = false; ///< An attempt was retried at once; a part is late; a note is a warning.
};
} // namespace detail

/// What is known of one task. Its texts, options and attempts come from its RunRecord.
class RecordedTask
{
public:
    // The order and the widths keep a record within 96 bytes.
    [[no_unique_address]] TaskId id;
    /// Its argument to RunRecord::at(), which passes to another task once this one is evicted.
    quint32 place = 0;
    Time submittedAt{};
    Time startedAt = notYet; ///< Of the first attempt.
    Time endedAt = notYet;
    Time changedAt{};  ///< The last time that anything happened to it.
    Time retryAt{};    ///< While Retrying: the end of the backoff.
    qint64 behind = 0; ///< The number of the task that holds one of its keys, or zero.
    qint64 copyOf = 0; ///< The number of the task that it repeats, or zero.
    int attempts = 0;  ///< How many have started.

    /// Equal among tasks with equal options, and below RunRecord::optionsKeyCount().
    quint32 optionsKey = 0;
    /// Equal among tasks with an equal RunRecord::error().
    quint32 errorKey = detail::nowhere;

    TaskState state = TaskState::Queued;
    DropReason reason : 2 = DropReason::None;
    Outcome lastOutcome : 3 = Outcome::Ok; ///< Of the last attempt that is over.
    bool hasWarning : 1 = false;
    bool hasLateAnswer : 1 = false;

    /// Whether it has had more than one attempt.
    bool isRetried() const { return attempts > 1; }
    /// Each of its events changes this, its state or changedAt.
    quint32 revision() const { return m_lastMark; }

private:
    friend class RunBuilder;
    friend class RunRecord;

    quint16 m_markCount = 0; ///< Stops at its highest value.
    quint32 m_lastMark = detail::nowhere;
    quint32 m_lastAttempt = detail::nowhere;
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
};

/// Numbers of tasks.
struct TaskCounts
{
    std::array<qint64, 7> states{}; ///< By TaskState.
    qint64 retried = 0;
    qint64 warned = 0; ///< A warning that comes after its task was evicted is not counted.

    qint64 of(TaskState state) const { return states[size_t(state)]; }
    qint64 total() const { return std::accumulate(states.begin(), states.end(), qint64(0)); }
    qint64 unfinished() const { return states[0] + states[1] + states[2]; }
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
