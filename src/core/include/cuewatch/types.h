#pragma once

#include <QHashFunctions>
#include <QLatin1StringView>
#include <QObject>

#include <chrono>

namespace cue {
Q_NAMESPACE

/// A moment, counted from the start of a Clock.
using Time = std::chrono::microseconds;

/// A time or a duration in the form that QML can read.
constexpr double toMilliseconds(std::chrono::duration<double, std::milli> time)
{
    return time.count();
}

/// Names a task of one queue. It stays safe to use after the task has ended.
class TaskId
{
    Q_GADGET
    Q_PROPERTY(qint64 number READ number CONSTANT)

public:
    constexpr TaskId() = default;
    /// Names the task of that number, in whichever queue it is given to.
    constexpr explicit TaskId(qint64 number) : m_number(number) {}

    /// Counts from 1, in order of submission.
    constexpr qint64 number() const { return m_number; }
    constexpr bool isValid() const { return m_number > 0; }

    /// Ids compare by their numbers alone.
    friend constexpr bool operator==(TaskId a, TaskId b) { return a.m_number == b.m_number; }
    friend constexpr bool operator<(TaskId a, TaskId b) { return a.m_number < b.m_number; }
    friend size_t qHash(TaskId id, size_t seed = 0) { return ::qHash(id.m_number, seed); }

private:
    friend class Scheduler;
    constexpr TaskId(qint64 number, quint32 queue) : m_number(number), m_queue(queue) {}

    qint64 m_number = 0;
    quint32 m_queue = 0; ///< The serial number of the queue that gave it out, or zero.
};

/// A task ends exactly once, in one of the last four states.
enum class TaskState : quint8 { Queued, Running, Retrying, Succeeded, Failed, Cancelled, Dropped };
Q_ENUM_NS(TaskState)

/// How an attempt ended. Refused is an error that a retry cannot cure.
enum class Outcome : quint8 { Ok, Error, Refused, Timeout, Lost, Aborted };
Q_ENUM_NS(Outcome)

enum class DropReason : quint8 { None, Expired, Overflow, Superseded };
Q_ENUM_NS(DropReason)

/// Which task a full queue drops.
enum class Overflow : quint8 { DropOldest, Reject };
Q_ENUM_NS(Overflow)

/// A gate is Closed until init is first asked for.
enum class GateState : quint8 { Closed, Opening, Open, Failed };
Q_ENUM_NS(GateState)

/// Open: nothing starts. HalfOpen: one attempt may try.
enum class BreakerState : quint8 { Closed, Open, HalfOpen };
Q_ENUM_NS(BreakerState)

constexpr bool hasEnded(TaskState state)
{
    return state >= TaskState::Succeeded;
}

/// Whether the attempt went wrong. One that was aborted did not.
constexpr bool isFailure(Outcome outcome)
{
    return outcome != Outcome::Ok && outcome != Outcome::Aborted;
}

/// The fixed lower-case words that files and reports use. They are never translated.
QLatin1StringView word(TaskState state);
QLatin1StringView word(Outcome outcome);
QLatin1StringView word(DropReason reason);
QLatin1StringView word(GateState state);
QLatin1StringView word(BreakerState state);

} // namespace cue
