#include "answerhold.h"

namespace cue {

class AnswerHold::Wrapper final : public detail::AttemptState
{
public:
    Wrapper(Attempt attempt, std::shared_ptr<AnswerHold> hold)
        : AttemptState(attempt.number()), m_attempt(std::move(attempt)), m_hold(std::move(hold))
    {}

    bool isAborted() const override { return m_attempt.isAborted(); }
    void onAbort(const Self & /*self*/, std::function<void()> handler) override
    {
        // Work that has answered may have freed what its handler uses.
        m_attempt.onAbort([hold = m_hold, handler = std::move(handler)] {
            if (!hold->m_isAnswered)
                handler();
        });
    }
    void leaveUnanswered() override { m_attempt.leaveUnanswered(); }
    SlotHold holdSlot(const Self & /*self*/) override { return m_attempt.holdSlot(); }
    void watch(const QFuture<void> &future) override { m_attempt.watch(future); }
    bool holdsAnswers() const override { return m_hold->m_stage != Stage::Released; }
    void afterHold(const Delivery &delivery) override { m_hold->defer(delivery); }

private:
    void deliver(const Self & /*self*/, Answer &&answer) override
    {
        m_hold->m_isAnswered = true;
        m_hold->defer([attempt = m_attempt, answer = std::move(answer)]() mutable {
            attempt.answer(std::move(answer));
        });
    }

    Attempt m_attempt;
    std::shared_ptr<AnswerHold> m_hold;
};

Attempt AnswerHold::wrap(const Attempt &attempt)
{
    return Attempt(std::make_shared<Wrapper>(attempt, shared_from_this()));
}

void AnswerHold::defer(const Delivery &delivery)
{
    std::unique_lock lock(m_mutex);
    const Stage stage = m_stage;
    if (stage == Stage::Holding)
        m_deliveries.push_back(delivery);
    lock.unlock();
    if (stage == Stage::Released)
        delivery();
}

std::vector<AnswerHold::Delivery> AnswerHold::end(Stage stage)
{
    const std::lock_guard lock(m_mutex);
    m_stage = stage;
    return std::exchange(m_deliveries, {});
}

void AnswerHold::release()
{
    for (const Delivery &delivery : end(Stage::Released))
        delivery();
}

void AnswerHold::discard()
{
    end(Stage::Discarded);
}

} // namespace cue
