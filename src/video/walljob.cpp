#include "walljob.h"

#include "core/ownthread.h"

#include <cuewatch/queueextension.h>

#include <forward_list>

namespace cue {

/// The state behind the Attempt that a control gets for one call. Its CallSet owns it, and it is
/// aborted when the task's attempt is.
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
        if (window.streamRepair == m_id && window.reopenings < RetryPolicy::unlimited)
            ++window.reopenings;
    }

    QVarLengthArray<Span, 8> spans;
    if (request().isClose()) {
        for (int i = 0; i < m_parts.size(); ++i) {
            if (!m_parts[i].done)
                spans.append({i, 1});
        }
    } else {
        spans.append({0, int(m_parts.size())});
    }

    auto calls = std::make_shared<CallSet>(shared_from_this(), std::move(attempt));
    calls->unanswered = spans.size();
    for (const Span &span : spans) {
        const Wall *wall = m_recipe->wall();
        if (!wall || !wall->m_control)
            return;
        PartCall *call = &calls->addCall(span);
        // Only the control's handles may own the set, so that the queue notices if it drops them.
        auto owner = &span == &spans.last() ? std::exchange(calls, nullptr) : calls;
        wall->m_control->call(callFor(*wall, span), Attempt({std::move(owner), call}));
    }
}

Call WallJob::callFor(const Wall &wall, Span span)
{
    Call call{request().callKind(), {}, m_id, request().origin, request().repair};
    call.placements.reserve(span.count);
    for (const Part &part : partsOf(span)) {
        const QString &shown = (*wall.m_windows)[part.window].shown;
        call.placements.append({part.window, request().isClose() ? shown : cameraOf(part)});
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
        if (wall && succeeded) {
            for (const Part &part : partsOf(span))
                wall->m_windows->show(part.window, cameraOf(part));
        }
        return calls.attempt.answer(std::move(answer));
    }

    const QueueExtension queue(*wall->m_queue);
    const auto apply = [&] {
        const TaskId id = m_id;
        const bool late = m_ended || calls.attempt.isAborted();
        if (succeeded) {
            for (Part &part : partsOf(span))
                applySuccess(*wall, part, late);
        }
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

// A call has landed after its wall was deleted. If another wall has the control now, it is told
// that the streams of these windows broke, and repairs them.
void WallJob::releaseOrphans(Span span)
{
    const QPointer<VideoControl> control = m_recipe->m_control;
    const QString cause =
        QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "a call of a deleted wall landed late"));
    for (const Part &part : partsOf(span)) {
        if (control && request().isPlay())
            control->release(part.window);
        if (control)
            Q_EMIT control->streamBroken(part.window, cause);
    }
}

void WallJob::applySuccess(Wall &wall, Part &part, bool late)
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

void WallJob::resolveIntent(Windows &windows, Part &part, bool isKept)
{
    if (const auto intent = std::exchange(part.intent, std::nullopt))
        windows.resolve(part.window, *intent, isKept);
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
            // A repair that was dropped for another task is made again if the stream stays broken.
            window.broken &= ending.state == TaskState::Dropped;
        }
        if (window.broken)
            wall->m_windows->disturbed.insert(part.window);
    }
    wall->reportChanges();
}

} // namespace cue
