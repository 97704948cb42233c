#pragma once

#include <QMutex>
#include <QThread>

#include <atomic>
#include <functional>
#include <list>
#include <memory>

namespace cue {

class Scheduler;

/// Brings what work says to the scheduler from any thread. Attempts keep it alive beyond the queue.
class Inbox : public std::enable_shared_from_this<Inbox>
{
public:
    /// Messages from other threads are handed over in the event loop of \a context.
    Inbox(Scheduler *scheduler, QObject *context) : m_scheduler(scheduler), m_context(context) {}

    /// Calls \a message with the scheduler: at once on its own thread, and else later on that.
    template<typename Message>
    void send(Message &&message)
    {
        if (m_thread.load(std::memory_order_relaxed) == QThread::currentThreadId())
            message(*m_scheduler);
        else
            sendLater(std::forward<Message>(message));
    }

    /// Says whether the calling thread is the scheduler's own from now on.
    void setOwnThread(bool own);
    /// Hands over what has come from other threads. The queue may be deleted meanwhile.
    void drain();
    /// Messages go nowhere from now on.
    void close();

private:
    using Messages = std::list<std::function<void(Scheduler &)>>;

    void sendLater(Messages::value_type message);
    void postDrain();

    std::atomic<Qt::HANDLE> m_thread = nullptr;
    QMutex m_mutex;
    Scheduler *m_scheduler;
    QObject *m_context;
    Messages m_arrived;
    Messages m_inHand; ///< Only the queue's thread touches these.
};

} // namespace cue
