#include "faultsteps.h"

namespace cue {

FaultSteps::FaultSteps(const std::vector<Step> &script)
{
    for (int index = 0; index < std::ssize(script); ++index) {
        if (const auto *fault = script[size_t(index)].as<steps::Fault>())
            m_steps.try_emplace({fault->taskId, fault->attempt, fault->window}, index);
    }
}

steps::Fault FaultSteps::nameOf(const Call &call, int attempt)
{
    // No step can name a call that is neither init nor of a task.
    if (!call.task.isValid())
        attempt = call.kind == Call::Kind::Init ? ++m_initCalls : 0;
    return {.taskId = call.task.number(),
            .attempt = attempt,
            .window = call.kind == Call::Kind::Close ? call.placements.first().window : 0};
}

int FaultSteps::find(const steps::Fault &name) const
{
    auto found = m_steps.find({name.taskId, name.attempt, name.window});
    if (found == m_steps.end())
        found = m_steps.find({name.taskId, name.attempt, 0});
    return found == m_steps.end() ? -1 : found->second;
}

} // namespace cue
