#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/detail/caller.h>
#include <cuewatch/fakecontrol.h>

#include <concepts>

namespace cue {

class TrialRun;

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
        QFuture<T> future = caller->future();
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

    /// Runs until nothing more will happen, and then calls \a check. If timers have fired 100
    /// times over a minute without making a call, the run ends once each that is then active has
    /// fired. Afterwards the futures of unanswered calls are cancelled, while their receivers still
    /// exist.
    void run(const std::function<void()> &check);
    /// For code that never rests: runs until \a duration after the last action or fault, at most.
    void run(Time duration, const std::function<void()> &check);

    /// The calls that have not answered when they should, and that their callers still wait for. A
    /// caller gives up by cancelling the future, or when its Attempt is aborted. Calls that were
    /// lost with the connection are left out.
    QStringList hangingCalls() const;

private:
    void start(const QString &name, std::unique_ptr<detail::Caller> caller);

    TrialRun &m_run;
};

/// What a test does in each run.
using TrialBody = std::function<void(Trial &trial)>;

} // namespace cue
