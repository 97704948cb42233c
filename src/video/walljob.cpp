#include "walljob.h"

#include "core/ownthread.h"

#include <cuewatch/queueextension.h>

#include <forward_list>

namespace cue {

/// What a control answers. It lives in the set of its attempt, and is aborted with that.
class WallJob::PartCall final : public detail::AttemptState
{
public:
    PartCall(CallSet &calls, int number, Span span)
        : AttemptState(number), m_calls(calls), m_span(span)
    {}

    bool isAborted() const override;
    void onAbort(const Self &self, std::function<void()> handler) override;
    void leaveUnanswered() override;
    SlotHold holdSlot(const Self &self) override;
    void watch(const QFuture<void> &future) override;

private:
    void deliver(const Self &self, Answer &&answer) override;

    CallSet &m_calls;
    Span m_span;
};

/// The calls of one attempt.
struct WallJob::CallSet
{
    CallSet(std::shared_ptr<WallJob> job, Attempt attempt)
        : job(std::move(job)), attempt(std::move(attempt))
    {}

    PartCall &addCall(Span span)
    {
        return firstCall ? otherCalls.emplace_front(*this, attempt.number(), span)
                         : firstCall.emplace(*this, attempt.number(), span);
    }

    std::shared_ptr<WallJob> job;
    Attempt attempt;
    qsizetype unanswered = 0;
    Answer worst;
    std::optional<PartCall> firstCall;
    std::forward_list<PartCall> otherCalls;
};

bool WallJob::PartCall::isAborted() const
{
    return m_calls.attempt.isAborted();
}

void WallJob::PartCall::onAbort(const Self &self, std::function<void()> handler)
{
    m_calls.attempt.onAbort([self, handler = std::move(handler)] {
        if (!self->isAnswered())
            handler();
    });
}

void WallJob::PartCall::leaveUnanswered()
{
    m_calls.attempt.leaveUnanswered();
}

SlotHold WallJob::PartCall::holdSlot(const Self & /*self*/)
{
    return m_calls.attempt.holdSlot();
}

void WallJob::PartCall::watch(const QFuture<void> &future)
{
    m_calls.attempt.watch(future);
}

void WallJob::PartCall::deliver(const Self &self, Answer &&answer)
{
    if (m_calls.attempt.holdsAnswers())
        return m_calls.attempt.afterHold([this, self, answer] { deliver(self, Answer(answer)); });
    QObject *context = m_calls.job->m_recipe->m_answerContext.get();
    if (isOwnThread(context))
        return m_calls.job->onAnswer(m_calls, m_span, std::move(answer));
    QMetaObject::invokeMethod(
        context, [this, self, answer] { m_calls.job->onAnswer(m_calls, m_span, Answer(answer)); });
}

void WallJob::setWindows(const Windows::Numbers &windows)
{
    m_parts.reserve(windows.size());
    for (const int window : windows)
        m_parts.append({window});
    m_partsLeft = int(windows.size());
}

const QString &WallJob::cameraOf(const Part &part) const
{
    static const QString none;
    return request().isPlay() ? request().cameras[&part - m_parts.data()] : none;
}

void WallJob::settle(Ending &&ending)
{
    if (m_promise)
        detail::settle(*m_promise, ending);
}

void WallJob::accepted(TaskId id)
{
    m_id = id;
    Wall &wall = *m_recipe->wall();
    for (Part &part : m_parts) {
        Window &window = (*wall.m_windows)[part.window];
        window.unfinishedPlays += request().isPlay();
        if (!request().repair) {
            part.intent = wall.m_windows->intend(part.window, {id, cameraOf(part)});
            window.repairRefused = false;
            window.reopenings = 0;
        } else if (window.broken) {
            window.streamRepair = id;
            m_earlierReopenings = window.reopenings;
        }
    }
    wall.reportChanges();
}

void WallJob::start(Attempt attempt)
{
    if (!m_recipe->wall())
        return attempt.refuse(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "no wall")));

    if (request().repair) {
        Window &window = (*m_recipe->wall()->m_windows)[m_parts.first().window];
        window.reopenings +=
            window.streamRepair == m_id && window.reopenings < RetryPolicy::unlimited;
    }

    QVarLengthArray<Span, 8> spans;
    if (!request().isClose())
        spans.append({0, int(m_parts.size())});
    for (int i = 0; request().isClose() && i < m_parts.size(); ++i) {
        if (!m_parts[i].done)
            spans.append({i, 1});
    }

    auto calls = std::make_shared<CallSet>(shared_from_this(), std::move(attempt));
    calls->unanswered = spans.size();
    for (const Span &span : spans) {
        const Wall *wall = m_recipe->wall();
        if (!wall || !wall->m_control)
            return;
        PartCall *call = &calls->addCall(span);
        auto owner = &span == &spans.last() ? std::exchange(calls, nullptr) : calls;
        wall->m_control->call(callFor(*wall, span), Attempt({std::move(owner), call}));
    }
}

