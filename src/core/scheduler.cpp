#include "scheduler.h"

#include <QRandomGenerator>

namespace cue {

Scheduler::Scheduler(TaskQueue *queue, Clock *clock, Phase startPhase)
    : m_queue(queue), m_clock(clock), m_realTime(clock->isReal()),
      m_timetable(clock, [this] { onDeadline(); }),
      m_random(m_realTime ? QRandomGenerator::global()->generate64() : 1),
      m_dispatchAlarm(clock, startPhase, [this] { dispatch(); }),
      m_coolDownAlarm(clock, Phase::Deadline,
                      [this] {
                          const Change change(*this);
                          m_breaker.coolDownEnded();
                          reportSettings();
                      }),
      m_inbox(std::make_shared<Inbox>(this, queue)), m_outbox(queue)
{}

void Scheduler::shutDown()
{
    m_queue = nullptr;
    m_outbox.mute();
    m_inbox->close();
    ++m_depth;
    // Continuations may submit more.
    do {
        for (TaskRecord *task : m_tasks.all())
            cancel(*task);
        m_becameIdle = true;
        deliver();
    } while (m_tasks.size() > 0);
    m_timetable.updateAlarm();
    m_dispatchAlarm.stop();
    m_coolDownAlarm.stop();
}

void Scheduler::endChange()
{
    // Inside another change, a handler's own event loop may be what delivers.
    const bool nested = m_depth > 1;
    if (m_queue && (canStart() || (nested && m_realTime)))
        m_dispatchAlarm.startNow();
    if (nested || (m_outbox.isEmpty() && !m_becameIdle)) {
        m_now.reset();
        --m_depth;
        return;
    }
    deliver();
    --m_depth;
}

void Scheduler::deliver()
{
    m_now.reset();
    for (m_outbox.deliver(); std::exchange(m_becameIdle, false); m_outbox.deliver()) {
        auto promises = std::exchange(m_idlePromises, {});
        m_options.release();
        if (m_queue) {
            m_timetable.updateAlarm();
            Q_EMIT m_queue->idle();
        }
        for (QPromise<void> &promise : promises)
            promise.finish();
    }
}

QFuture<void> Scheduler::whenIdle()
{
    QPromise<void> promise;
    promise.start();
    QFuture<void> future = promise.future();
    if (m_tasks.size() == 0 && !m_becameIdle)
        promise.finish();
    else
        m_idlePromises.push_back(std::move(promise));
    return future;
}

TaskRecord &Scheduler::admit(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf)
{
    job->m_options = m_options.share(options);

    TaskRecord &task = m_tasks.create(++m_lastNumber);
    task.job = std::move(job);
    m_becameIdle = false;
    if (isWanted<TaskSubmitted>()) {
        m_outbox.signal(TaskSubmitted{now(), task.id(), task.job->options(), copyOf,
                                      task.job->recipe(task.job)});
    }
    task.job->accepted(task.id());
    return task;
}

TaskId Scheduler::enqueue(std::shared_ptr<Job> &&job, const TaskOptions &options, TaskId copyOf)
{
    TaskRecord &task = admit(std::move(job), options, copyOf);
    const TaskId id = task.id();
    startWaiting(task);
    if (options.keys.isEmpty()) {
        m_line.append(task, true);
    } else {
        m_keys.add(task);
        KeyTable::setSupersedable(task, m_supersede || options.yields);
        const TaskRecord *blocker = KeyTable::blockerOf(task);
        m_line.append(task, !blocker);
        if (blocker && isWanted<TaskBlocked>())
            m_outbox.signal(TaskBlocked{now(), id, blocker->id()});
        for (TaskRecord *victim : m_keys.supersededBy(task))
            drop(*victim, DropReason::Superseded);
    }
    if (m_settings.capacity > 0 && !options.repair)
        enforceCapacity(task);
    return id;
}

TaskId Scheduler::enqueueEnded(std::shared_ptr<Job> &&job, const TaskOptions &options,
                               Answer &&answer, TaskId copyOf)
{
    TaskRecord &task = admit(std::move(job), options, copyOf);
    const TaskId id = task.id();
    const TaskState state =
        answer.outcome == Outcome::Ok ? TaskState::Succeeded : TaskState::Failed;
    finish(task, {state, DropReason::None, std::move(answer)});
    return id;
}

void Scheduler::startWaiting(TaskRecord &task)
{
    const TaskOptions &options = task.options();
    if (options.repair)
        return;
    m_queued.append(&task);
    if (options.timeToLive.count() > 0)
        m_timetable.set(task, after(now(), options.timeToLive));
}

void Scheduler::stopWaiting(TaskRecord &task)
{
    if (task.state == TaskState::Queued && !task.options().repair)
        m_queued.remove(&task);
    m_timetable.clear(task);
}

void Scheduler::enforceCapacity(TaskRecord &newcomer)
{
    if (m_queued.size() - freeSlots() > m_settings.capacity) {
        drop(m_settings.overflow == Overflow::Reject ? newcomer : *m_queued.first(),
             DropReason::Overflow);
    }
}

void Scheduler::cancel(TaskRecord &task)
{
    end(task, {TaskState::Cancelled, DropReason::None, {Outcome::Aborted}});
}

// Last first, so that no task is told of a new blocker just before it is cancelled.
std::vector<TaskId> Scheduler::waitingTasks() const
{
    std::vector<TaskId> ids =
        m_tasks.ids([](const TaskRecord &task) { return task.state != TaskState::Running; });
    std::ranges::reverse(ids);
    return ids;
}

void Scheduler::jump(TaskRecord &task, TaskRecord *before)
{
    if (before)
        m_line.moveBefore(task, *before);
    else
        m_line.moveToFront(task);
}

void Scheduler::touch(TaskRecord &task)
{
    stopWaiting(task);
    startWaiting(task);
}

void Scheduler::releaseFinishedKeys(TaskRecord &task)
{
    if (const QStringList keys = task.keys ? task.job->finishedKeys() : QStringList();
        !keys.isEmpty())
        updateFollowers(m_keys.release(task, keys));
}

// Only a task that has never started can stand behind another on a key.
void Scheduler::updateFollowers(const KeyTable::Tasks &followers)
{
    for (TaskRecord *follower : followers) {
        const TaskRecord *blocker = KeyTable::blockerOf(*follower);
        m_line.setReady(*follower, !blocker);
        if (isWanted<TaskBlocked>())
            m_outbox.signal(TaskBlocked{now(), follower->id(), blocker ? blocker->id() : TaskId()});
    }
}

void Scheduler::drop(TaskRecord &task, DropReason reason)
{
    end(task, {TaskState::Dropped, reason, {Outcome::Aborted}});
}

void Scheduler::end(TaskRecord &task, Ending &&ending)
{
    if (task.attempt)
        endAttempt(task, Outcome::Aborted, {});
    else
        stopWaiting(task);
    m_line.remove(task);
    if (!task.keys)
        return finish(task, std::move(ending));
    const KeyTable::Tasks followers = m_keys.remove(task);
    finish(task, std::move(ending));
    updateFollowers(followers);
}

void Scheduler::finish(TaskRecord &task, Ending &&ending)
{
    task.job->ended(ending);
    if (isWanted<TaskEnded>()) {
        TaskEnded event{now(),         task.id(),           ending.state,
                        ending.reason, ending.answer.error, task.attempts};
        m_outbox.settle(std::move(task.job), std::move(ending));
        m_outbox.signal(std::move(event));
    } else {
        m_outbox.settle(std::move(task.job), std::move(ending));
    }
    m_tasks.destroy(task);
    m_becameIdle = m_tasks.size() == 0;
}

void Scheduler::setSupersede(bool on)
{
    if (std::exchange(m_supersede, on) == on)
        return;
    for (TaskRecord *task : m_tasks.all()) {
        if (task->keys)
            KeyTable::setSupersedable(*task, on || task->options().yields);
    }
}

void Scheduler::report(Event &&event)
{
    if (!m_outbox.wanted().has(event))
        return;
    std::visit([this](auto &change) { change.at = now(); }, event);
    m_outbox.signal(std::move(event));
}

QueueChanged Scheduler::status() const
{
    return {{},
            m_settings.limit,
            m_settings.paused,
            m_settings.minGap,
            m_breaker.state(),
            m_breakerUntil};
}

std::vector<Event> Scheduler::snapshot() const
{
    const Time at = m_clock->now();
    std::vector<Event> events{status()};
    if (m_settings.gate)
        events.emplace_back(m_settings.gate->status());
    for (Event &event : events)
        std::visit([at](auto &change) { change.at = at; }, event);

    for (const TaskRecord *task : m_tasks.all()) {
        const TaskId id = task->id();
        const auto &job = task->job;
        events.emplace_back(TaskSubmitted{at, id, job->options(), {}, job->recipe(job)});
        if (task->state == TaskState::Running)
            events.emplace_back(AttemptStarted{at, id, task->attempts});
        else if (task->state == TaskState::Retrying)
            events.emplace_back(RetryScheduled{at, id, m_timetable.dueOf(*task).value_or(at)});
        else if (const TaskRecord *blocker = KeyTable::blockerOf(*task))
            events.emplace_back(TaskBlocked{at, id, blocker->id()});
    }
    return events;
}

} // namespace cue
