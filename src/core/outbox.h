#pragma once

#include "poolallocator.h"

#include <cuewatch/eventkinds.h>
#include <cuewatch/job.h>

#include <QLoggingCategory>

#include <forward_list>
#include <vector>

namespace cue {

class EventObserver;

/// Everything that runs users' code after a change: signals, futures, abort handlers and the
/// destructors of work. Keeping it until the change is complete lets that code call anything.
class Outbox
{
public:
    explicit Outbox(TaskQueue *queue);
    Q_DISABLE_COPY_MOVE(Outbox)

    bool isEmpty() const { return m_items.empty(); }

    template<typename Change>
    void signal(Change &&change)
    {
        append<Event>(std::forward<Change>(change));
    }
    void signalSettings()
    {
        if (m_isSignalling.load(std::memory_order_relaxed))
            append<SettingsChange>();
    }
    void settle(std::shared_ptr<Job> &&job, Ending &&ending)
    {
        append<Settlement>(std::move(job), std::move(ending));
    }
    void abort(std::shared_ptr<detail::AttemptState> &&attempt)
    {
        append<Abort>(std::move(attempt));
    }

    /// Delivers in order until nothing is left. It may be entered again from a nested event loop.
    void deliver()
    {
        while (!isEmpty())
            deliverFirst();
    }
    void addObserver(EventObserver *observer, EventKinds kinds);
    /// Leaves a gap, because it may be called while an event is going round.
    void removeObserver(EventObserver *observer);
    /// Calls EventObserver::announce(). Call it inside a change.
    void announce() const;
    /// Signals are only emitted once something has been connected to them.
    void startSignalling() { m_isSignalling.store(true, std::memory_order_relaxed); }
    /// No more signals are sent.
    void mute() { m_queue = nullptr; }
    EventKinds wanted() const
    {
        if (!m_queue)
            return {};
        const bool wantsAll =
            m_isSignalling.load(std::memory_order_relaxed) || m_log.isDebugEnabled();
        return wantsAll ? EventKinds::all() : m_observed;
    }

private:
    struct Settlement
    {
        Settlement(std::shared_ptr<Job> &&job, Ending &&ending)
            : job(std::move(job)), ending(std::move(ending))
        {}

        std::shared_ptr<Job> job;
        Ending ending;
    };
    using Abort = std::shared_ptr<detail::AttemptState>;
    struct SettingsChange
    {
    };
    using Item = std::variant<Event, Settlement, Abort, SettingsChange>;
    /// Handlers add items while one is being delivered, which must then stay where it is.
    using Items = std::forward_list<Item, PoolAllocator<Item>>;
    struct Listener
    {
        EventObserver *observer = nullptr;
        EventKinds kinds;
    };

    template<typename Content, typename... Arguments>
    void append(Arguments &&...arguments)
    {
        m_last = m_items.emplace_after(m_last, std::in_place_type<Content>,
                                       std::forward<Arguments>(arguments)...);
    }
    void deliverFirst();
    void send(const Event &event);

    TaskQueue *m_queue;
    const QLoggingCategory &m_log;
    std::vector<Listener> m_listeners;
    EventKinds m_observed; ///< By any listener so far.
    std::atomic<bool> m_isSignalling = false;
    Items m_items;
    Items::iterator m_last = m_items.before_begin();
};

} // namespace cue
