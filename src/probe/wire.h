#pragma once

// What a watcher and a probe say to each other besides events. docs/attach-protocol.md is the
// reference.

#include "merge/queuecommand.h"

#include <cuewatch/behaviour.h>
#include <cuewatch/recordedtask.h>

#include <QMap>

#include <variant>

namespace cue::wire {

inline constexpr int protocolVersion = 1;
inline constexpr qsizetype maxCommandBytes = qsizetype(64) << 10;
inline constexpr std::chrono::milliseconds longestWait = std::chrono::minutes(10);
/// Of an id or a task. JSON readers keep larger numbers inexactly.
inline constexpr qint64 largestNumber = (qint64(1) << 53) - 1;
inline constexpr qsizetype maxFaults = 100;
/// A message lists at most this many held attempts, and takes the oldest.
inline constexpr qsizetype maxListedAttempts = 1000;

/// What waits for a watcher: the call before its work has run, or the answer of work that runs.
enum class Hold : quint8 { Nothing, Call, Answer };

/// How the attempts of some tasks go wrong.
struct Fault
{
    // Each of these three chooses tasks, and is empty for any.
    QString queue{};
    QString kind{};
    QString subject{};
    int count = 0; ///< How many more attempts it applies to. Zero: all.
    Behaviour behaviour{};
    Hold hold = Hold::Nothing;

    bool isHarmless() const
    {
        return hold == Hold::Nothing && behaviour.latency == Latency() && behaviour.fail <= 0
               && behaviour.hang <= 0 && behaviour.answers.isEmpty();
    }
    /// Whether it takes the place of \a other.
    bool replaces(const Fault &other) const
    {
        return queue == other.queue && kind == other.kind && subject == other.subject
               && (count > 0) == (other.count > 0);
    }
};

/// An attempt that waits for a watcher.
struct HeldAttempt
{
    qint64 call = 0; ///< Rises with each one.
    TaskId task{};
    int attempt = 0;
    QString kind{};
    QString subject{}; ///< The first subject of its task.
    Hold hold = Hold::Call;
    bool isGivenUp = false; ///< Its answer will be late.
};

struct AnswerCall
{
    /// Ok runs a held call, or releases a held answer. Hold runs a call and holds its answer.
    enum class Reply : quint8 { Ok, Fail, Refuse, Hold };

    qint64 call = 0; ///< Zero: all that is held.
    Reply reply = Reply::Ok;
};

/// The commands that have no members.
enum class Request : quint8 { Watch, Ping, State, Reset, Disconnect };

using Action = std::variant<Request, QueueCommand, Fault, AnswerCall>;

/// A line from a watcher.
struct Command
{
    Action action;
    qint64 id = 0; ///< The reply repeats it.
    /// If the watcher is silent for this long, all that it has set is undone. Zero keeps the lease
    /// as it is.
    std::chrono::milliseconds lease{0};
};

/// Follows the header.
struct Hello
{
    Time now{};
};

/// What watchers may do and have done.
struct Steering
{
    bool isAllowed = false;
    QList<Fault> faults{};
    QList<HeldAttempt> held{};
};

struct PageMistake
{
    int number = 0; ///< Counts from 1.
    QString word;
    QString title;
    QString text;
};

/// What a stand-in knows of its web pages.
struct Pages
{
    int connected = 0;
    int unansweredCalls = 0;
    int wrongWindows = 0; ///< Each becomes a mistake, unless its page puts it right in time.
    QList<PageMistake> mistakes{};
};

/// The answer to Request::State.
struct Summary
{
    Steering steering;
    QMap<QString, QString> wall; ///< What each window that is not empty shows.
    TaskCounts counts;
    std::optional<Pages> pages{};
};

struct CommandReply
{
    qint64 id = 0;
    QString error{};
    std::optional<Summary> summary{}; ///< It is written, but not read.
};

enum class Notice : quint8 {
    Behind,  ///< The watcher was too slow. A TasksMissed follows.
    Expired, ///< The watcher's lease ran out.
};

/// The probe is closing the connection.
struct Refusal
{
    QString error;
};

/// A line from a probe that is not part of a recording.
using Message = std::variant<Hello, Steering, CommandReply, Notice, Refusal>;

} // namespace cue::wire
