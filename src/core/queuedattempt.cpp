#include "queuedattempt.h"

#include "scheduler.h"

namespace cue {

Attempt QueuedAttempt::watchedHandle(const std::shared_ptr<QueuedAttempt> &self)
{
    const auto onLastHandle = [self](AttemptState * /*state*/) {
        if (self->isAnswered() || self->m_isLeftUnanswered)
            return;
        self->m_inbox->send([self](Scheduler &scheduler) {
            scheduler.attemptDropped(self->m_task, self->number());
        });
    };
    return Attempt(Self(self.get(), onLastHandle, PoolAllocator<QueuedAttempt>()));
}

void QueuedAttempt::deliver(const Self & /*self*/, Answer &&answer)
{
    m_inbox->send([task = m_task, number = number(),
                   answer = std::move(answer)](Scheduler &scheduler) mutable {
        scheduler.answer(task, number, std::move(answer));
    });
}

SlotHold QueuedAttempt::holdSlot(const Self &self)
{
    ++m_holds;
    return {this, [self](QueuedAttempt *attempt) {
                if (--attempt->m_holds > 0)
                    return;
                attempt->m_inbox->send([self, attempt](Scheduler &scheduler) {
                    if (!attempt->isHeld())
                        scheduler.releaseSlot(attempt->m_task, attempt->number());
                });
            }};
}

void QueuedAttempt::watch(const QFuture<void> &future)
{
    m_inbox->send([task = m_task, number = number(), future](Scheduler &scheduler) {
        scheduler.watch(task, number, future);
    });
}

} // namespace cue
