#pragma once

#include <cuewatch/step.h>

#include <map>

namespace cue {

/// Finds the `fault` step that names a call. These steps apply whenever their call is made.
class FaultSteps
{
public:
    explicit FaultSteps(const std::vector<Step> &script);

    /// Names \a call as such a step does. Give it each call once, because it counts those of init.
    steps::Fault nameOf(const Call &call, int attempt);
    /// The index of the step for the call that has \a name; or -1.
    int find(const steps::Fault &name) const;

private:
    std::map<std::tuple<qint64, int, int>, int> m_steps; ///< By task, attempt and window.
    int m_initCalls = 0;
};

} // namespace cue
