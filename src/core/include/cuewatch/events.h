#pragma once

#include <cuewatch/taskoptions.h>
#include <cuewatch/types.h>

#include <memory>
#include <optional>
#include <variant>

namespace cue {

class Recipe;

/// A task joined the line as Queued. Task numbers only rise.
struct TaskSubmitted
{
    Time at{};
    TaskId task;
    std::shared_ptr<const TaskOptions> options; ///< Never null. Like tasks often share one.
    TaskId copyOf;                              ///< The ended task that this one repeats, if any.
    std::shared_ptr<Recipe> recipe; ///< Keep it to use TaskQueue::retry() later. May be null.
};

/// The task now waits for \a behind, with which it shares a key; or for none, if that is invalid.
struct TaskBlocked
{
    Time at{};
    TaskId task;
    TaskId behind;
};

/// The task is now Running.
struct AttemptStarted
{
    Time at{};
    TaskId task;
    int attempt = 0;
};

/// Always followed by the task's RetryScheduled or TaskEnded.
struct AttemptEnded
{
    Time at{};
    TaskId task;
    int attempt = 0;
    Outcome outcome = Outcome::Ok;
    QString error;
};

/// The task is now Retrying, with a backoff until \a due. Sent again if that is skipped.
struct RetryScheduled
{
    Time at{};
    TaskId task;
    Time due{}; ///< Time::max() if someone else decides on the retry, as a watched page does.
};

/// An attempt that was over has answered. Its task may have ended long ago.
struct LateAnswer
{
    Time at{};
    TaskId task;
    int attempt = 0;
    Outcome outcome = Outcome::Ok;
    QString error;
};

struct TaskEnded
{
    Time at{};
    TaskId task;
    TaskState state = TaskState::Succeeded;
    DropReason reason = DropReason::None;
    QString error; ///< Of a failed task: the last error's text.
    int attempts = 0;
};

/// One part of an attempt has answered, such as one window of a batch.
struct PartAnswered
{
    Time at{};
    TaskId task;
    int attempt = 0;
    QString key;
    Outcome outcome = Outcome::Ok;
    QString error;
    bool late = false;
};

/// Plain text about a task, which may have ended.
struct TaskNoted
{
    enum class Kind : quint8 {
        Detail,  ///< For the details alone, such as a protocol frame.
        Warning, ///< A mistake that a person should see, with its cure.
    };

    Time at{};
    TaskId task;
    int attempt = 0; ///< Zero: about the whole task.
    Kind kind = Kind::Detail;
    QString title;
    QString text;
};

struct GateChanged
{
    Time at{};
    GateState state = GateState::Closed;
    int attempt = 0;             ///< The try that is running, or the last one.
    int maxAttempts = 0;         ///< Zero: no limit.
    std::optional<Time> retryAt; ///< Set between tries.
    QString error;               ///< Why the last try failed, or that the connection went.
};

/// Something changed that holds back every task.
struct QueueChanged
{
    Time at{};
    int limit = 1; ///< Zero: the source has no queue, and only observes.
    bool paused = false;
    std::chrono::milliseconds minGap{0};
    BreakerState breaker = BreakerState::Closed;
    Time breakerUntil{}; ///< The end of the cool-down, while the breaker is Open.
};

/// These keys stand for things that can be drawn side by side, such as the windows of a wall.
struct LayoutChanged
{
    Time at{};
    QString layout; ///< Such as "2x2" or "1+5".
    QStringList keys;
};

/// The state of the thing that a key stands for.
struct KeyChanged
{
    Time at{};
    QString key;
    QString actual; ///< What it holds; empty for nothing.
    QString wanted; ///< What it should hold.
    QString fault;  ///< Why it lost what it held, until it holds something again.
};

/// Everything that can happen in a run. The events alone are enough to draw it.
using Event = std::variant<TaskSubmitted, TaskBlocked, AttemptStarted, AttemptEnded, RetryScheduled,
                           LateAnswer, TaskEnded, PartAnswered, TaskNoted, GateChanged,
                           QueueChanged, LayoutChanged, KeyChanged>;

inline Time timeOf(const Event &event)
{
    return std::visit([](const auto &change) { return change.at; }, event);
}

/// Makes one visitor for std::visit out of several lambdas.
template<typename... Handlers>
struct Overloaded : Handlers...
{
    using Handlers::operator()...;
};
template<typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace cue
