#pragma once

#include <cuewatch/judge.h>

namespace cue {

/// Applies \a step, which came before the first task, to \a settings. Returns false if the settings
/// cannot express it, so that it must remain a step.
bool foldInto(Settings &settings, const Step &step);

/// A run at the moment when it is saved.
struct SavedRun
{
    /// A scenario that gives the same run again, and expects what has happened, except for real
    /// failures.
    Scenario toScenario() const;

    const Scenario &original;
    qint64 seed = 1;
    Settings settings;           ///< At the start.
    std::vector<Step> performed; ///< The steps after those of the script.
    bool endsWithStop = false;   ///< The last of them is a stop that marks the present time.
    /// How long nothing had happened before a step of the set-up, by the step's index in the run.
    std::map<int, Milliseconds> idleBefore;
    Judge judge; ///< Concluded.
    bool isOnRealTime = false;
};

} // namespace cue
