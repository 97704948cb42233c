#include "taskbook.h"

#include "bounds.h"

namespace cue::standin {

TaskBook::TaskBook(Journal &journal)
    : m_journal(journal), m_alarm(&journal.clock(), Phase::Deadline, [this] {
          endWaits();
          m_journal.flush();
      })
{}

CallId TaskBook::begin(size_t signature, TaskOptions options)
{
    Task *task = findRepeated(signature);
    if (!task) {
        const TaskId id = m_journal.newTask();
        task = &m_tasks[id];
        task->submitted = {m_journal.now(), id, std::make_shared<TaskOptions>(std::move(options))};
        task->signature = signature;
        m_bySignature.insert(signature, id);
        m_journal.post(task->submitted);
    }
    task->running = true;
    task->since = m_journal.now();
    const CallId call{task->submitted.task, ++task->attempts};
    m_journal.post(AttemptStarted{task->since, call.task, call.attempt});
    return call;
}

void TaskBook::answer(CallId call, Outcome outcome, const QString &error)
{
    Task *task = find(call.task);
    if (isRunning(call)) {
        endAttempt(*task, outcome, error);
        if (outcome == Outcome::Ok)
            end(*task, TaskState::Succeeded);
        else
            awaitRepeat(*task);
        return;
    }
    m_journal.post(LateAnswer{m_journal.now(), call.task, call.attempt, outcome, error});
    if (task && outcome == Outcome::Ok) {
        // Nothing can abort the running attempt, and the page may be waiting for it.
        task->landedLate = true;
        if (!task->running)
            end(*task, TaskState::Succeeded);
    }
}

void TaskBook::abandon(CallId call, Outcome outcome, const QString &error)
{
    if (!isRunning(call))
        return;
    Task &task = m_tasks.at(call.task);
    endAttempt(task, outcome, error);
    end(task, outcome == Outcome::Aborted ? TaskState::Cancelled : TaskState::Failed);
}

void TaskBook::endAll(Outcome outcome, const QString &error)
{
    while (!m_tasks.empty()) {
        auto &[id, task] = *m_tasks.begin();
        if (task.running)
            abandon({id, task.attempts}, outcome, error);
        else
            end(task, TaskState::Failed);
    }
    m_waits.clear();
    m_alarm.stop();
}

bool TaskBook::isRunning(CallId call) const
{
    const auto task = m_tasks.find(call.task);
    return task != m_tasks.end() && task->second.running && task->second.attempts == call.attempt;
}

QString TaskBook::previousError(CallId call) const
{
    return m_tasks.at(call.task).error;
}

void TaskBook::pointOut(CallId call, Mistake mistake, const QString &what)
{
    quint8 &made = m_tasks.at(call.task).mistakes;
    const auto bit = quint8(1U << quint8(mistake));
    if ((made & bit) == 0)
        m_journal.postMistake(call.task, call.attempt, mistake, what);
    made |= bit;
}

void TaskBook::describe(std::multimap<qint64, Event> &events) const
{
    for (const auto &[id, task] : m_tasks) {
        events.emplace(id.number(), task.submitted);
        if (task.running)
            events.emplace(id.number(), AttemptStarted{task.since, id, task.attempts});
        else
            events.emplace(id.number(), RetryScheduled{task.since, id, Time::max()});
    }
}

TaskBook::Task *TaskBook::find(TaskId id)
{
    const auto task = m_tasks.find(id);
    return task == m_tasks.end() ? nullptr : &task->second;
}

TaskBook::Task *TaskBook::findRepeated(size_t signature)
{
    Task *task = find(m_bySignature.value(signature));
    if (!task)
        return nullptr;
    const Time period = task->running ? bounds::silence : bounds::repeatPeriod;
    const bool continues =
        m_journal.now() - task->since < period && task->attempts < bounds::attempts;
    const bool wasRunning = task->running;
    if (wasRunning)
        endAttempt(*task, Outcome::Timeout, tr("the page called again before the answer came"));
    if (!continues) {
        end(*task, TaskState::Failed);
        return nullptr;
    }
    if (wasRunning)
        m_journal.post(RetryScheduled{task->since, task->submitted.task, Time::max()});
    return task;
}

void TaskBook::endAttempt(Task &task, Outcome outcome, const QString &error)
{
    task.running = false;
    task.since = m_journal.now();
    task.error = error;
    m_journal.post(AttemptEnded{task.since, task.submitted.task, task.attempts, outcome, error});
}

void TaskBook::awaitRepeat(Task &task)
{
    m_journal.post(RetryScheduled{task.since, task.submitted.task, Time::max()});
    m_waits.push_back({task.since + bounds::repeatPeriod, {task.submitted.task, task.attempts}});
    endWaits();
}

void TaskBook::endWaits()
{
    const Time now = m_journal.now();
    while (!m_waits.empty()
           && (m_waits.front().until <= now || m_waits.size() > bounds::awaitedRepeats)) {
        const CallId failed = m_waits.front().failed;
        m_waits.pop_front();
        if (Task *task = find(failed.task); task && task->attempts == failed.attempt)
            end(*task, TaskState::Failed);
    }
    if (!m_waits.empty())
        m_alarm.startBy(m_waits.front().until);
}

void TaskBook::end(Task &task, TaskState state)
{
    if (task.landedLate)
        state = TaskState::Succeeded;
    const TaskId id = task.submitted.task;
    m_journal.post(TaskEnded{m_journal.now(), id, state, DropReason::None,
                             state == TaskState::Failed ? task.error : QString(), task.attempts});
    m_bySignature.remove(task.signature);
    m_tasks.erase(id);
}

} // namespace cue::standin
