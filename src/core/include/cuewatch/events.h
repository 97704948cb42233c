#pragma once

#include <cuewatch/taskoptions.h>
#include <cuewatch/types.h>

#include <QDebug>

#include <memory>
#include <optional>
#include <variant>

namespace cue {

class Recipe;

// Each event is a gadget, so that QML and QSignalSpy can read it. The properties give times in
// milliseconds.

/// A task joined the line as Queued. Task numbers only rise.
struct TaskSubmitted
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString kind READ kind CONSTANT)
    Q_PROPERTY(QStringList subjects READ subjects CONSTANT)
    Q_PROPERTY(QString group READ group CONSTANT)
    Q_PROPERTY(cue::TaskId copyOf MEMBER copyOf CONSTANT)

public:
    Time at{};
    TaskId task;
    std::shared_ptr<const TaskOptions> options; ///< Never null. Like tasks often share one.
    TaskId copyOf;                              ///< The ended task that this one repeats, if any.
    std::shared_ptr<Recipe> recipe; ///< Keep it to use QueueExtension::retry() later. May be null.

private:
    double atMs() const { return toMilliseconds(at); }
    QString name() const { return options ? options->name : QString(); }
    QString kind() const { return options ? options->kind : QString(); }
    QStringList subjects() const { return options ? options->subjects : QStringList(); }
    QString group() const { return options ? options->group : QString(); }
};

/// The task now waits for \a behind, with which it shares a key; or for none, if that is invalid.
/// Work that has not returned holds its keys, so \a behind may have ended, or be the task itself.
struct TaskBlocked
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(cue::TaskId behind MEMBER behind CONSTANT)

public:
    Time at{};
    TaskId task;
    TaskId behind;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// The task is now Running.
struct AttemptStarted
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)

public:
    Time at{};
    TaskId task;
    int attempt = 0;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// Always followed by the task's RetryScheduled or TaskEnded.
struct AttemptEnded
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)
    Q_PROPERTY(cue::Outcome outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString error MEMBER error CONSTANT)

public:
    Time at{};
    TaskId task;
    int attempt = 0;
    Outcome outcome = Outcome::Ok;
    QString error;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// The task is now Retrying, with a backoff until \a due. Sent again if that is skipped.
struct RetryScheduled
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(double dueMs READ dueMs CONSTANT)

public:
    Time at{};
    TaskId task;
    Time due{}; ///< Time::max() if someone else decides on the retry, as a watched page does.

private:
    double atMs() const { return toMilliseconds(at); }
    double dueMs() const { return toMilliseconds(due); }
};

/// An attempt that was over has answered. Its task may have ended long ago.
struct LateAnswer
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)
    Q_PROPERTY(cue::Outcome outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString error MEMBER error CONSTANT)

public:
    Time at{};
    TaskId task;
    int attempt = 0;
    Outcome outcome = Outcome::Ok;
    QString error;

private:
    double atMs() const { return toMilliseconds(at); }
};

struct TaskEnded
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(cue::TaskState state MEMBER state CONSTANT)
    Q_PROPERTY(cue::DropReason reason MEMBER reason CONSTANT)
    Q_PROPERTY(QString error MEMBER error CONSTANT)
    Q_PROPERTY(int attempts MEMBER attempts CONSTANT)

public:
    Time at{};
    TaskId task;
    TaskState state = TaskState::Succeeded;
    DropReason reason = DropReason::None;
    QString error; ///< Of a failed task: the last error's text.
    int attempts = 0;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// One part of an attempt has answered, such as one window of a batch.
struct PartAnswered
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(cue::Outcome outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString error MEMBER error CONSTANT)
    Q_PROPERTY(bool late MEMBER late CONSTANT)

public:
    Time at{};
    TaskId task;
    int attempt = 0;
    QString key;
    Outcome outcome = Outcome::Ok;
    QString error;
    bool late = false;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// Plain text about a task, which may have ended.
struct TaskNoted
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)
    Q_PROPERTY(Kind kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    enum class Kind : quint8 {
        Detail,  ///< For the details alone, such as a protocol frame.
        Warning, ///< A mistake that a person should see, with its cure.
    };
    Q_ENUM(Kind)

    Time at{};
    TaskId task;
    int attempt = 0; ///< Zero: about the whole task.
    Kind kind = Kind::Detail;
    QString title;
    QString text;

private:
    double atMs() const { return toMilliseconds(at); }
};

struct GateChanged
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::GateState state MEMBER state CONSTANT)
    Q_PROPERTY(int attempt MEMBER attempt CONSTANT)
    Q_PROPERTY(int maxAttempts MEMBER maxAttempts CONSTANT)
    Q_PROPERTY(double retryAtMs READ retryAtMs CONSTANT)
    Q_PROPERTY(QString error MEMBER error CONSTANT)

public:
    Time at{};
    GateState state = GateState::Closed;
    int attempt = 0;             ///< The attempt that is running, or the last one.
    int maxAttempts = 0;         ///< Zero: no limit.
    std::optional<Time> retryAt; ///< Set between attempts.
    QString error;               ///< Why the last attempt failed, or that the connection went.
    QString queue{};             ///< Names the queue, where several are watched together.

