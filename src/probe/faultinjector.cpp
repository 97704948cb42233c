#include "faultinjector.h"

#include "merge/feedinbox.h"

#include <QRandomGenerator>
#include <QTimer>

namespace cue {

namespace {

using HandReply = wire::AnswerCall::Reply;

constexpr qsizetype longestShownText = 200;

void startWork(const FaultInjector::Start &start, const Attempt &attempt)
{
    try {
        if (!attempt.isAborted())
            start(attempt);
    } catch (...) {
        attempt.fail(std::current_exception());
    }
}

} // namespace

FaultInjector::FaultInjector(Tap &tap, std::shared_ptr<FaultRegistry> registry)
    : QObject(&tap), m_tap(tap), m_feed(tap.feed()), m_queue(tap.queue()),
      m_registry(std::move(registry)), m_random(QRandomGenerator::global()->generate64())
{
    if (m_queue) {
        QueueExtension(*m_queue).setInterceptor(this);
        m_queue->addObserver(this, EventKinds::of<GateChanged>());
    }
}

FaultInjector::~FaultInjector()
{
    if (m_queue) {
        m_queue->removeObserver(this);
        if (QueueExtension(*m_queue).interceptor() == this)
            QueueExtension(*m_queue).setInterceptor(nullptr);
    }
    discardAll();
}

bool FaultInjector::intercept(TaskId task, const std::shared_ptr<Job> &job, const Attempt &attempt)
{
    return m_registry->hasFaults()
           && inject(task, *job->options(), attempt,
                     [job](const Attempt &given) { job->start(given); });
}

void FaultInjector::observe(const Event &event)
{
    // A gate that has been open starts init again only when the connection went.
    const auto &gate = std::get<GateChanged>(event);
    if (gate.state == GateState::Opening && !gate.error.isEmpty())
        discardAll();
}

bool FaultInjector::inject(TaskId task, const TaskOptions &options, const Attempt &attempt,
                           const Start &start)
{
    if (m_pending.size() >= maxPendingAttempts || attempt.isAborted())
        return false;
    const std::optional<wire::Fault> fault = m_registry->takeFault(m_feed->name(), options);
    if (!fault)
        return false;
    const Reply reply = fault->hold == wire::Hold::Call
                            ? Reply::Hang
                            : fault->behaviour.draw(attempt.number(), m_random);
    const auto latency = fault->behaviour.latency.draw(attempt.number(), m_random);
    const bool holdsAnswer = reply == Reply::Ok && fault->hold == wire::Hold::Answer;
    if (reply == Reply::Ok && !holdsAnswer && latency.count() == 0)
        return false;

    const qint64 call = m_registry->nextCall();
    Pending &pending = m_pending[call];
    pending = {.shown = {call, task, attempt.number(), options.kind.left(longestShownText),
                         options.subjects.value(0).left(longestShownText)},
               .isListed = reply == Reply::Hang || holdsAnswer,
               .attempt = attempt,
               .start = start};
    attempt.onAbort([self = QPointer(this), call] {
        if (self)
            self->onGivenUp(call);
    });
    if (!pending.isListed) {
        const HandReply due = reply == Reply::Ok     ? HandReply::Ok
                              : reply == Reply::Fail ? HandReply::Fail
                                                     : HandReply::Refuse;
        QTimer::singleShot(latency, Qt::PreciseTimer, this, [=, this] { settle(call, due); });
    }
    if (holdsAnswer) {
        settle(call, HandReply::Hold);
    } else if (reply == Reply::Ok) {
        runAndHold(pending, tr("The work runs, and its answer is delayed."));
    } else if (reply == Reply::Hang) {
        publish(pending);
        note(pending.shown, tr("The call is held, and its work has not run."));
    }
    return true;
}

void FaultInjector::publish(const Pending &pending)
{
    if (pending.isListed)
        m_registry->setHeld({m_feed, pending.shown});
}

void FaultInjector::onGivenUp(qint64 call)
{
    const auto found = m_pending.find(call);
    if (found == m_pending.end())
        return;
    if (found->second.hold && !m_pageServer.describe) {
        found->second.shown.isGivenUp = true;
        return publish(found->second);
    }
    m_registry->removeHeld(call);
    if (const auto ended = m_pending.extract(found); ended.mapped().hold)
        ended.mapped().hold->discard();
}

void FaultInjector::servePages(PageServer server)
{
    m_pageServer = std::move(server);
    m_registry->setPageFeed(m_feed);
}

// A note and the work run the program's code, which may destroy the source and this object.
void FaultInjector::runAndHold(Pending &pending, const QString &text)
{
    pending.hold = std::make_shared<AnswerHold>();
    pending.shown.hold = wire::Hold::Answer;
    const Attempt attempt = pending.hold->wrap(std::exchange(pending.attempt, {}));
    const Start start = std::exchange(pending.start, {});
    publish(pending);
    note(pending.shown, text);
    startWork(start, attempt);
}

void FaultInjector::settle(qint64 call, HandReply reply)
{
    const auto found = m_pending.find(call);
    if (found == m_pending.end() || (found->second.hold && reply != HandReply::Ok))
        return;
    if (reply == HandReply::Hold)
        return runAndHold(found->second, tr("The work runs, and its answer is held."));

    const Pending pending = std::move(m_pending.extract(found).mapped());
    m_registry->removeHeld(call);
    if (pending.hold) {
        pending.hold->release();
    } else if (reply == HandReply::Ok) {
        startWork(pending.start, pending.attempt);
    } else if (reply == HandReply::Fail) {
        note(pending.shown, tr("The attempt fails, and its work has not run."));
        pending.attempt.fail(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "injected failure")));
    } else {
        note(pending.shown, tr("The attempt is refused, and its work has not run."));
        pending.attempt.refuse(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "injected refusal")));
    }
}

QString FaultInjector::answer(qint64 call, HandReply reply)
{
    std::vector<qint64> calls;
    if (call == 0) {
        for (const auto &entry : m_pending)
            calls.push_back(entry.first);
    } else if (const auto found = m_pending.find(call); found == m_pending.end()) {
        return QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "that call is not held"));
    } else if (found->second.hold && reply != HandReply::Ok) {
        return QStringLiteral(QT_TRANSLATE_NOOP(
            "cue::Error", "the work has run, so its answer can only be released"));
    } else {
        calls.push_back(call);
    }
    const QPointer<FaultInjector> alive(this);
    for (const qint64 each : calls) {
        if (alive)
            settle(each, reply);
    }
    return {};
}

void FaultInjector::discardAll()
{
    const auto discarded = std::exchange(m_pending, {});
    for (const auto &entry : discarded)
        m_registry->removeHeld(entry.first);
    m_feed->inbox().requestDrain();
    for (const auto &entry : discarded) {
        if (entry.second.hold)
            entry.second.hold->discard();
    }
}

void FaultInjector::note(const wire::HeldAttempt &about, const QString &text)
{
    m_tap.addNote(
        {{}, about.task, about.attempt, TaskNoted::Kind::Warning, tr("Injected fault"), text});
}

} // namespace cue
