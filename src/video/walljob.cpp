#include "walljob.h"

#include <QThread>

namespace cue {

/// The calls of one attempt.
struct WallJob::Round
{
    Round(std::shared_ptr<WallJob> job, std::shared_ptr<QObject> context, Attempt attempt)
        : job(std::move(job)), context(std::move(context)), attempt(std::move(attempt))
    {}

    std::shared_ptr<WallJob> job;
    std::shared_ptr<QObject> context;
    Attempt attempt;
    qsizetype unanswered = 0;
    Answer worst;
};

/// What a control answers. It is aborted with its round.
class WallJob::PartCall final : public detail::AttemptState,
                                public std::enable_shared_from_this<PartCall>
{
public:
    PartCall(std::shared_ptr<Round> round, Span span)
        : AttemptState(round->attempt.number()), m_round(std::move(round)), m_span(span)
    {}

    bool isAborted() const override { return m_round->attempt.isAborted(); }
    void onAbort(std::function<void()> handler) override
    {
        m_round->attempt.onAbort([self = shared_from_this(), handler = std::move(handler)] {
            if (!self->isAnswered())
                handler();
        });
    }

private:
    void deliver(Answer &&answer) override
    {
        // A copy, because the control may let go of this call while it is being answered.
        const auto round = m_round;
        if (round->context->thread() == QThread::currentThread())
            return round->job->onAnswer(*round, m_span, answer);
        QMetaObject::invokeMethod(round->context.get(), [round, span = m_span, answer] {
            round->job->onAnswer(*round, span, answer);
        });
    }

    std::shared_ptr<Round> m_round;
    Span m_span;
};

void WallJob::setPlacements(const QList<Placement> &placements)
{
    m_parts.reserve(placements.size());
    for (const Placement &placement : placements)
        m_parts.append({placement});
    m_partsLeft = int(placements.size());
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
        Window &window = (*wall.m_windows)[part.placement.window];
        window.unfinishedPlays += request().isPlay();
        if (!request().repair) {
            part.intent =
                wall.m_windows->intend(part.placement.window, {id, part.placement.camera});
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
        return attempt.refuse(QString::fromLatin1(QT_TRANSLATE_NOOP("cue::Error", "no wall")));

    QVarLengthArray<Span, 8> spans;
    if (!request().isClose())
        spans.append({0, int(m_parts.size())});
    for (int i = 0; request().isClose() && i < m_parts.size(); ++i) {
        if (!m_parts[i].done)
            spans.append({i, 1});
    }

    const auto round = std::make_shared<Round>(
        shared_from_this(), m_recipe->wall()->m_answerContext, std::move(attempt));
    round->unanswered = spans.size();
    for (const Span span : spans) {
        if (const Wall *wall = m_recipe->wall())
            wall->m_control.call(callFor(*wall, span),
                                 Attempt(std::make_shared<PartCall>(round, span)));
    }
}

Call WallJob::callFor(const Wall &wall, Span span) const
{
    using Kind = WallRequest::Kind;
    Call call{.task = m_id, .origin = request().origin, .repair = request().repair};
    if (request().isClose()) {
        const int window = m_parts[span.first].placement.window;
        call.kind = Call::Kind::Close;
        call.placements = {{window, wall.shown(window)}};
    } else if (request().isPlay()) {
        call.placements.reserve(span.count);
        for (const Part &part : m_parts)
            call.placements.append(part.placement);
        call.kind = request().kind == Kind::Play ? Call::Kind::Play : Call::Kind::PlayBatch;
    }
    return call;
}

void WallJob::onAnswer(Round &round, Span span, const Answer &answer)
{
    Wall *wall = m_recipe->wall();
    if (!wall || !wall->m_queue)
        return round.attempt.answer(Answer(answer));

    TaskQueue &queue = *wall->m_queue;
    const auto apply = [&] {
        const bool late = m_ended || round.attempt.isAborted();
        const bool succeeded = answer.outcome == Outcome::Ok;
        for (int i = span.first; succeeded && i < span.first + span.count; ++i)
            land(*wall->m_windows, m_parts[i], late);
        wall->reportChanges();
        if (request().isClose() && m_parts.size() > 1) {
            const QString &key =
                (*wall->m_windows)[m_parts[span.first].placement.window].key.constFirst();
            queue.report(PartAnswered{
                {}, m_id, round.attempt.number(), key, answer.outcome, answer.error, late});
        }

        if (answer.outcome > round.worst.outcome)
            round.worst = answer;
        --round.unanswered;
        if (succeeded && m_partsLeft == 0 && !m_ended)
            round.attempt.succeed();
        else if (round.unanswered == 0)
            round.attempt.answer(std::move(round.worst));
        if (late) {
            queue.releaseFinishedKeys(m_id);
            wall->scheduleRepairs();
        }
    };
    queue.batch(std::cref(apply));
}

void WallJob::land(Windows &windows, Part &part, bool late)
{
    windows.show(part.placement.window, part.placement.camera);
    windows[part.placement.window].broken = false;
    if (late)
        windows.disturbed.insert(part.placement.window);
    if (!std::exchange(part.done, true))
        --m_partsLeft;
    resolveIntent(windows, part, true);
}

void WallJob::resolveIntent(Windows &windows, Part &part, bool stands)
{
    if (const auto intent = std::exchange(part.intent, std::nullopt))
        windows.resolve(part.placement.window, *intent, stands);
}

QStringList WallJob::finishedKeys() const
{
    QStringList keys;
    const Wall *wall = m_recipe->wall();
    for (const Part &part : m_parts) {
        if (wall && part.done)
            keys.append((*wall->m_windows)[part.placement.window].key);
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
        Window &window = (*wall->m_windows)[part.placement.window];
        window.unfinishedPlays -= request().isPlay();
        resolveIntent(*wall->m_windows, part, ending.state == TaskState::Failed && !refused);
        if (request().repair) {
            window.repairRefused = refused && window.pending.empty();
            window.streamRepair = {};
            // One that made way for another task resumes if that leaves the stream broken.
            window.broken &= ending.state == TaskState::Dropped;
        }
        if (window.broken)
            wall->m_windows->disturbed.insert(part.placement.window);
    }
    wall->reportChanges();
}

} // namespace cue
