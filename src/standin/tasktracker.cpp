#include "tasktracker.h"

#include "bounds.h"

namespace cue::standin {
namespace {

void storeTries(TryCounts &counts, size_t signature, int tries)
{
    if (counts.size() >= bounds::countedCalls && !counts.contains(signature))
        counts.erase(counts.cbegin());
    counts.insert(signature, tries);
}

} // namespace

TaskTracker::TaskTracker(Journal &journal)
    : m_journal(journal), m_alarm(&journal.clock(), Phase::Deadline, [this] {
          endExpiredWaits();
          m_journal.flush();
      })
{}

void TaskTracker::submit(size_t signature, TaskOptions options)
{
    if (!m_bySignature.contains(signature))
        add(signature, std::move(options));
}

CallId TaskTracker::begin(size_t signature, TaskOptions options)
{
    Task *task = findRepeated(signature);
    if (!task)
        task = &add(signature, std::move(options));
    task->running = true;
    task->since = m_journal.now();
    const CallId call{task->submitted.task, ++task->attempts};
    m_journal.post(AttemptStarted{task->since, call.task, call.attempt});
    return call;
}

void TaskTracker::answer(CallId call, Outcome outcome, const QString &error)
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
        // If a later attempt is running, the task ends only with it, because the page may be
        // waiting for its answer.
        task->landedLate = true;
        if (!task->running)
            end(*task, TaskState::Succeeded);
    }
}

void TaskTracker::abandon(CallId call, Outcome outcome, const QString &error)
{
    if (!isRunning(call))
        return;
    Task &task = m_tasks.at(call.task);
    endAttempt(task, outcome, error);
    end(task, outcome == Outcome::Aborted ? TaskState::Cancelled : TaskState::Failed);
}

void TaskTracker::abandon(size_t signature, Outcome outcome, const QString &error)
{
    Task *task = find(m_bySignature.value(signature));
    if (task && task->running)
        abandon(CallId{task->submitted.task, task->attempts}, outcome, error);
    else if (task)
        end(*task, task->attempts == 0 ? TaskState::Cancelled : TaskState::Failed);
}

void TaskTracker::endAll(Outcome outcome, const QString &error)
{
    while (!m_tasks.empty())
        abandon(m_tasks.begin()->second.signature, outcome, error);
    m_waits.clear();
    m_alarm.stop();
}

int TaskTracker::countTry(CallId call, TryCounts &ofClosedPages)
{
    const size_t signature = m_tasks.at(call.task).signature;
    const int before =
        m_tries.contains(signature) ? m_tries.value(signature) : ofClosedPages.take(signature);
    storeTries(m_tries, signature, before + 1);
    return before + 1;
}

void TaskTracker::handOverTries(TryCounts &ofClosedPages)
{
    for (auto count = m_tries.cbegin(); count != m_tries.cend(); ++count)
        storeTries(ofClosedPages, count.key(), count.value());
    m_tries.clear();
}

CallId TaskTracker::lastCall(size_t signature) const
{
    const TaskId id = m_bySignature.value(signature);
    return {id, id.isValid() ? m_tasks.at(id).attempts : 0};
}

bool TaskTracker::isRunning(CallId call) const
{
    const auto task = m_tasks.find(call.task);
    return task != m_tasks.end() && task->second.running && task->second.attempts == call.attempt;
}

QString TaskTracker::previousError(CallId call) const
{
    return m_tasks.at(call.task).error;
}

void TaskTracker::reportMistake(CallId call, Mistake mistake, const QString &what)
{
    QList<Mistake> &made = m_tasks.at(call.task).mistakes;
    if (made.contains(mistake))
        return;
    made.append(mistake);
    m_journal.postMistake(call, mistake, what);
}

void TaskTracker::describe(std::multimap<qint64, Event> &events) const
{
    for (const auto &[id, task] : m_tasks) {
        events.emplace(id.number(), task.submitted);
        if (task.running)
            events.emplace(id.number(), AttemptStarted{task.since, id, task.attempts});
        else if (task.attempts > 0)
            events.emplace(id.number(), RetryScheduled{task.since, id, Time::max()});
    }
}

TaskTracker::Task *TaskTracker::find(TaskId id)
{
    const auto task = m_tasks.find(id);
    return task == m_tasks.end() ? nullptr : &task->second;
}

TaskTracker::Task &TaskTracker::add(size_t signature, TaskOptions options)
{
    Q_ASSERT(!m_bySignature.contains(signature));
    const TaskId id = m_journal.newTask();
    Task &task = m_tasks[id];
    task.submitted = {m_journal.now(), id, std::make_shared<TaskOptions>(std::move(options))};
    task.signature = signature;
    m_bySignature.insert(signature, id);
    m_journal.post(task.submitted);
    return task;
}

TaskTracker::Task *TaskTracker::findRepeated(size_t signature)
{
    Task *task = find(m_bySignature.value(signature));
    if (!task || task->attempts == 0)
        return task;
    const Time period = task->running ? bounds::answerPeriod : bounds::repeatPeriod;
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

void TaskTracker::endAttempt(Task &task, Outcome outcome, const QString &error)
{
    Q_ASSERT(task.running);
    task.running = false;
    task.since = m_journal.now();
    task.error = error;
    m_journal.post(AttemptEnded{task.since, task.submitted.task, task.attempts, outcome, error});
}

void TaskTracker::awaitRepeat(Task &task)
{
    m_journal.post(RetryScheduled{task.since, task.submitted.task, Time::max()});
    m_waits.push_back({task.since + bounds::repeatPeriod, {task.submitted.task, task.attempts}});
    endExpiredWaits();
}

void TaskTracker::endExpiredWaits()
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

void TaskTracker::end(Task &task, TaskState state)
{
    Q_ASSERT(!task.running && m_bySignature.value(task.signature) == task.submitted.task);
    if (task.landedLate)
        state = TaskState::Succeeded;
    if (state == TaskState::Succeeded)
        m_tries.remove(task.signature);
    const TaskId id = task.submitted.task;
    m_journal.post(TaskEnded{m_journal.now(), id, state, DropReason::None,
                             state == TaskState::Failed ? task.error : QString(), task.attempts});
    m_bySignature.remove(task.signature);
    m_tasks.erase(id);
}

} // namespace cue::standin
