#include <cuewatch/realclock.h>
#include <cuewatch/runner.h>
#include <cuewatch/virtualclock.h>

#include <QEventLoop>
#include <QTimer>

using namespace std::chrono_literals;

namespace cue {

namespace {

class Run
{
    Q_DECLARE_TR_FUNCTIONS(cue::Run)

public:
    Run(const std::shared_ptr<const Scenario> &scenario, Clock &clock, const RunOptions &options)
        : m_session(scenario, clock, options.session), m_options(options)
    {
        if (options.watch)
            options.watch(m_session.queue());
        m_session.start();
    }

    RunResult on(VirtualClock &clock)
    {
        QObject::connect(&m_session, &Session::stopRequested, &m_session,
                         [this] { m_isStopped = true; });
        for (qint64 calls = 1; !m_isStopped && clock.step(); ++calls) {
            if (calls % 64 == 0 && !mayGoOn(clock.now(), calls))
                break;
            if (m_options.onSettled && !m_isStopped
                && clock.nextDue().value_or(Time::max()) > clock.now())
                m_options.onSettled(m_session);
        }
        return result();
    }

    RunResult on(RealClock &clock)
    {
        QEventLoop loop;
        QObject::connect(&m_session, &Session::stopRequested, &loop, &QEventLoop::quit);
        QTimer poll;
        poll.callOnTimeout([&] {
            const QList<TaskId> repairs = m_session.wall()->streamRepairs();
            if (!m_session.hasStepsLeft()
                && repairs.size() == m_session.queue().unfinishedCount()) {
                for (const TaskId repair : repairs)
                    m_session.queue().cancel(repair);
            }
            if (m_session.isAtRest() || !mayGoOn(clock.now(), 0))
                loop.quit();
        });
        poll.start(10ms);
        loop.exec();
        return result();
    }

private:
    bool mayGoOn(Time now, qint64 calls)
    {
        // Once the gate has been open, an init that cannot succeed is tried for ever.
        const GateChanged &gate = m_session.gate().status();
        const bool isEndless = gate.state == GateState::Opening && gate.maxAttempts == 0
                               && gate.attempt > limits::initTries && !m_session.hasStepsLeft();
        if (isEndless || m_session.isStuck())
            m_limit = tr("the run was stopped after %L1 attempts of init").arg(limits::initTries);
        else if (m_session.judge().attempts() > limits::attempts || calls > 8 * limits::attempts)
            m_limit = tr("the run was stopped at the limit of %L1 attempts").arg(limits::attempts);
        else if (now > limits::runTime)
            m_limit = tr("the run was stopped at the limit of %L1 ms").arg(limits::runTime.count());
        return m_limit.isEmpty() && (!m_options.keepGoing || m_options.keepGoing());
    }

    RunResult result()
    {
        RunResult result = resultOf(m_session);
        if (!m_limit.isEmpty())
            result.problems.prepend(m_limit);
        return result;
    }

    Session m_session;
    const RunOptions &m_options;
    QString m_limit;
    bool m_isStopped = false;
};

} // namespace

qint64 RunResult::tasks() const
{
    return *outcome.succeeded + *outcome.failed + *outcome.cancelled + *outcome.dropped
           + *outcome.unfinished;
}

Verdict RunResult::verdict() const
{
    return verdictOf(!problems.isEmpty(), hasExpectations);
}

RunResult resultOf(Session &session, const std::optional<WallContents> &wall)
{
    session.conclude(wall);
    const Judge &judge = session.judge();
    RunResult result{session.seed(),     judge.outcome(),          judge.attempts(), {},
                     session.warnings(), judge.hasTestedAnything()};
    for (const Check &check : judge.unmetChecks()) {
        result.problems.append(check.toString());
        if (check.task.isValid())
            result.suspects.append(check.task);
    }
    return result;
}

RunResult runScenario(const std::shared_ptr<const Scenario> &scenario, const RunOptions &options)
{
    // Settings that name a real back end, but come without its control, fail on either clock.
    if (options.session.createControl) {
        RealClock clock;
        return Run(scenario, clock, options).on(clock);
    }
    VirtualClock clock;
    return Run(scenario, clock, options).on(clock);
}

} // namespace cue
