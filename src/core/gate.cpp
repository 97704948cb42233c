#include "ownthread.h"

#include <cuewatch/gate.h>

namespace cue {

class Gate::InitJob final : public Job
{
public:
    explicit InitJob(Gate *gate) : m_gate(gate) {}

    void accepted(TaskId id) override { m_gate->m_task = m_id = id; }

    void start(Attempt attempt) override
    {
        // A copy, because init may replace itself or delete the gate.
        if (const auto init = m_gate->m_init)
            init->start(attempt);
        else
            attempt.succeed();
    }

    void settle(Ending &&ending) override
    {
        if (m_gate->m_task == m_id)
            m_gate->finish(ending);
    }

private:
    Gate *m_gate;
    TaskId m_id;
};

static void settleAll(std::vector<QPromise<void>> &promises, const Ending &ending)
{
    for (QPromise<void> &promise : promises)
        detail::settle(promise, ending);
}

Gate::Gate(QObject *parent) : Gate(nullptr, parent) {}

Gate::Gate(Clock &clock, QObject *parent) : Gate(&clock, parent) {}

Gate::Gate(Clock *clock, QObject *parent)
    : QObject(parent), m_queue(new TaskQueue(clock, Phase::Upkeep, this))
{
    connect(m_queue, &TaskQueue::happened, this, &Gate::onEvent);
}

Gate::~Gate()
{
    while (!m_waiting.empty()) {
        auto waiting = std::exchange(m_waiting, {});
        settleAll(waiting, {TaskState::Cancelled, DropReason::None, {Outcome::Aborted}});
    }
    m_task = {};
    delete m_queue;
    while (!m_queues.empty())
        m_queues.back()->replaceGate(nullptr);
}

QFuture<void> Gate::open()
{
    const auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    QFuture<void> future = promise->future();
    if (isOwnThread(this))
        openFor(std::move(*promise));
    else
        passToOwnThread(this, "open", [this, promise] { openFor(std::move(*promise)); });
    return future;
}

void Gate::openFor(QPromise<void> promise)
{
    if (state() == GateState::Open)
        return promise.finish();
    m_waiting.push_back(std::move(promise));
    if (state() != GateState::Opening) {
        startInit();
        announce();
    }
}

void Gate::connectionLost()
{
    if (!isOwnThread(this))
        return passToOwnThread(this, "connectionLost", [this] { connectionLost(); });
    const TaskId stale = m_task;
    const QPointer<Gate> alive(this);
    startInit();
    m_firstOnConnection = m_task;
    m_status.error = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "connection lost"));
    m_queue->cancel(stale);
    if (alive)
        announce(true);
}

void Gate::startInit()
{
    TaskOptions options{.timeout = m_options.timeout, .retry = m_options.retry};
    if (m_hasBeenOpen)
        options.retry.count = RetryPolicy::unlimited;
    const int count = options.retry.count;
    m_status = {.state = GateState::Opening,
                .attempt = 1,
                .maxAttempts = count == RetryPolicy::unlimited ? 0 : std::max(count, 0) + 1};
    m_queue->enqueue(std::make_shared<InitJob>(this), options, {});
}

void Gate::onEvent(const Event &event)
{
    const auto onAttemptEnded = [this](const AttemptEnded &ended) {
        if (ended.task == m_task)
            m_status.error = ended.error;
    };
    const auto onRetry = [this](const RetryScheduled &retry) {
        if (retry.task == m_task) {
            m_status.retryAt = retry.due;
            announce();
        }
    };
    const auto onStart = [this](const AttemptStarted &started) {
        if (started.task == m_task && started.attempt > 1) {
            m_status.attempt = started.attempt;
            m_status.retryAt.reset();
            announce();
        }
    };
    // An init that was given up on has still initialised the control, unless the connection went.
    const auto onLate = [this](const LateAnswer &late) {
        if (late.outcome == Outcome::Ok && late.task < m_task
            && !(late.task < m_firstOnConnection)) {
            m_queue->cancel(std::exchange(m_task, {}));
            finish({});
        }
    };
    std::visit(Overloaded{onAttemptEnded, onRetry, onStart, onLate, [](const auto &) {}}, event);
}

void Gate::finish(const Ending &ending)
{
    const bool succeeded = ending.state == TaskState::Succeeded;
    m_task = {};
    m_hasBeenOpen |= succeeded;
    m_status.state = succeeded ? GateState::Open : GateState::Failed;
    m_status.error = ending.answer.error;
    m_status.retryAt.reset();
    auto waiting = std::exchange(m_waiting, {});
    announce();
    settleAll(waiting, ending);
}

void Gate::announce(bool wasLost)
{
    const QPointer<Gate> alive(this);
    m_status.at = m_queue->clock()->now();
    m_unsignalled.append({m_status, wasLost});
    const bool isFirst = m_unsignalled.size() == 1;
    for (const QPointer<TaskQueue> &queue : std::vector(m_queues)) {
        if (queue && alive)
            queue->followGate(wasLost);
    }

    // What handlers change meanwhile is appended, and is signalled in its turn.
    while (isFirst && alive && !m_unsignalled.isEmpty()) {
        const auto [change, isLoss] = m_unsignalled.first();
        Q_EMIT changed(change);
        if (alive && isLoss)
            Q_EMIT lost();
        else if (alive && change.state == GateState::Open)
            Q_EMIT opened();
        else if (alive && change.state == GateState::Failed)
            Q_EMIT failed(change.error);
        if (alive)
            m_unsignalled.removeFirst();
    }
}

} // namespace cue