Call WallJob::callFor(const Wall &wall, Span span) const
{
    using Kind = WallRequest::Kind;
    Call call{.task = m_id, .origin = request().origin, .repair = request().repair};
    if (request().kind == Kind::Work)
        return call;
    call.kind = request().isClose()            ? Call::Kind::Close
                : request().kind == Kind::Play ? Call::Kind::Play
                                               : Call::Kind::PlayBatch;
    call.placements = QList<Placement>(span.count);
    const Part *part = &m_parts[span.first];
    for (Placement &placement : call.placements) {
        placement = {part->window,
                     request().isClose() ? (*wall.m_windows)[part->window].shown : cameraOf(*part)};
        ++part;
    }
    return call;
}

// Answering the attempt runs the user's code, which may destroy the calls and this job.
void WallJob::onAnswer(CallSet &calls, Span span, Answer &&answer)
{
    Wall *wall = m_recipe->wall();
    const bool succeeded = answer.outcome == Outcome::Ok;
    if (!wall && succeeded)
        releaseOrphans(span);
    if (!wall || !wall->m_queue) {
        for (int i = span.first; wall && succeeded && i < span.first + span.count; ++i)
            wall->m_windows->show(m_parts[i].window, cameraOf(m_parts[i]));
        return calls.attempt.answer(std::move(answer));
    }

    const QueueExtension queue(*wall->m_queue);
    const auto apply = [&] {
        const TaskId id = m_id;
        const bool late = m_ended || calls.attempt.isAborted();
        for (int i = span.first; succeeded && i < span.first + span.count; ++i)
            land(*wall, m_parts[i], late);
        wall->reportChanges();
        if (request().isClose() && m_parts.size() > 1 && queue.wantedEvents().has<PartAnswered>()) {
            const QString &key = (*wall->m_windows)[m_parts[span.first].window].key;
            queue.report(PartAnswered{
                {}, id, calls.attempt.number(), key, answer.outcome, answer.error, late});
        }

        const QPointer<Wall> disturbedWall(late ? wall : nullptr);
        const auto retryAfter = std::max(answer.retryAfter, calls.worst.retryAfter);
        if (answer.outcome > calls.worst.outcome)
            calls.worst = std::move(answer);
        calls.worst.retryAfter = retryAfter;
        --calls.unanswered;
        if (succeeded && m_partsLeft == 0 && !m_ended)
            calls.attempt.succeed();
        else if (calls.unanswered == 0)
            calls.attempt.answer(std::exchange(calls.worst, {}));
        if (disturbedWall && disturbedWall->m_queue) {
            queue.releaseFinishedKeys(id);
            disturbedWall->scheduleRepairs();
        }
    };
    queue.batch(std::cref(apply));
}

// A call has landed after its wall was deleted. If another wall has the control now, it hears of
// the emptied windows as broken streams, and repairs them.
void WallJob::releaseOrphans(Span span) const
{
    const QPointer<VideoControl> control = m_recipe->m_control;
    const QString cause =
        QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "a call of a deleted wall landed late"));
    for (int i = span.first; control && i < span.first + span.count; ++i) {
        if (request().isPlay())
            control->release(m_parts[i].window);
        if (control)
            Q_EMIT control->streamBroken(m_parts[i].window, cause);
    }
}

void WallJob::land(Wall &wall, Part &part, bool late)
{
    Windows &windows = *wall.m_windows;
    windows[part.window].shownSince = wall.m_queue->clock()->now();
    windows.show(part.window, cameraOf(part));
    windows[part.window].broken = false;
    if (late)
        windows.disturbed.insert(part.window);
    if (!std::exchange(part.done, true))
        --m_partsLeft;
    resolveIntent(windows, part, true);
}

void WallJob::resolveIntent(Windows &windows, Part &part, bool stands)
{
    if (const auto intent = std::exchange(part.intent, std::nullopt))
        windows.resolve(part.window, *intent, stands);
}

QStringList WallJob::finishedKeys() const
{
    QStringList keys;
    const Wall *wall = m_recipe->wall();
    for (const Part &part : m_parts) {
        if (wall && part.done)
            keys.append((*wall->m_windows)[part.window].key);
    }
    return keys;
}

void WallJob::ended(const Ending &ending)
{
    m_ended = true;
    Wall *wall = m_recipe->wall();
    if (!wall)
        return;
    const bool refused = ending.answer.outcome == Outcome::Refused;
    for (Part &part : m_parts) {
        Window &window = (*wall->m_windows)[part.window];
        window.unfinishedPlays -= request().isPlay();
        resolveIntent(*wall->m_windows, part, ending.state == TaskState::Failed && !refused);
        if (request().repair) {
            window.repairRefused = refused && window.pending.empty();
            window.streamRepair = {};
            // One that made way for another task resumes if that leaves the stream broken.
            window.broken &= ending.state == TaskState::Dropped;
        }
        if (window.broken)
            wall->m_windows->disturbed.insert(part.window);
    }
    wall->reportChanges();
}

} // namespace cue
