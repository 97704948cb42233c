#pragma once

#include <cuewatch/events.h>

#include <QBasicTimer>
#include <QFuture>

#include <map>

namespace cue {

/// Reads the progress of running work ten times a second. This costs a task far less than a
/// QFutureWatcher, and bounds the number of events.
class ProgressPoller
{
public:
    /// The timer's events go to \a receiver, which is to call changes() for each.
    explicit ProgressPoller(QObject *receiver) : m_receiver(receiver) {}

    void add(TaskId task, const QFuture<void> &future);
    /// Returns the task's last progress, if that has changed since it was read.
    std::optional<TaskProgressed> remove(TaskId task);
    /// The progress of each task for which it has changed.
    std::vector<TaskProgressed> changes();

    bool isEmpty() const { return m_watched.empty(); }
    int timerId() const { return m_timer.timerId(); }
    void stop() { m_timer.stop(); }

private:
    struct Watched
    {
        /// Returns whether the progress has changed.
        bool read();

        QFuture<void> future;
        TaskProgressed progress;
    };

    QObject *m_receiver;
    QBasicTimer m_timer;
    std::map<TaskId, Watched> m_watched;
};

} // namespace cue
