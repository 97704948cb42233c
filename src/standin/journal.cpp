#include "journal.h"

#include <numeric>
#include <utility>

namespace cue::standin {

void Journal::postMistake(TaskId task, int attempt, Mistake mistake, const QString &what)
{
    ++m_mistakes[mistake];
    m_hasNewMistake = true;
    post(TaskNoted{now(), task, attempt, TaskNoted::Kind::Warning, title(mistake),
                   tr("%1 Cure: %2").arg(what, cure(mistake))});
}

void Journal::flush()
{
    while (!m_outbox.empty()) {
        const Event event = std::move(m_outbox.front());
        m_outbox.pop_front();
        Q_EMIT happened(event);
    }
    if (std::exchange(m_hasNewMistake, false))
        Q_EMIT mistakeCountChanged(mistakeCount());
}

int Journal::mistakeCount() const
{
    return std::accumulate(m_mistakes.begin(), m_mistakes.end(), 0);
}

} // namespace cue::standin
