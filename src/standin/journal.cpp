#include "journal.h"

#include "bounds.h"

#include <numeric>
#include <utility>

namespace cue::standin {

void Journal::postDetail(CallId call, const QString &title, const QString &text)
{
    if (call.task.isValid())
        post(TaskNoted{now(), call.task, call.attempt, TaskNoted::Kind::Detail, title, text});
}

void Journal::postMistake(CallId call, Mistake mistake, const QString &what)
{
    ++m_mistakes[mistake];
    m_hasNewMistake = true;
    const QString text = tr("%1 Cure: %2").arg(what, cure(mistake));
    post(TaskNoted{now(), call.task, call.attempt, TaskNoted::Kind::Warning, title(mistake), text});
    if (m_latestMistakes.size() == bounds::listedMistakes)
        m_latestMistakes.removeFirst();
    m_latestMistakes.append({mistakeCount(), word(mistake), title(mistake), text});
}

void Journal::flush()
{
    if (m_isDeferred)
        return;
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
