#include "pendingcalls.h"

#include "bounds.h"

#include <QPointer>

#include <algorithm>
#include <utility>

namespace cue::standin {
namespace {

/// The windows of each call that the control gets for \a request.
QList<QList<Target>> partsOf(const Request &request)
{
    if (request.isStart() || request.action == Action::Init
        || request.action == Action::CreateWindow)
        return {request.targets};
    QList<QList<Target>> parts;
    for (const Target &target : request.targets)
        parts.append(QList<Target>{target});
    return parts;
}

Call controlCall(const Request &request, const QList<Target> &targets, const PageWall &wall)
{
    Call call{.kind = Call::Kind::Init, .task = request.call.task};
    if (request.action == Action::CreateWindow)
        call.kind = Call::Kind::Work;
    else if (request.isStop())
        call.kind = Call::Kind::Close;
    else if (request.isStart())
        call.kind = request.isBatch() ? Call::Kind::PlayBatch : Call::Kind::Play;
    for (const Target &target : targets) {
        const Video video = request.isStop() ? wall.shown(target.window) : target.video;
        call.placements.append({wall.toControl(target.window), video.camera});
    }
    return call;
}

void abortParts(const PendingCall &call)
{
    for (const AttemptSource &part : call.parts)
        part.abort();
}

} // namespace

int PendingCalls::unansweredParts() const
{
    size_t count = 0;
    for (const auto &[order, call] : m_calls)
        count += std::max(call.parts.size() - call.answered, size_t(1));
    return int(count);
}

bool PendingCalls::makeRoom()
{
    if (m_calls.size() < bounds::pendingCalls)
        return true;
    // The oldest call is given up. Otherwise hung calls would in the end block a long-lived page.
    if (m_services.journal.now() - m_calls.begin()->second.since < bounds::answerPeriod)
        return false;
    const PendingCall oldest = std::move(m_calls.extract(m_calls.begin()).mapped());
    m_tasks.abandon(oldest.request.call, Outcome::Timeout, tr("no answer came"));
    abortParts(oldest);
    return true;
}

void PendingCalls::add(Request &&request)
{
    const quint64 order = request.order;
    Q_ASSERT(order > 0 && !m_calls.contains(order));
    PendingCall &call = m_calls[order] = {std::move(request), m_services.journal.now()};
    const int tryNumber = m_tasks.countTry(call.request.call, m_services.triesOfClosedPages);
    const QString kind = call.request.kind();
    QList<Call> controlCalls;
    for (const QList<Target> &targets : partsOf(call.request)) {
        addPart(call, tryNumber, targets);
        controlCalls.append(controlCall(call.request, targets, *m_wall));
    }

    // Whoever watches the control must know of the task before the control does. A handler of the
    // events or of the control can end the call, so it is looked up before each part.
    m_services.journal.flush();
    for (qsizetype part = 0; part < controlCalls.size() && m_calls.contains(order); ++part)
        startPart(kind, controlCalls[part], call.parts[size_t(part)].attempt());
}

void PendingCalls::startPart(const QString &kind, const Call &call, const Attempt &attempt)
{
    // A control has no call for createWnd, so only a watcher's fault can make that go wrong.
    const auto start = [&control = m_services.control, call](const Attempt &given) {
        if (call.kind == Call::Kind::Work)
            given.succeed();
        else
            control.call(call, given);
    };
    if (m_services.faults) {
        TaskOptions options{.kind = kind};
        for (const Placement &placement : call.placements)
            options.subjects.append(placement.camera);
        if (m_services.faults->inject(call.task, options, attempt, start))
            return;
    }
    start(attempt);
}

QList<Request> PendingCalls::takeKeyRequests(int bits)
{
    QList<Request> requests;
    for (const auto &[order, call] : m_calls) {
        if (call.request.keyBits == bits)
            requests.append(call.request);
    }
    for (const Request &request : std::as_const(requests))
        m_calls.erase(request.order);
    return requests;
}

void PendingCalls::answerWindowsAbove(int lastWindow)
{
    const auto isLost = [lastWindow](const Target &target) { return target.window > lastWindow; };
    std::vector<std::pair<AttemptSource, Outcome>> lost;
    for (const auto &[order, call] : m_calls) {
        const QList<QList<Target>> parts = partsOf(call.request);
        for (qsizetype part = 0; part < parts.size(); ++part) {
            if (std::ranges::any_of(parts[part], isLost))
                lost.emplace_back(call.parts[size_t(part)],
                                  call.request.isStart() ? Outcome::Error : Outcome::Ok);
        }
    }
    const auto deferred = m_services.journal.deferFlush();
    for (const auto &[part, outcome] : lost) {
        part.abort();
        part.attempt().answer(
            {outcome, outcome == Outcome::Ok ? QString() : tr("the layout has lost the window")});
    }
}

void PendingCalls::abandonAll()
{
    for (const auto &[order, call] : std::exchange(m_calls, {}))
        abortParts(call);
}

void PendingCalls::addPart(PendingCall &call, int tryNumber, const QList<Target> &targets)
{
    // The control can answer after the page, or the whole stand-in, has gone. So the handler keeps
    // the wall alive, unless the call changes no window. The next page can then have the windows.
    const std::shared_ptr<PageWall> wall = targets.isEmpty() ? nullptr : m_wall;
    const auto receive = [journal = QPointer(&m_services.journal), self = QPointer(this), wall,
                          order = call.request.order, id = call.request.call,
                          targets](const Answer &answer) {
        if (!journal)
            return;
        if (self && self->m_calls.contains(order)) {
            self->onAnswer(self->m_calls.at(order), targets, answer);
        } else {
            for (const Target &target : targets)
                wall->land(target, answer.outcome);
            journal->post(
                LateAnswer{journal->now(), id.task, id.attempt, answer.outcome, answer.error});
        }
        if (self)
            Q_EMIT self->landed();
        journal->flush();
    };
    call.parts.emplace_back(tryNumber, receive);
}

void PendingCalls::onAnswer(PendingCall &call, const QList<Target> &targets, const Answer &answer)
{
    Q_ASSERT(call.answered < call.parts.size());
    const CallId id = call.request.call;
    if (answer.outcome != Outcome::Ok && call.outcome != Outcome::Refused) {
        call.outcome = answer.outcome;
        call.error = answer.error;
    }
    for (const Target &target : targets) {
        const Video before = m_wall->shown(target.window);
        if (call.request.isStop() && answer.outcome == Outcome::Ok && !before.isEmpty())
            call.ended.append({.window = target.window, .video = before, .call = id});
        if (call.request.isBatch()) {
            Journal &journal = m_services.journal;
            journal.post(PartAnswered{journal.now(), id.task, id.attempt,
                                      m_wall->key(target.window), answer.outcome, answer.error,
                                      !m_tasks.isRunning(id)});
        }
        m_wall->land(target, answer.outcome);
    }
    if (++call.answered == call.parts.size())
        Q_EMIT finished(m_calls.extract(call.request.order).mapped());
}

} // namespace cue::standin
