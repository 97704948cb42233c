#include "inbox.h"

#include "scheduler.h"

#include <QThread>

namespace cue {

class Inbox::QueuedAttempt final : public detail::AttemptState
{
public:
    QueuedAttempt(std::shared_ptr<Inbox> inbox, TaskId task, int number)
        : AttemptState(number), m_inbox(std::move(inbox)), m_task(task)
    {}

private:
    void deliver(const Self & /*self*/, Answer &&answer) override
    {
        m_inbox->receive(m_task, number(), std::move(answer));
    }

    std::shared_ptr<Inbox> m_inbox;
    TaskId m_task;
};

std::shared_ptr<detail::AttemptState> Inbox::newAttempt(const std::shared_ptr<Inbox> &inbox,
                                                        TaskId task, int number)
{
    return detail::makeRecycled<QueuedAttempt>(inbox, task, number);
}

void Inbox::setOwnThread(bool own)
{
    m_thread.store(own ? QThread::currentThreadId() : nullptr, std::memory_order_relaxed);
}

void Inbox::receive(TaskId task, int attempt, Answer &&answer)
{
    if (m_thread.load(std::memory_order_relaxed) == QThread::currentThreadId())
        return m_scheduler->answer(task, attempt, std::move(answer));

    const QMutexLocker lock(&m_mutex);
    if (!m_scheduler)
        return;
    m_letters.push_back({task, attempt, std::move(answer)});
    if (m_letters.size() == 1)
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
    m_opened.splice(m_opened.end(), m_letters);
    lock.unlock();
    // A handler may run an event loop of its own, in which the rest must still arrive.
    if (m_scheduler && m_opened.size() > 1)
        postDrain();
    while (m_scheduler && !m_opened.empty()) {
        Letter letter = std::move(m_opened.front());
        m_opened.pop_front();
        m_scheduler->answer(letter.task, letter.attempt, std::move(letter.answer));
    }
}

void Inbox::close()
{
    setOwnThread(false);
    const QMutexLocker lock(&m_mutex);
    m_scheduler = nullptr;
}

} // namespace cue
