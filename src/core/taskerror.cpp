#include <cuewatch/taskerror.h>

namespace cue {

static QString describe(const Ending &ending)
{
    if (ending.state == TaskState::Dropped)
        return word(ending.reason);
    return ending.answer.error.isEmpty() ? word(ending.state) : ending.answer.error;
}

TaskError::TaskError(const Ending &ending)
    : m_state(ending.state), m_reason(ending.reason), m_outcome(ending.answer.outcome),
      m_message(describe(ending).toUtf8())
{
    m_cause = ending.answer.cause;
}

} // namespace cue
