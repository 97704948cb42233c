#pragma once

#include <cuewatch/taskqueue.h>

#include <QPointer>

namespace cue {

/// What a MonitorWidget asks for when its user gives a command. By default it passes each one to
/// a queue; override the calls to journal, confirm or redirect them.
///
/// A task may have changed since it was shown, so a command that no longer applies must do nothing.
class TaskCommands
{
public:
    /// Without a \a queue, or once it is gone, the calls do nothing.
    explicit TaskCommands(TaskQueue *queue = nullptr) : m_queue(queue), m_hadQueue(queue != nullptr)
    {}
    virtual ~TaskCommands() = default;
    Q_DISABLE_COPY_MOVE(TaskCommands)

    /// Whether commands can be given at all. By default, not once a queue that was given is gone.
    virtual bool isAvailable() const { return m_queue || !m_hadQueue; }

    /// Whether retry() can repeat a task that ended in \a state without being given its recipe.
    virtual bool canRepeat(TaskState /*state*/) const { return false; }

    /// See TaskQueue::cancel().
    virtual void cancel(TaskId id);
    /// Skips a backoff, or repeats an ended task from its \a recipe.
    virtual void retry(TaskId id, const std::shared_ptr<Recipe> &recipe);
    /// Moves a task ahead of every other.
    virtual void jump(TaskId id);
    /// Moves a task directly before \a before.
    virtual void jumpBefore(TaskId id, TaskId before);
    /// See TaskQueue::touch().
    virtual void touch(TaskId id);
    /// Cancels every task that is not running.
    virtual void clear();
    /// Pauses or resumes the queue.
    virtual void setPaused(bool paused);
    /// Asks the queue's gate for init.
    virtual void requestInit();

private:
    QPointer<TaskQueue> m_queue;
    bool m_hadQueue;
};

} // namespace cue