private:
    double atMs() const { return toMilliseconds(at); }
    double retryAtMs() const { return retryAt ? toMilliseconds(*retryAt) : qQNaN(); }
};

/// Something changed that holds back every task.
struct QueueChanged
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(int limit MEMBER limit CONSTANT)
    Q_PROPERTY(bool paused MEMBER paused CONSTANT)
    Q_PROPERTY(double minGapMs READ minGapMs CONSTANT)
    Q_PROPERTY(cue::BreakerState breaker MEMBER breaker CONSTANT)
    Q_PROPERTY(double breakerUntilMs READ breakerUntilMs CONSTANT)
    Q_PROPERTY(int groupLimit MEMBER groupLimit CONSTANT)
    Q_PROPERTY(int heldSlots MEMBER heldSlots CONSTANT)

public:
    Time at{};
    int limit = 1; ///< Zero: the source has no queue, and only observes.
    bool paused = false;
    std::chrono::milliseconds minGap{0};
    BreakerState breaker = BreakerState::Closed; ///< That of the tasks without a group.
    Time breakerUntil{}; ///< The end of the cool-down, while the breaker is Open.
    int groupLimit = 0;  ///< Zero: none.
    int heldSlots =
        0;           ///< Slots of attempts that were given up on, and whose work has not returned.
    QString queue{}; ///< Names the queue, where several are watched together.

private:
    double atMs() const { return toMilliseconds(at); }
    double minGapMs() const { return toMilliseconds(minGap); }
    double breakerUntilMs() const { return toMilliseconds(breakerUntil); }
};

/// Something changed that holds back the tasks of one group.
struct GroupChanged
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(QString group MEMBER group CONSTANT)
    Q_PROPERTY(bool isFull MEMBER isFull CONSTANT)
    Q_PROPERTY(cue::BreakerState breaker MEMBER breaker CONSTANT)
    Q_PROPERTY(double breakerUntilMs READ breakerUntilMs CONSTANT)

public:
    Time at{};
    QString group;
    bool isFull = false; ///< As many of its attempts have a slot as the group limit allows.
    BreakerState breaker = BreakerState::Closed;
    Time breakerUntil{}; ///< The end of the cool-down, while the breaker is Open.
    QString queue{};     ///< Names the queue, where several are watched together.

private:
    double atMs() const { return toMilliseconds(at); }
    double breakerUntilMs() const { return toMilliseconds(breakerUntil); }
};

/// The work of the running attempt has come further, or has started again.
struct TaskProgressed
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(cue::TaskId task MEMBER task CONSTANT)
    Q_PROPERTY(int value MEMBER value CONSTANT)
    Q_PROPERTY(int minimum MEMBER minimum CONSTANT)
    Q_PROPERTY(int maximum MEMBER maximum CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    Time at{};
    TaskId task;
    int value = 0;
    int minimum = 0;
    int maximum = 0; ///< Equal to the minimum if the work does not know how much there is to do.
    QString text;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// These keys stand for things that can be drawn side by side, such as the windows of a wall.
struct LayoutChanged
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(QString layout MEMBER layout CONSTANT)
    Q_PROPERTY(QStringList keys MEMBER keys CONSTANT)

public:
    Time at{};
    QString layout; ///< Such as "2x2" or "1+5".
    QStringList keys;

private:
    double atMs() const { return toMilliseconds(at); }
};

/// The state of the thing that a key stands for.
struct KeyChanged
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString actual MEMBER actual CONSTANT)
    Q_PROPERTY(QString wanted MEMBER wanted CONSTANT)
    Q_PROPERTY(QString fault MEMBER fault CONSTANT)

public:
    Time at{};
    QString key;
    QString actual; ///< What it holds; empty for nothing.
    QString wanted; ///< What it should hold.
    QString fault;  ///< Why it lost what it held, until it holds something again.

private:
    double atMs() const { return toMilliseconds(at); }
};

/// Counts ended tasks that a watcher of another program came too late for, or was too slow for.
struct TasksMissed
{
    Q_GADGET
    Q_PROPERTY(double atMs READ atMs CONSTANT)
    Q_PROPERTY(qint64 total READ total CONSTANT)

public:
    Time at{};
    qint64 succeeded = 0;
    qint64 failed = 0;
    qint64 cancelled = 0;
    qint64 dropped = 0;
    qint64 retried = 0; ///< Those among them that had more than one attempt.
    qint64 warned = 0;  ///< Those among them that had a warning.

    qint64 total() const { return succeeded + failed + cancelled + dropped; }

private:
    double atMs() const { return toMilliseconds(at); }
};

/// Everything that can happen in a run. The events alone are enough to draw it.
using Event =
    std::variant<TaskSubmitted, TaskBlocked, AttemptStarted, AttemptEnded, RetryScheduled,
                 LateAnswer, TaskEnded, PartAnswered, TaskNoted, GateChanged, QueueChanged,
                 LayoutChanged, KeyChanged, GroupChanged, TaskProgressed, TasksMissed>;

/// Writes \a event in one line, as the logging category cuewatch.events does.
QDebug operator<<(QDebug debug, const Event &event);

/// When \a event happened.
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
