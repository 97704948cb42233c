#include "inbox.h"

namespace cue {

void Inbox::setOwnThread(bool own)
{
    m_thread.store(own ? QThread::currentThreadId() : nullptr, std::memory_order_relaxed);
}

void Inbox::sendLater(Messages::value_type message)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_scheduler)
        return;
    m_arrived.push_back(std::move(message));
    if (m_arrived.size() == 1)
        postDrain();
}

void Inbox::postDrain()
{
    QMetaObject::invokeMethod(
        m_context, [self = shared_from_this()] { self->drain(); }, Qt::QueuedConnection);
}

void Inbox::drain()
{
    QMutexLocker lock(&m_mutex);
    m_inHand.splice(m_inHand.end(), m_arrived);
    lock.unlock();
    // A handler may run an event loop of its own, in which the rest must still arrive.
    if (m_scheduler && m_inHand.size() > 1)
        postDrain();
    while (m_scheduler && !m_inHand.empty()) {
        const auto message = std::move(m_inHand.front());
        m_inHand.pop_front();
        message(*m_scheduler);
    }
}

void Inbox::close()
{
    setOwnThread(false);
    // An answer may own a result that has to be cleaned up, so none is kept.
    Messages unread;
    const QMutexLocker lock(&m_mutex);
    m_scheduler = nullptr;
    unread.splice(unread.end(), m_inHand);
    unread.splice(unread.end(), m_arrived);
}

} // namespace cue
