#pragma once

#include <cuewatch/scenario.h>

#include <set>

namespace cue {

/// What a run's events say of its end, beyond what its judge knows.
struct FinalState
{
    void observe(const Event &event);

    WallContents wanted;
    std::set<qint64> unfinishedRepairs;
    std::array<qint64, 7> repairs{}; ///< Those that have ended, by TaskState.
};

/// Says how a scenario must end, whatever faults are added to it.
class FinalExpectation
{
public:
    explicit FinalExpectation(const Scenario &scenario);

    /// The scenario with only the expectations that are the same for every run.
    const std::shared_ptr<const Scenario> &scenario() const { return m_scenario; }
    /// Takes note of the run to which no fault was added, and whose wall has ended as \a shown.
    void setBaseline(const FinalState &state, const WallContents &shown);
    /// All that is expected of a run that has ended in \a state, with the wall \a shown.
    RunExpectation of(const FinalState &state, const WallContents &shown) const;
    /// Whether \a outcome meets the part of \a expected that scenario() lacks.
    static bool isMet(const RunExpectation &expected, const RunExpectation &outcome);

private:
    std::shared_ptr<const Scenario> m_scenario;
    RunExpectation m_original;
    bool m_expectsTrouble = false;
    FinalState m_baseline;
    std::set<int> m_excusedWindows;
};

} // namespace cue
