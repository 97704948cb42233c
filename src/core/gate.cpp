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
            (*init)(attempt);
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
        m_queues.back()->setGate(nullptr);
}

QFuture<void> Gate::open()
{
    QPromise<void> promise;
    promise.start();
    QFuture<void> future = promise.future();
    if (state() == GateState::Open) {
        promise.finish();
        return future;
    }
    m_waiting.push_back(std::move(promise));
    if (state() != GateState::Opening) {
        startInit();
        announce();
    }
    return future;
}

void Gate::connectionLost()
{
    const TaskId stale = m_task;
    const QPointer<Gate> alive(this);
    startInit();
    m_status.error = QString::fromLatin1(QT_TRANSLATE_NOOP("cue::Error", "connection lost"));
    m_queue->cancel(stale);
    if (alive && announce(true))
        Q_EMIT lost();
}

void Gate::startInit()
{
    TaskOptions options{.timeout = m_options.timeout, .retry = m_options.retry};
    if (m_hasBeenOpen)
        options.retry.count = RetryPolicy::forever;
    const int count = options.retry.count;
    m_status = {.state = GateState::Opening,
                .attempt = 1,
                .maxAttempts = count == RetryPolicy::forever ? 0 : std::max(count, 0) + 1};
    m_queue->enqueue(std::make_shared<InitJob>(this), options);
}

void Gate::onEvent(const Event &event)
{
    if (const auto *ended = std::get_if<AttemptEnded>(&event); ended && ended->task == m_task) {
        m_status.error = ended->error;
    } else if (const auto *retry = std::get_if<RetryScheduled>(&event);
               retry && retry->task == m_task) {
        m_status.retryAt = retry->due;
        announce();
    } else if (const auto *started = std::get_if<AttemptStarted>(&event);
               started && started->task == m_task && started->attempt > 1) {
        m_status.attempt = started->attempt;
        m_status.retryAt.reset();
        announce();
    }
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
    if (announce()) {
        if (succeeded)
            Q_EMIT opened();
        else
            Q_EMIT failed(ending.answer.error);
    }
    settleAll(waiting, ending);
}

// Returns whether the gate has outlived the handlers.
bool Gate::announce(bool lost)
{
    const QPointer<Gate> alive(this);
    m_status.at = m_queue->clock()->now();
    const GateChanged change = m_status;
    for (const QPointer<TaskQueue> &queue : std::vector(m_queues)) {
        // A handler may have changed the gate again, and told every queue so.
        if (queue && alive)
            queue->followGate(m_status, lost);
    }
    if (alive)
        Q_EMIT changed(change);
    return !alive.isNull();
}

} // namespace cue
