#include <cuewatch/simulatedcontrol.h>

#include <QPointer>

namespace cue {

SimulatedControl::SimulatedControl(Clock &clock, VideoControl *inner, QObject *parent)
    : VideoControl(parent), m_clock(clock), m_inner(inner)
{
    if (inner) {
        connect(inner, &VideoControl::connectionLost, this, &SimulatedControl::onConnectionLost);
        connect(inner, &VideoControl::streamBroken, this, &VideoControl::streamBroken);
    }
}

SimulatedControl::~SimulatedControl()
{
    cancelPending();
}

void SimulatedControl::failNext(int count, const QString &camera)
{
    if (count > 0)
        m_forcedFailures.insert(camera, count);
    else
        m_forcedFailures.remove(camera);
}

void SimulatedControl::call(const Call &call, const Attempt &attempt)
{
    if (m_byHand)
        return hold(call, attempt);

    const quint64 caller = call.task.isValid() ? quint64(call.task.number()) : ~m_initCalls++;
    const int window = call.placements.isEmpty() ? 0 : call.placements.first().window;
    Random random(m_seed, {caller, quint64(attempt.number()), quint64(window)});
    const Behaviour behaviour = m_script ? m_script(call) : Behaviour();
    Reply reply = behaviour.draw(attempt.number(), random);
    if (takeForcedFailure(call))
        reply = Reply::Fail;
    const Time latency = behaviour.latency.draw(attempt.number(), random);
    const auto other =
        m_override ? m_override(call, attempt.number(), reply, latency) : std::nullopt;
    if (other == Reply::Hang)
        hold(call, attempt);
    else if (other.value_or(reply) == Reply::Hang)
        attempt.leaveUnanswered();
    else
        schedule({call, attempt, other.value_or(reply), behaviour.retryAfter}, latency);
}

bool SimulatedControl::takeForcedFailure(const Call &call)
{
    if (m_forcedFailures.isEmpty() || call.kind == Call::Kind::Init)
        return false;
    const auto take = [this](const QString &camera) {
        const int left = failuresLeft(camera);
        failNext(left - 1, camera);
        return left > 0;
    };
    return std::ranges::any_of(call.placements, take, &Placement::camera) || take({});
}

void SimulatedControl::hold(const Call &call, const Attempt &attempt)
{
    // Each init counts its tries from 1, and an answer to an earlier init would change nothing.
    if (!call.task.isValid() && attempt.number() == 1) {
        while (!m_held.empty() && std::get<qint64>(*m_heldByAttempt.begin()) == 0)
            forgetHeld(std::get<quint64>(*m_heldByAttempt.begin()));
    }
    m_held.emplace(++m_serial, HeldCall{call, attempt, m_clock.now()});
    m_heldByAttempt.emplace(call.task.number(), attempt.number(), m_serial);
    // A wall that nobody answers retries for ever, so the oldest abandoned calls make room.
    if (m_held.size() > maxHeldCalls && m_held.begin()->second.attempt.isAborted())
        forgetHeld(m_held.begin()->first);
    attempt.onAbort([self = QPointer(this)] {
        if (self)
            Q_EMIT self->heldCallsChanged();
    });
    Q_EMIT heldCallsChanged();
}

void SimulatedControl::forgetHeld(quint64 serial)
{
    const HeldCall &held = m_held.at(serial);
    m_heldByAttempt.erase({held.call.task.number(), held.attempt.number(), serial});
    m_held.erase(serial);
    Q_ASSERT(m_held.size() == m_heldByAttempt.size());
}

std::vector<quint64> SimulatedControl::heldCallsOf(TaskId task, int attempt) const
{
    std::vector<quint64> serials;
    std::transform(m_heldByAttempt.lower_bound({task.number(), attempt, 0}),
                   m_heldByAttempt.lower_bound({task.number(), attempt + 1, 0}),
                   std::back_inserter(serials),
                   [](const HeldEntry &entry) { return std::get<quint64>(entry); });
    return serials;
}

bool SimulatedControl::answer(quint64 serial, Reply reply)
{
    const auto found = m_held.find(serial);
    if (found == m_held.end())
        return false;
    found->second.hanging = true;
    const HeldCall held = found->second;
    if (reply != Reply::Hang)
        forgetHeld(serial);
    Q_EMIT heldCallsChanged();
    deliver(held.call, held.attempt, reply);
    return true;
}

void SimulatedControl::schedule(Pending pending, Time latency)
{
    if (m_freePending.empty()) {
        m_freePending.push_back(quint32(m_pending.size()));
        m_pending.emplace_back();
    }
    const quint32 slot = m_freePending.back();
    m_freePending.pop_back();
    pending.ticket = m_clock.callAt(m_clock.now() + latency, Phase::Answer, [this, slot] {
        const Pending due = std::move(m_pending[slot]);
        m_freePending.push_back(slot);
        deliver(due.call, due.attempt, due.reply, due.retryAfter);
    });
    m_pending[slot] = std::move(pending);
}

void SimulatedControl::deliver(const Call &call, const Attempt &attempt, Reply reply,
                               std::chrono::milliseconds retryAfter)
{
    switch (reply) {
    case Reply::Hang:
        return;
    case Reply::Fail:
        return attempt.fail(m_failure, retryAfter);
    case Reply::Refuse:
        return attempt.refuse(m_refusal);
    case Reply::Ok:
        break;
    }
    if (m_inner)
        forward(call, attempt);
    else
        attempt.succeed();
}

void SimulatedControl::forward(const Call &call, const Attempt &attempt)
{
    const quint64 serial = ++m_serial;
    m_forwarded.emplace(serial, Forwarded{call, attempt.number()});
    const auto forget = [self = QPointer(this), serial](bool hasFailed) {
        if (self)
            self->endForwarded(serial, hasFailed);
    };
    const AttemptSource source(attempt.number(), [forget, attempt](const Answer &answer) {
        forget(answer.outcome != Outcome::Ok);
        attempt.answer(Answer(answer));
    });
    // A call that was given up on during its injected delay is meant to land late.
    if (!attempt.isAborted()) {
        attempt.onAbort([forget, source] {
            forget(true);
            source.abort();
        });
    }
    m_inner->call(call, source.attempt());
}

void SimulatedControl::endForwarded(quint64 serial, bool hasFailed)
{
    if (const auto ended = m_forwarded.extract(serial); ended && hasFailed)
        Q_EMIT innerCallFailed(ended.mapped().call.task, ended.mapped().attempt);
}

void SimulatedControl::dropConnection()
{
    // This loss is injected, so the calls that it ends are no failures of the inner control.
    m_forwarded.clear();
    if (m_inner)
        m_inner->dropConnection();
    else
        onConnectionLost();
}

void SimulatedControl::release(int window)
{
    // What is still on its way must not land in a window that another owner may get.
    const auto isFor = [window](const Call &call) {
        return std::ranges::count(call.placements, window, &Placement::window) > 0;
    };
    for (Pending &pending : m_pending) {
        if (isFor(pending.call)) {
            pending.reply = Reply::Hang;
            // Letting go of the attempt shows its caller at once that no answer can come.
            std::exchange(pending.attempt, {}).leaveUnanswered();
        }
    }
    std::vector<quint64> released;
    for (const auto &[serial, held] : m_held) {
        if (isFor(held.call))
            released.push_back(serial);
    }
    for (const quint64 serial : released)
        forgetHeld(serial);
    if (!released.empty())
        Q_EMIT heldCallsChanged();
    std::erase_if(m_forwarded, [&](const auto &entry) { return isFor(entry.second.call); });
    if (m_inner)
        m_inner->release(window);
}

void SimulatedControl::cancelPending()
{
    for (const Pending &pending : m_pending)
        m_clock.cancel(pending.ticket);
    m_pending.clear();
    m_freePending.clear();
}

void SimulatedControl::onConnectionLost()
{
    cancelPending();
    m_held.clear();
    m_heldByAttempt.clear();
    while (!m_forwarded.empty())
        endForwarded(m_forwarded.begin()->first, true);
    Q_EMIT heldCallsChanged();
    Q_EMIT connectionLost();
}

} // namespace cue
