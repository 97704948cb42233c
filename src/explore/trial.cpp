#include "trialrun.h"

#include <cuewatch/trial.h>

namespace cue {

namespace {

class AttemptCaller final : public detail::Caller
{
public:
    explicit AttemptCaller(Attempt attempt) : m_attempt(std::move(attempt)) {}
    ~AttemptCaller() override { m_attempt.leaveUnanswered(); }

    void answer(const Answer &answer) override
    {
        std::exchange(m_attempt, {}).answer(Answer(answer));
    }
    bool hasGivenUp() const override { return m_attempt.isAborted(); }
    int attempt() const override { return m_attempt.number(); }

private:
    Attempt m_attempt;
};

class CallbackCaller final : public detail::Caller
{
public:
    explicit CallbackCaller(std::function<void(bool)> done) : m_done(std::move(done)) {}

    void answer(const Answer &answer) override { m_done(answer.outcome == Outcome::Ok); }

private:
    std::function<void(bool)> m_done;
};

} // namespace

QFuture<void> FakeControl::futureOf(const Call &call)
{
    auto caller = std::make_unique<detail::FutureCaller<void>>();
    const QFuture<void> future = caller->future();
    m_ledger.start(call, std::nullopt, std::move(caller));
    return future;
}

QFuture<void> FakeControl::init()
{
    return futureOf({Call::Kind::Init});
}

QFuture<void> FakeControl::play(const QString &camera, int window)
{
    return futureOf({Call::Kind::Play, {{window, camera}}});
}

QFuture<void> FakeControl::close(int window)
{
    return futureOf({Call::Kind::Close, {{window, shown(window)}}});
}

QString FakeControl::shown(int window) const
{
    const auto found = m_ledger.windows().find(window);
    return found == m_ledger.windows().end() ? QString() : found->second;
}

WallContents FakeControl::contents() const
{
    return m_ledger.windows();
}

void FakeControl::call(const Call &call, const Attempt &attempt)
{
    m_ledger.start(call, std::nullopt, std::make_unique<AttemptCaller>(attempt));
}

void FakeControl::dropConnection()
{
    m_ledger.dropConnection();
}

void FakeControl::release(int window)
{
    m_ledger.show(window, {});
}

Clock &Trial::clock() const
{
    return m_run.clock();
}

FakeControl &Trial::control()
{
    return m_run.ledger().control();
}

void Trial::setLatency(Time latency)
{
    m_run.setLatency(latency);
}

void Trial::start(const QString &name, std::unique_ptr<detail::Caller> caller)
{
    m_run.ledger().start({}, name, std::move(caller));
}

QFuture<void> Trial::call(const QString &name)
{
    auto caller = std::make_unique<detail::FutureCaller<void>>();
    const QFuture<void> future = caller->future();
    start(name, std::move(caller));
    return future;
}

void Trial::call(const QString &name, std::function<void(bool)> done)
{
    start(name, std::make_unique<CallbackCaller>(std::move(done)));
}

void Trial::call(const QString &name, const Attempt &attempt)
{
    start(name, std::make_unique<AttemptCaller>(attempt));
}

void Trial::action(const QString &name, std::function<void()> action)
{
    m_run.addAction({name, std::move(action)}, std::nullopt);
}

void Trial::action(const QString &name, Time at, std::function<void()> action)
{
    m_run.addAction({name, std::move(action)}, at);
}

void Trial::run(const std::function<void()> &check)
{
    m_run.run(std::nullopt, check);
}

void Trial::run(Time duration, const std::function<void()> &check)
{
    m_run.run(duration, check);
}

QStringList Trial::hangingCalls() const
{
    return m_run.ledger().hangingCalls();
}

} // namespace cue
