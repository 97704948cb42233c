#pragma once

#include <cuewatch/job.h>

#include <QException>

#include <stdexcept>

namespace cue {

/// Thrown by work, or stored in its future, to fail with an error that a retry cannot cure.
class Refusal : public std::runtime_error
{
public:
    explicit Refusal(const QString &error) : std::runtime_error(error.toStdString()) {}
};

/// Thrown by work, or stored in its future, to fail with an error that names a wait, as the header
/// Retry-After does. The longer of that wait and the backoff counts.
class RetryLater : public std::runtime_error
{
public:
    RetryLater(const QString &error, std::chrono::milliseconds wait)
        : std::runtime_error(error.toStdString()), m_wait(wait)
    {}

    std::chrono::milliseconds wait() const { return m_wait; }

private:
    std::chrono::milliseconds m_wait;
};

/// What the future of a task, or of init, holds when it did not succeed.
class TaskError : public QException
{
public:
    explicit TaskError(const Ending &ending);

    /// Failed, Cancelled or Dropped.
    TaskState state() const { return m_state; }
    /// Why a dropped task was dropped.
    DropReason reason() const { return m_reason; }
    /// Whether it failed because of TaskOptions::deadline.
    bool isDeadlineExceeded() const
    {
        return m_state == TaskState::Failed && m_outcome == Outcome::Aborted;
    }
    /// How the last attempt of a failed task ended, or Aborted if its deadline ended it.
    Outcome outcome() const { return m_outcome; }
    /// What the work threw in that attempt, if it did.
    std::exception_ptr cause() const { return m_cause; }
    /// The last error's text; or "deadline exceeded", "cancelled", "expired", "overflow" or
    /// "superseded".
    QString message() const { return QString::fromUtf8(m_message); }

    const char *what() const noexcept override { return m_message.constData(); }
    void raise() const override { throw *this; }
    TaskError *clone() const override { return new TaskError(*this); }

private:
    TaskState m_state;
    DropReason m_reason;
    Outcome m_outcome;
    std::exception_ptr m_cause;
    QByteArray m_message;
};

} // namespace cue
