#include "walljob.h"

#include <QThread>

#include <forward_list>

namespace cue {

/// What a control answers. It lives in its round, and is aborted with it.
class WallJob::PartCall final : public detail::AttemptState
{
public:
    PartCall(Round &round, int number, Span span)
        : AttemptState(number), m_round(round), m_span(span)
    {}

    bool isAborted() const override;
    void onAbort(const Self &self, std::function<void()> handler) override;

private:
    void deliver(const Self &self, Answer &&answer) override;

    Round &m_round;
    Span m_span;
};

/// The calls of one attempt.
struct WallJob::Round
{
    Round(std::shared_ptr<WallJob> job, Attempt attempt)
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
    std::forward_list<PartCall, detail::Recycler<PartCall>> otherCalls;
};

bool WallJob::PartCall::isAborted() const
{
    return m_round.attempt.isAborted();
}

void WallJob::PartCall::onAbort(const Self &self, std::function<void()> handler)
{
    m_round.attempt.onAbort([self, handler = std::move(handler)] {
        if (!self->isAnswered())
            handler();
    });
}

void WallJob::PartCall::deliver(const Self &self, Answer &&answer)
{
    QObject *context = m_round.job->m_recipe->m_answerContext.get();
    if (context->thread() == QThread::currentThread())
        return m_round.job->onAnswer(m_round, m_span, std::move(answer));
    QMetaObject::invokeMethod(
        context, [this, self, answer] { m_round.job->onAnswer(m_round, m_span, Answer(answer)); });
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

QFuture<void> WallJob::makeFuture()
{
    m_promise = std::make_unique<QPromise<void>>();
    m_promise->start();
    return m_promise->future();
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
        } else if (window.broken) {
            window.streamRepair = id;
        }
    }
    wall.reportChanges();
}

void WallJob::start(Attempt attempt)
{
    if (!m_recipe->wall())
        return attempt.refuse(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "no wall")));

    QVarLengthArray<Span, 8> spans;
    if (!request().isClose())
        spans.append({0, int(m_parts.size())});
    for (int i = 0; request().isClose() && i < m_parts.size(); ++i) {
        if (!m_parts[i].done)
            spans.append({i, 1});
    }

    auto round = detail::makeRecycled<Round>(shared_from_this(), std::move(attempt));
    round->unanswered = spans.size();
    for (const Span &span : spans) {
        const Wall *wall = m_recipe->wall();
        if (!wall)
            return;
        PartCall *call = &round->addCall(span);
        auto owner = &span == &spans.last() ? std::exchange(round, nullptr) : round;
        wall->m_control.call(callFor(*wall, span), Attempt({std::move(owner), call}));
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

// Answering the attempt runs the user's code, which may let go of the round and of this job.
void WallJob::onAnswer(Round &round, Span span, Answer &&answer)
{
    Wall *wall = m_recipe->wall();
    if (!wall || !wall->m_queue)
        return round.attempt.answer(std::move(answer));

    TaskQueue &queue = *wall->m_queue;
    const auto apply = [&] {
        const TaskId id = m_id;
        const bool late = m_ended || round.attempt.isAborted();
        const bool succeeded = answer.outcome == Outcome::Ok;
        for (int i = span.first; succeeded && i < span.first + span.count; ++i)
            land(*wall->m_windows, m_parts[i], late);
        wall->reportChanges();
        if (request().isClose() && m_parts.size() > 1 && queue.wantedEvents().has<PartAnswered>()) {
            const QString &key = (*wall->m_windows)[m_parts[span.first].window].key.constFirst();
            queue.report(PartAnswered{
                {}, id, round.attempt.number(), key, answer.outcome, answer.error, late});
        }

        const QPointer<Wall> disturbedWall(late ? wall : nullptr);
        if (answer.outcome > round.worst.outcome)
            round.worst = std::move(answer);
        --round.unanswered;
        if (succeeded && m_partsLeft == 0 && !m_ended)
            round.attempt.succeed();
        else if (round.unanswered == 0)
            round.attempt.answer(std::exchange(round.worst, {}));
        if (disturbedWall && disturbedWall->m_queue) {
            queue.releaseFinishedKeys(id);
            disturbedWall->scheduleRepairs();
        }
    };
    queue.batch(std::cref(apply));
}

void WallJob::land(Windows &windows, Part &part, bool late)
{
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
