#pragma once

#include "inbox.h"

#include <cuewatch/attempt.h>

namespace cue {

/// An attempt of a queue's task. It tells the scheduler what the work does with its handles.
class QueuedAttempt final : public detail::AttemptState
{
public:
    QueuedAttempt(std::shared_ptr<Inbox> inbox, qint64 task, int number)
        : AttemptState(number), m_inbox(std::move(inbox)), m_task(task)
    {}

    /// A handle whose last copy tells the scheduler if it is destroyed without an answer.
    static Attempt watchedHandle(const std::shared_ptr<QueuedAttempt> &self);
    /// Whether the work has a SlotHold.
    bool isHeld() const { return m_holds > 0; }

private:
    void deliver(const Self &self, Answer &&answer) override;
    void leaveUnanswered() override { m_isLeftUnanswered = true; }
    SlotHold holdSlot(const Self &self) override;
    void watch(const QFuture<void> &future) override;

    std::shared_ptr<Inbox> m_inbox;
    qint64 m_task;
    std::atomic<int> m_holds = 0;
    std::atomic<bool> m_isLeftUnanswered = false;
};

} // namespace cue
