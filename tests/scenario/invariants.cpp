#include "invariants.h"

using namespace cue;

Invariants::Invariants(Session &session)
    : m_session(session), m_queue(std::get<QueueChanged>(session.queue().snapshot().front()))
{
    const auto giveUpDoneKeys = [](Task &task) {
        for (const QString &key : std::as_const(task.doneKeys)) {
            if (task.state == TaskState::Retrying)
                task.heldKeys.removeAll(key);
        }
    };
    const Overloaded handlers{
        [this](const TaskSubmitted &e) {
            Task &task = m_tasks[e.task.number()] = {*e.options, e.options->keys};
            if (e.options->deadline.count() > 0 && !e.options->repair)
                task.deadline = e.at + e.options->deadline;
        },
        [this](const AttemptStarted &e) { onStart(e); },
        [this](const AttemptEnded &e) {
            Task &task = m_tasks.at(e.task.number());
            require(task.state == TaskState::Running, "ended an attempt twice", e.task.number());
            task.state = TaskState::Queued;
            task.lastOutcome = e.outcome;
            Group &group = m_groups[task.options.group];
            group.trial = group.trial == e.task.number() ? 0 : group.trial;
            --group.running;
            --m_running;
        },
        [this, giveUpDoneKeys](const RetryScheduled &e) {
            Task &task = m_tasks.at(e.task.number());
            task.state = TaskState::Retrying;
            task.due = e.due;
            require(e.due < task.deadline, "waits for a retry past its deadline", e.task.number());
            giveUpDoneKeys(task);
        },
        [this, giveUpDoneKeys](const PartAnswered &e) {
            Task &task = m_tasks.at(e.task.number());
            if (e.outcome == Outcome::Ok && !hasEnded(task.state))
                task.doneKeys.append(e.key);
            giveUpDoneKeys(task);
        },
        [this](const TaskEnded &e) { onEnd(e); },
        [this](const GateChanged &e) { m_gate = e.state; },
        [this](const QueueChanged &e) {
            m_queue = e;
            setBreaker({}, e.breaker);
        },
        [this](const GroupChanged &e) { setBreaker(e.group, e.breaker); },
        [](const auto &) {}};
    QObject::connect(&session.queue(), &EventSource::happened,
                     [handlers](const Event &event) { std::visit(handlers, event); });
}

void Invariants::require(bool holds, const char *what, qint64 task)
{
    if (!holds && m_violation.isEmpty()) {
        m_violation = QString::asprintf(
            "at %lld us, #%lld: %s", qint64(m_session.queue().clock()->now().count()), task, what);
    }
}

bool Invariants::isBlocked(qint64 number) const
{
    const QStringList &keys = m_tasks.at(number).heldKeys;
    return std::any_of(m_tasks.begin(), m_tasks.find(number), [&](const auto &earlier) {
        return std::ranges::find_first_of(earlier.second.heldKeys, keys)
               != earlier.second.heldKeys.end();
    });
}

bool Invariants::queueAllowsStart(Time now) const
{
    return m_gate == GateState::Open && !m_queue.paused && m_running < m_queue.limit
           && (!m_lastStart || now >= *m_lastStart + m_queue.minGap);
}

bool Invariants::groupAllowsStart(const QString &name, Time now) const
{
    const Group group = m_groups.value(name);
    const bool isFull =
        !name.isEmpty() && m_queue.groupLimit > 0 && group.running >= m_queue.groupLimit;
    return !isFull && group.breaker != BreakerState::Open
           && (group.trial == 0 || now >= group.trialOutlasted);
}

void Invariants::setBreaker(const QString &name, BreakerState breaker)
{
    Group &group = m_groups[name];
    group.breaker = breaker;
    group.trial = breaker == BreakerState::HalfOpen ? group.trial : 0;
}

void Invariants::onStart(const AttemptStarted &event)
{
    const qint64 number = event.task.number();
    Task &task = m_tasks.at(number);
    require(queueAllowsStart(event.at), "passed the gate, pause, limit or gap", number);
    require(groupAllowsStart(task.options.group, event.at), "passed its group's limit or breaker",
            number);
    require(event.at < task.deadline, "started at its deadline or after", number);
    require(!isBlocked(number), "started before an earlier task on its key", number);
    require(task.state == (task.attempts == 0 ? TaskState::Queued : TaskState::Retrying),
            "started while it was not waiting", number);
    require(event.at >= task.due, "started in its backoff", number);
    require(task.lastOutcome != Outcome::Refused, "was retried after a refusal", number);
    require(event.attempt == ++task.attempts && task.attempts <= task.options.retry.count + 1,
            "had too many attempts", number);
    task.state = TaskState::Running;
    m_lastStart = event.at;
    Group &group = m_groups[task.options.group];
    group.trial = group.breaker == BreakerState::HalfOpen ? number : 0;
    group.trialOutlasted = event.at + m_session.queue().breakerCoolDown();
    ++group.running;
    ++m_running;
}

void Invariants::onEnd(const TaskEnded &event)
{
    Task &task = m_tasks.at(event.task.number());
    require(!hasEnded(task.state), "ended twice", event.task.number());
    require(task.state != TaskState::Running, "ended with an attempt open", event.task.number());
    task.state = event.state;
    task.heldKeys.clear();
}

void Invariants::checkSettled(Time now)
{
    require(m_running == m_session.queue().runningCount(), "the events miscount what runs");
    for (const auto &[number, task] : m_tasks) {
        require(hasEnded(task.state) || now < task.deadline, "outlived its deadline", number);
        const bool waits = task.state == TaskState::Queued || task.state == TaskState::Retrying;
        const bool mayStart = waits && task.due <= now && queueAllowsStart(now)
                              && groupAllowsStart(task.options.group, now);
        require(!mayStart || isBlocked(number), "is ready beside a free slot", number);
    }
}

void Invariants::checkEnd()
{
    std::map<QString, QString> wanted;
    std::map<QString, bool> lastSucceeded;
    for (const auto &[number, task] : m_tasks) {
        require(hasEnded(task.state), "never ended", number);
        const TaskOptions &options = task.options;
        const bool stands =
            task.state == TaskState::Succeeded
            || (task.state == TaskState::Failed && task.lastOutcome != Outcome::Refused);
        for (qsizetype i = 0; i < options.keys.size(); ++i) {
            const QString &key = options.keys[i];
            lastSucceeded[key] = task.state == TaskState::Succeeded;
            if (!options.repair && (stands || task.doneKeys.contains(key)))
                wanted[key] = options.kind.startsWith(u"play") ? options.subjects[i] : QString();
        }
    }
    const Wall &wall = *m_session.wall();
    for (int window = 1; window <= wall.layout().windowCount(); ++window) {
        const QString key = QString::number(window);
        require(wall.wanted(window) == wanted[key], "this window wants the wrong camera", window);
        require(!lastSucceeded[key] || wall.shown(window) == wanted[key],
                "this window shows the wrong camera", window);
    }
}
