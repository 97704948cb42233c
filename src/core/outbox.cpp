#include "outbox.h"

#include <cuewatch/taskqueue.h>

namespace cue {

namespace {
Q_LOGGING_CATEGORY(lcEvents, "cuewatch.events", QtInfoMsg)
}

Outbox::Outbox(TaskQueue *queue) : m_queue(queue), m_log(lcEvents()) {}

void Outbox::deliverFirst()
{
    Items taken;
    taken.splice_after(taken.before_begin(), m_items, m_items.before_begin());
    if (m_items.empty())
        m_last = m_items.before_begin();

    Item &item = taken.front();
    if (const auto *event = std::get_if<Event>(&item))
        send(*event);
    else if (auto *settlement = std::get_if<Settlement>(&item))
        settlement->job->settle(std::move(settlement->ending));
    else if (const auto *attempt = std::get_if<Abort>(&item))
        (*attempt)->abort();
    else if (m_queue)
        Q_EMIT m_queue->settingsChanged();
}

void Outbox::addObserver(EventObserver *observer, EventKinds kinds)
{
    auto place = std::ranges::find(m_listeners, observer, &Listener::observer);
    if (place == m_listeners.end())
        place = std::ranges::find(m_listeners, nullptr, &Listener::observer);
    (place == m_listeners.end() ? m_listeners.emplace_back() : *place) = {observer, kinds};
    m_observed = m_observed | kinds;
}

void Outbox::removeObserver(EventObserver *observer)
{
    std::ranges::replace(m_listeners, observer, Listener(), &Listener::observer);
}

void Outbox::announce() const
{
    for (const Listener &listener : m_listeners) {
        if (listener.observer)
            listener.observer->announce();
    }
}

void Outbox::send(const Event &event)
{
    if (m_queue)
        qCDebug(lcEvents) << m_queue << event;
    for (size_t i = 0; m_queue && i < m_listeners.size(); ++i) {
        if (m_listeners[i].kinds.has(event))
            m_listeners[i].observer->observe(event);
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
                          [this](const GroupChanged &e) { Q_EMIT m_queue->groupChanged(e); },
                          [this](const TaskProgressed &e) { Q_EMIT m_queue->taskProgressed(e); },
                          [](const auto &) {}},
               event);
    constexpr auto counted =
        EventKinds::of<TaskSubmitted, AttemptStarted, RetryScheduled, TaskEnded>();
    if (m_queue && counted.has(event))
        Q_EMIT m_queue->countsChanged();
}

} // namespace cue
