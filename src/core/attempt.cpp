#include <cuewatch/attempt.h>
#include <cuewatch/taskerror.h>

namespace cue {

namespace detail {

void AttemptState::answer(const Self &self, Answer &&answer)
{
    const quint8 before = m_flags.fetch_or(Answered);
    if (before & Answered)
        return;
    // A handler often holds the attempt, and would keep both alive for ever.
    const auto released = (before & HasHandlers) ? takeHandlers() : Handlers();
    deliver(self, std::move(answer));
}

void AttemptState::abort()
{
    const quint8 before = m_flags.fetch_or(Aborted);
    if ((before & (Answered | Aborted)) || !(before & HasHandlers))
        return;
    for (const auto &handler : takeHandlers())
        handler();
}

void AttemptState::onAbort(const Self & /*self*/, std::function<void()> handler)
{
    QMutexLocker lock(&m_mutex);
    const quint8 before = m_flags.fetch_or(HasHandlers);
    if (before & Aborted) {
        lock.unlock();
        handler();
    } else if (!(before & Answered)) {
        m_handlers.push_back(std::move(handler));
    }
}

AttemptState::Handlers AttemptState::takeHandlers()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_handlers, {});
}

} // namespace detail

void AbortToken::onAbort(std::function<void()> handler) const
{
    if (m_state)
        m_state->onAbort(m_state, std::move(handler));
}

void Attempt::leaveUnanswered() const
{
    if (m_state)
        m_state->leaveUnanswered();
}

SlotHold Attempt::holdSlot() const
{
    return m_state ? m_state->holdSlot(m_state) : SlotHold();
}

void Attempt::watch(const QFuture<void> &future) const
{
    if (m_state)
        m_state->watch(future);
}

void Attempt::fail(const std::exception_ptr &cause) const
{
    try {
        if (cause)
            std::rethrow_exception(cause);
        fail();
    } catch (const QUnhandledException &wrapper) {
        fail(wrapper.exception());
    } catch (const Refusal &refusal) {
        answer({Outcome::Refused, QString::fromUtf8(refusal.what()), cause});
    } catch (const RetryLater &error) {
        answer({Outcome::Error, QString::fromUtf8(error.what()), cause, {}, error.wait()});
    } catch (const std::exception &exception) {
        answer({Outcome::Error, QString::fromUtf8(exception.what()), cause});
    } catch (...) {
        answer({Outcome::Error,
                QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the work threw an exception")),
                cause});
    }
}

namespace {

class ForwardedAttempt final : public detail::AttemptState
{
public:
    ForwardedAttempt(int number, std::function<void(const Answer &)> receiver)
        : AttemptState(number), m_receiver(std::move(receiver))
    {}

private:
    void deliver(const Self & /*self*/, Answer &&answer) override
    {
        std::exchange(m_receiver, nullptr)(answer);
    }

    std::function<void(const Answer &)> m_receiver;
};

} // namespace

AttemptSource::AttemptSource(int number, std::function<void(const Answer &)> receiver)
    : m_state(std::make_shared<ForwardedAttempt>(number, std::move(receiver)))
{}

} // namespace cue
