#pragma once

#include <cuewatch/attempt.h>

#include <list>

namespace cue {

class Scheduler;

/// Brings answers to the scheduler from any thread. Attempts keep it alive beyond the queue.
class Inbox : public std::enable_shared_from_this<Inbox>
{
public:
    /// Answers from other threads are handed over in the event loop of \a context.
    Inbox(Scheduler *scheduler, QObject *context) : m_scheduler(scheduler), m_context(context) {}

    static std::shared_ptr<detail::AttemptState> newAttempt(const std::shared_ptr<Inbox> &inbox,
                                                            TaskId task, int number);

    /// Answers on the calling thread are handed over at once from now on, or no longer.
    void setOwnThread(bool own);
    /// Hands over what has come from other threads. The queue may be deleted meanwhile.
    void drain();
    /// Answers go nowhere from now on.
    void close();

private:
    class QueuedAttempt;
    struct Letter
    {
        TaskId task;
        int attempt;
        Answer answer;
    };

    void receive(TaskId task, int attempt, Answer &&answer);
    void postDrain();

    std::atomic<Qt::HANDLE> m_thread = nullptr;
    QMutex m_mutex;
    Scheduler *m_scheduler;
    QObject *m_context;
    std::list<Letter> m_letters;
    std::list<Letter> m_opened; ///< Only the queue's thread touches these.
};

} // namespace cue
