#pragma once

#include <cuewatch/events.h>

#include <QMap>

namespace cue {

/// What holds back the tasks of one queue, at one moment.
struct QueueConditions
{
    std::optional<GateChanged> gate; ///< Nothing if the source has no gate.
    QueueChanged queue;
    /// The groups that are full, or whose breaker is not closed.
    QMap<QString, GroupChanged> groups;

    /// Empty unless several queues are watched together.
    const QString &name() const { return queue.queue; }
    /// Whether the gate, if there is one, lets tasks start.
    bool isOpen() const { return !gate || gate->state == GateState::Open; }
};

/// Everything about a run, at one moment, that does not belong to a task. Its own gate, queue and
/// groups are those of the first queue.
struct Conditions : QueueConditions
{
    /// No more keys, and no more groups, are kept, so that ever-new names cannot fill memory.
    static constexpr qsizetype maxKeys = 4096;
    static constexpr qsizetype maxQueues = 256;

    LayoutChanged layout;
    /// Leaves out keys that hold and want nothing, and those that a new layout did away with.
    QMap<QString, KeyChanged> keys;
    QMap<QString, QueueConditions> otherQueues; ///< By name.

    /// Those of the queue with this TaskOptions::queue; for an unknown name, those of the first.
    const QueueConditions &of(const QString &queue) const;
    /// Every queue, the first one first.
    QList<const QueueConditions *> queues() const;
    /// Takes in \a event, unless it is about a task.
    void apply(const Event &event);
    /// Events that lead to these conditions.
    std::vector<Event> toEvents() const;
};

} // namespace cue
