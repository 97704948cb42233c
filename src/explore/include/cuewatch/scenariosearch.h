#pragma once

#include <cuewatch/scenario.h>
#include <cuewatch/search.h>

#include <functional>

namespace cue {

/// How many faults the programs add at first. By default init has three attempts, so three faults
/// break nearly every scenario.
constexpr int usualScenarioFaults = 2;

/// What a search through a scenario came to. Its own members are set if a run has failed.
struct ScenarioExploration : SearchResult
{
    /// The scenario with the faults as steps, and with what was checked as its expectations.
    std::shared_ptr<const Scenario> failing;
    QStringList problems; ///< What runScenario() says of that scenario.
    QStringList story;    ///< A line for each fault, and for each late answer.
    Time firstFaultAt{};
    TaskId firstFaultTask; ///< Invalid if that fault is a drop, or one of init.
};

/// Adds faults to those that \a scenario has, in every order, and checks each run: every task ends,
/// each window shows what it was last asked to, and the scenario's expectations of the final state
/// hold. Its expectations of times, attempts and repairs are not checked. A scenario is an error if
/// it has no tasks, a `stop` step, real streams, or calls that are answered by hand.
///
/// The runs are shared among \a jobs threads, or one for each core. Only the time limit can make
/// the result depend on their number. \a progress is called on this thread with the share that is
/// done, and cancels the search by returning false.
ScenarioExploration exploreScenario(const Scenario &scenario, const SearchOptions &options = {},
                                    int jobs = 0, const std::function<bool(double)> &progress = {});

} // namespace cue
