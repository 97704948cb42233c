#include "outbox.h"

#include <cuewatch/taskqueue.h>

namespace cue {

// Handlers add items, which may move the rest, so each is taken out before it is delivered.
template<typename Content>
Content Outbox::take(Content &content)
{
    constexpr size_t itemsKept = 1024;
    Content taken = std::move(content);
    if (++m_next == m_items.size()) {
        m_next = 0;
        m_items.clear();
        if (m_items.capacity() > itemsKept)
            m_items.shrink_to_fit();
    } else if (m_next > itemsKept && m_next > m_items.size() - itemsKept / 2) {
        m_items.erase(m_items.begin(), m_items.begin() + qsizetype(std::exchange(m_next, 0)));
    }
    return taken;
}

void Outbox::deliver()
{
    while (!isEmpty()) {
        std::visit(Overloaded{[this](Event &event) { send(take(event)); },
                              [this](Settlement &pending) {
                                  Settlement settlement = take(pending);
                                  settlement.job->settle(std::move(settlement.ending));
                              },
                              [this](std::shared_ptr<detail::AttemptState> &attempt) {
                                  take(attempt)->abort();
                              }},
                   m_items[m_next]);
    }
}

void Outbox::addObserver(EventObserver *observer)
{
    if (const auto gap = std::ranges::find(m_observers, nullptr); gap != m_observers.end())
        *gap = observer;
    else
        m_observers.push_back(observer);
}

void Outbox::removeObserver(EventObserver *observer)
{
    std::ranges::replace(m_observers, observer, nullptr);
}

void Outbox::send(const Event &event)
{
    for (size_t i = 0; m_queue && i < m_observers.size(); ++i) {
        if (m_observers[i])
            m_observers[i]->observe(event);
    }
    if (!m_isSignalling.load(std::memory_order_relaxed))
        return;
    if (m_queue)
        Q_EMIT m_queue->happened(event);
    if (!m_queue)
        return;
    std::visit(Overloaded{[this](const TaskSubmitted &e) { Q_EMIT m_queue->taskSubmitted(e); },
                          [this](const AttemptStarted &e) { Q_EMIT m_queue->attemptStarted(e); },
                          [this](const AttemptEnded &e) { Q_EMIT m_queue->attemptEnded(e); },
                          [this](const RetryScheduled &e) { Q_EMIT m_queue->retryScheduled(e); },
                          [this](const LateAnswer &e) { Q_EMIT m_queue->lateAnswer(e); },
                          [this](const TaskEnded &e) { Q_EMIT m_queue->taskEnded(e); },
                          [this](const QueueChanged &e) { Q_EMIT m_queue->queueChanged(e); },
                          [](const auto &) {}},
               event);
}

} // namespace cue
