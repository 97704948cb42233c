#pragma once

#include <cuewatch/session.h>

namespace cue {

struct RecordingHeader;
struct ReportFacts;

/// How to run a scenario.
struct RunOptions
{
    SessionOptions session;
    /// Called before the run starts, to connect to its events.
    std::function<void(TaskQueue &)> watch;
    /// Asked now and then. Returning false ends the run as it stands.
    std::function<bool()> keepGoing;
    /// On virtual time: called whenever all that is due at one instant has happened. It may perform
    /// steps.
    std::function<void(Session &)> onSettled;
};

/// What a run came to.
struct RunResult
{
    qint64 seed = 0;
    RunExpectation outcome; ///< Every key is set, except the end of a run in which no task ended.
    qint64 attempts = 0;
    QStringList problems;         ///< The unmet expectations, and a limit if the run reached one.
    QStringList warnings;         ///< See Session::warnings(). They fail no run.
    bool hasExpectations = false; ///< See Judge::hasTestedAnything().
    QList<TaskId> suspects{};     ///< The tasks that did not meet an expectation.

    /// Failed exactly if there are problems.
    Verdict verdict() const;
    /// How many tasks were submitted, repairs included.
    qint64 tasks() const;
};

/// Runs a scenario until no task can change any more and no answer is on its way: on virtual time,
/// or with a real control on real time, in an event loop of its own. That needs a QCoreApplication.
RunResult runScenario(const std::shared_ptr<const Scenario> &scenario,
                      const RunOptions &options = {});

/// Concludes \a session, and sums it up. For \a wall, see Judge::conclude().
RunResult resultOf(Session &session, const std::optional<WallContents> &wall = {});
/// Sums up what \a judge has found so far. The result has no seed and no warnings.
RunResult resultOf(const Judge &judge);

/// What markdownReport() needs to know of \a result. To use it, link Cuewatch::History
/// and include <cuewatch/report.h>.
ReportFacts reportFactsOf(const RunResult &result, const RecordingHeader &header);

} // namespace cue
