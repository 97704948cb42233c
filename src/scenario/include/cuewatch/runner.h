#pragma once

#include <cuewatch/session.h>

namespace cue {

struct RunOptions
{
    SessionOptions session;
    /// Called before the run starts, to connect to its events.
    std::function<void(TaskQueue &)> watch;
    /// Asked now and then. Returning false ends the run as it stands.
    std::function<bool()> keepGoing;
};

struct RunResult
{
    qint64 seed = 0;
    RunExpectation outcome; ///< Every key is set, except the end of a run in which no task ended.
    qint64 attempts = 0;
    QStringList problems; ///< The unmet expectations, and a limit if the run reached one.

    bool passed() const { return problems.isEmpty(); }
    qint64 tasks() const;
};

/// Runs a scenario until no task can change any more and no answer is on its way: on virtual time,
/// or with real streams on real time, in an event loop of its own.
RunResult runScenario(const std::shared_ptr<const Scenario> &scenario,
                      const RunOptions &options = {});

/// Concludes \a session, and sums it up.
RunResult resultOf(Session &session);

} // namespace cue
