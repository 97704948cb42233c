#include <cuewatch/realclock.h>
#include <cuewatch/report.h>
#include <cuewatch/runner.h>
#include <cuewatch/virtualclock.h>

#include <QEventLoop>
#include <QTimer>

using namespace std::chrono_literals;

namespace cue {

namespace {

/// Drives one session to its end, or to a limit.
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
        if (!QCoreApplication::instance()) {
            m_stopReason = QStringLiteral("a run on a real control needs a QCoreApplication");
            return result();
        }
        QEventLoop loop;
        QObject::connect(&m_session, &Session::stopRequested, &loop, &QEventLoop::quit);
        QTimer poll;
        poll.callOnTimeout([&] {
            // A broken stream is repaired for ever, so the run ends when only such repairs are
            // left.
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
            m_stopReason =
                tr("the run was stopped after %L1 attempts of init").arg(limits::initTries);
        else if (m_session.judge().attempts() > limits::attempts || calls > 8 * limits::attempts)
            m_stopReason =
                tr("the run was stopped at the limit of %L1 attempts").arg(limits::attempts);
        else if (now > limits::runTime)
            m_stopReason =
                tr("the run was stopped at the limit of %L1 ms").arg(limits::runTime.count());
        return m_stopReason.isEmpty() && (!m_options.keepGoing || m_options.keepGoing());
    }

    RunResult result()
    {
        RunResult result = resultOf(m_session);
        if (!m_stopReason.isEmpty())
            result.problems.prepend(m_stopReason);
        return result;
    }

    Session m_session;
    const RunOptions &m_options;
    QString m_stopReason;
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
    RunResult result = resultOf(session.judge());
    result.seed = session.seed();
    result.warnings = session.warnings();
    return result;
}

RunResult resultOf(const Judge &judge)
{
    RunResult result{.outcome = judge.outcome(),
                     .attempts = judge.attempts(),
                     .hasExpectations = judge.hasTestedAnything()};
    for (const Check &check : judge.unmetChecks()) {
        result.problems.append(check.toString());
        if (check.task.isValid())
            result.suspects.append(check.task);
    }
    return result;
}

ReportFacts reportFactsOf(const RunResult &result, const RecordingHeader &header)
{
    using Shown = ReportFacts::Verdict;
    const Shown verdict = result.verdict() == Verdict::Passed   ? Shown::Passed
                          : result.verdict() == Verdict::Failed ? Shown::Failed
                                                                : Shown::NothingExpected;
    return {header, verdict, result.problems, result.suspects, result.warnings};
}

RunResult runScenario(const std::shared_ptr<const Scenario> &scenario, const RunOptions &options)
{
    // The factory alone decides the clock. If the settings need a real control and there is no
    // factory, the session fails the run.
    if (options.session.createControl) {
        RealClock clock;
        return Run(scenario, clock, options).on(clock);
    }
    VirtualClock clock;
    return Run(scenario, clock, options).on(clock);
}

} // namespace cue
