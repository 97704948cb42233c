#include "trialrun.h"

#include <cuewatch/trial.h>

namespace cue {

namespace {

class CallbackCaller final : public detail::Caller
{
public:
    explicit CallbackCaller(std::function<void(bool)> done) : m_done(std::move(done)) {}

    void answer(const Answer &answer) override { m_done(answer.outcome == Outcome::Ok); }

private:
    std::function<void(bool)> m_done;
};

} // namespace

Clock &Trial::clock() const
{
    return m_run.clock();
}

FakeControl &Trial::control()
{
    return m_run.calls().control();
}

void Trial::setLatency(Time latency)
{
    m_run.setLatency(latency);
}

void Trial::start(const QString &name, std::unique_ptr<detail::Caller> caller)
{
    m_run.calls().start({}, name, std::move(caller));
}

QFuture<void> Trial::call(const QString &name)
{
    return m_run.calls().start({}, name);
}

void Trial::call(const QString &name, std::function<void(bool)> done)
{
    start(name, std::make_unique<CallbackCaller>(std::move(done)));
}

void Trial::call(const QString &name, const Attempt &attempt)
{
    m_run.calls().start({}, name, attempt);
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
    return m_run.hangingCalls();
}

} // namespace cue
