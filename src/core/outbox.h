#pragma once

#include <cuewatch/events.h>
#include <cuewatch/job.h>

#include <vector>

namespace cue {

class EventObserver;

/// Everything that runs users' code after a change: signals, futures, abort handlers and the
/// destructors of work. Keeping it until the change is complete lets that code call anything.
class Outbox
{
public:
    explicit Outbox(TaskQueue *queue) : m_queue(queue) {}

    bool isEmpty() const { return m_next == m_items.size(); }

    template<typename Change>
    void signal(Change &&change)
    {
        m_items.emplace_back(std::in_place_type<Event>, std::forward<Change>(change));
    }
    void settle(std::shared_ptr<Job> &&job, Ending &&ending)
    {
        m_items.emplace_back(std::in_place_type<Settlement>, std::move(job), std::move(ending));
    }
    void abort(std::shared_ptr<detail::AttemptState> &&attempt)
    {
        m_items.emplace_back(std::move(attempt));
    }

    /// Delivers in order until nothing is left. It may be entered again from a nested event loop.
    void deliver();
    void addObserver(EventObserver *observer);
    /// Leaves a gap, because it may be called while an event is going round.
    void removeObserver(EventObserver *observer);
    /// Signals are only emitted once something has been connected to them.
    void startSignalling() { m_isSignalling.store(true, std::memory_order_relaxed); }
    /// No more signals are sent.
    void mute() { m_queue = nullptr; }

private:
    struct Settlement
    {
        Settlement(std::shared_ptr<Job> &&job, Ending &&ending)
            : job(std::move(job)), ending(std::move(ending))
        {}

        std::shared_ptr<Job> job;
        Ending ending;
    };
    using Item = std::variant<Event, Settlement, std::shared_ptr<detail::AttemptState>>;

    template<typename Content>
    Content take(Content &content);
    void send(const Event &event);

    TaskQueue *m_queue;
    std::vector<EventObserver *> m_observers;
    std::atomic<bool> m_isSignalling = false;
    std::vector<Item> m_items;
    size_t m_next = 0;
};

} // namespace cue
