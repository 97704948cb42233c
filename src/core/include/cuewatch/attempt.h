#pragma once

#include <cuewatch/types.h>

#include <QFuture>
#include <QMutex>
#include <QString>

#include <any>
#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <vector>

namespace cue {

/// What work says of an attempt.
struct Answer
{
    Outcome outcome = Outcome::Ok; ///< Ok, Error or Refused.
    QString error{};
    std::exception_ptr cause{}; ///< What the work threw, if it did.
    std::any result{};          ///< Carries the value of TaskQueue::submit() to its future.
    std::chrono::milliseconds retryAfter{0}; ///< The least wait before a retry of this error.
};

/// While one exists, an attempt that was given up on keeps its slot and its task's keys.
using SlotHold = std::shared_ptr<void>;

namespace detail {

/// What the handles of one attempt share. All of it is thread-safe.
class AttemptState
{
public:
    using Self = std::shared_ptr<AttemptState>;

    explicit AttemptState(int number) : m_number(number) {}
    virtual ~AttemptState() = default;
    Q_DISABLE_COPY_MOVE(AttemptState)

    int number() const { return m_number; }
    bool isAnswered() const { return (m_flags.load() & Answered) != 0; }
    virtual bool isAborted() const { return (m_flags.load() & Aborted) != 0; }
    /// In these calls \a self owns this state. The handlers of an answer may destroy both.
    void answer(const Self &self, Answer &&answer);
    void abort();
    virtual void onAbort(const Self &self, std::function<void()> handler);
    /// These mean something only where a queue owns the attempt.
    virtual void leaveUnanswered() {}
    virtual SlotHold holdSlot(const Self & /*self*/) { return {}; }
    virtual void watch(const QFuture<void> & /*future*/) {}
    /// These mean something only where an AttemptInterceptor keeps the answer back.
    virtual bool holdsAnswers() const { return false; }
    virtual void afterHold(const std::function<void()> &delivery) { delivery(); }

protected:
    virtual void deliver(const Self &self, Answer &&answer) = 0;

private:
    enum Flag : quint8 { Answered = 1, Aborted = 2, HasHandlers = 4 };
    using Handlers = std::vector<std::function<void()>>;
    Handlers takeHandlers();

    int m_number;
    std::atomic<quint8> m_flags = 0;
    QMutex m_mutex;
    Handlers m_handlers;
};

} // namespace detail

/// Tells work that its attempt was given up on. Cheap to copy, and usable from any thread.
class AbortToken
{
public:
    explicit AbortToken(std::shared_ptr<detail::AttemptState> state) : m_state(std::move(state)) {}

    /// Whether the attempt ended without this work's answer. The work may still answer, late.
    bool isAborted() const { return m_state && m_state->isAborted(); }
    /// Calls \a handler once, on the queue's thread, when the attempt is aborted; or at once if it
    /// has been. Answering releases the handlers.
    void onAbort(std::function<void()> handler) const;

protected:
    std::shared_ptr<detail::AttemptState> m_state;
};

/// The handle through which work answers one attempt. Cheap to copy, usable from any thread, and
/// safe after its queue has gone. Only the first answer counts. If the task has no time-out and the
/// last handle is destroyed without an answer, the attempt ends as an error.
class Attempt : public AbortToken
{
public:
    using AbortToken::AbortToken;
    /// A handle to nothing, whose answers are ignored.
    Attempt() : AbortToken(nullptr) {}

    /// Counts from 1 for each task.
    int number() const { return m_state ? m_state->number() : 0; }

    /// Says that the work is done.
    void succeed() const { answer({}); }
    /// An error that a retry may cure.
    void fail(const QString &error = {}) const { answer({Outcome::Error, error}); }
    /// The same, with a wait that counts if it is longer than the backoff.
    void fail(const QString &error, std::chrono::milliseconds retryAfter) const
    {
        answer({.outcome = Outcome::Error, .error = error, .retryAfter = retryAfter});
    }
    /// An error that a retry cannot cure.
    void refuse(const QString &error = {}) const { answer({Outcome::Refused, error}); }
    /// Answers with an exception: a Refusal refuses, a RetryLater names a wait, and any other
    /// fails.
    void fail(const std::exception_ptr &cause) const;
    /// The general form of the calls above.
    void answer(Answer &&answer) const
    {
        if (m_state)
            m_state->answer(m_state, std::move(answer));
    }

    /// Says that no answer will come, on purpose, as in a fake of a call that hangs. Destroying the
    /// handles is then no error.
    void leaveUnanswered() const;
    /// For work that cannot be stopped: keep the hold until the work has returned and answered.
    [[nodiscard]] SlotHold holdSlot() const;
    /// Makes the progress of \a future that of the task, and cancels \a future at an abort if
    /// TaskOptions::cancelsWork is set. The queue does this for a future that work returns.
    void watch(const QFuture<void> &future) const;

    /// Whether a tester is keeping this attempt's answer back. Only a Job that acts on answers
    /// before it passes them on, as that of a Wall does, needs to ask.
    bool holdsAnswers() const { return m_state && m_state->holdsAnswers(); }
    /// Calls \a delivery when that hold ends, or at once if there is none.
    void afterHold(const std::function<void()> &delivery) const
    {
        m_state ? m_state->afterHold(delivery) : delivery();
    }
};

/// The asking side of an attempt that no queue owns, such as one call to a control.
class AttemptSource
{
public:
    /// \a receiver gets the answer, late or not, on the thread that gives it.
    AttemptSource(int number, std::function<void(const Answer &)> receiver);

    Attempt attempt() const { return Attempt(m_state); }
    /// Tells the work to give up. Its handlers run only if it has not answered.
    void abort() const { m_state->abort(); }

private:
    std::shared_ptr<detail::AttemptState> m_state;
};

} // namespace cue
