#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/expectations.h>
#include <cuewatch/taskerror.h>
#include <cuewatch/videocontrol.h>

#include <QPromise>

#include <concepts>
#include <stdexcept>

namespace cue {

class CallLedger;
class TrialRun;

namespace detail {

/// Whoever waits for the answer to a fake call.
class Caller
{
public:
    Caller() = default;
    virtual ~Caller() = default;
    Q_DISABLE_COPY_MOVE(Caller)

    virtual void answer(const Answer &answer) = 0;
    virtual bool hasGivenUp() const { return false; }
    /// Zero if the caller does not count its attempts.
    virtual int attempt() const { return 0; }
};

/// Gives a QFuture, whose result is \c Value if there is one.
template<typename T, typename... Value>
class FutureCaller final : public Caller
{
public:
    explicit FutureCaller(Value... value) : m_value(std::move(value)...) { m_promise.start(); }

    QFuture<T> future() const { return m_promise.future(); }
    bool hasGivenUp() const override { return m_promise.isCanceled(); }
    void answer(const Answer &answer) override
    {
        if (answer.outcome != Outcome::Ok)
            m_promise.setException(exceptionFor(answer));
        else if constexpr (sizeof...(Value) > 0)
            m_promise.addResult(std::move(std::get<0>(m_value)));
        m_promise.finish();
    }

private:
    static std::exception_ptr exceptionFor(const Answer &answer)
    {
        if (answer.outcome == Outcome::Refused)
            return std::make_exception_ptr(Refusal(answer.error));
        return std::make_exception_ptr(std::runtime_error(answer.error.toStdString()));
    }

    QPromise<T> m_promise;
    std::tuple<Value...> m_value;
};

} // namespace detail

/// The control of a Trial. It knows what each window really shows.
///
/// Like the plugin, it cannot abort a call, and a window changes exactly when a call for it
/// succeeds. Once init has been called, other calls fail until an init has succeeded, and again
/// after each dropped connection. A drop empties the windows, and no earlier call answers.
class FakeControl : public VideoControl
{
    Q_OBJECT

public:
    /// \name For a class that uses no Wall
    /// The future of a call that fails holds a std::runtime_error.
    ///@{
    QFuture<void> init();
    QFuture<void> play(const QString &camera, int window = 1);
    QFuture<void> close(int window = 1);
    ///@}

    /// The camera that a window really shows, or an empty string.
    QString shown(int window = 1) const;
    /// The cameras of all windows that show one.
    WallContents contents() const;

    void call(const Call &call, const Attempt &attempt) override;
    void dropConnection() override;
    void release(int window) override;

private:
    friend class CallLedger;
    explicit FakeControl(CallLedger &ledger) : m_ledger(ledger) {}
    QFuture<void> futureOf(const Call &call);

    CallLedger &m_ledger;
};

/// One run of a test's body, on virtual time. The body makes its objects afresh, names what the
/// user does, and calls run() once. See explore() in <cuewatch/exploretest.h>.
class Trial
{
public:
    explicit Trial(TrialRun &run) : m_run(run) {}
    Q_DISABLE_COPY_MOVE(Trial)

    /// The clock that QTimers run on. A TaskQueue or a Gate that is given no clock takes this one.
    Clock &clock() const;
    /// The connection can drop only in a trial that asks for its control.
    FakeControl &control();

    /// How long each call takes to answer unless it is late: 100 ms, if this is not called. Under a
    /// scenario, its latencies count instead.
    void setLatency(Time latency);

    /// \name Fake calls
    /// Each stands for a call that is not video, and may fail, hang or be late. The story calls it
    /// \a name. The future of one that fails holds a std::runtime_error.
    ///@{
    QFuture<void> call(const QString &name);
    /// The future's result is \a value.
    template<typename T>
    requires(!std::invocable<T, bool> && !std::same_as<T, Attempt>) QFuture<T> call(
        const QString &name, T value)
    {
        auto caller = std::make_unique<detail::FutureCaller<T, T>>(std::move(value));
        const QFuture<T> future = caller->future();
        start(name, std::move(caller));
        return future;
    }
    /// Calls \a done with whether the call succeeded.
    void call(const QString &name, std::function<void(bool)> done);
    /// Answers \a attempt, as work of a TaskQueue does.
    void call(const QString &name, const Attempt &attempt);
    ///@}

    /// Names something that the user does once. Actions keep their order, and each is tried between
    /// every two events. That is no fault.
    void action(const QString &name, std::function<void()> action);
    /// The same at one fixed time.
    void action(const QString &name, Time at, std::function<void()> action);

    /// Runs until nothing more will happen, and then calls \a check. Timers that have fired 100
    /// times over a minute without making a call do not keep the run going. Afterwards the futures
    /// of unanswered calls are cancelled, while their receivers still exist.
    void run(const std::function<void()> &check);
    /// For code that never rests: runs until \a duration after the last action or fault, at most.
    void run(Time duration, const std::function<void()> &check);

    /// The calls that have no answer, and that their callers still wait for. A caller gives up by
    /// cancelling the future, or when its Attempt is aborted.
    QStringList hangingCalls() const;

private:
    void start(const QString &name, std::unique_ptr<detail::Caller> caller);

    TrialRun &m_run;
};

/// What a test does in each run.
using TrialBody = std::function<void(Trial &trial)>;

} // namespace cue
