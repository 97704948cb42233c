#pragma once

#include <cuewatch/events.h>

#include <QMap>

namespace cue {

/// Everything about a run, at one moment, that does not belong to a task.
struct Conditions
{
    /// No more keys, and no more groups, are kept, so that ever-new names cannot fill memory.
    static constexpr qsizetype maxKeys = 4096;

    std::optional<GateChanged> gate; ///< Nothing if the source has no gate.
    QueueChanged queue;
    LayoutChanged layout;
    /// Leaves out keys that hold and want nothing, and those that a new layout did away with.
    QMap<QString, KeyChanged> keys;
    /// The groups that are full, or whose breaker is not closed.
    QMap<QString, GroupChanged> groups;

    /// Whether the gate, if there is one, lets tasks start.
    bool isOpen() const { return !gate || gate->state == GateState::Open; }
    /// Takes in \a event, unless it is about a task.
    void apply(const Event &event);
    /// Events that lead to these conditions.
    std::vector<Event> toEvents() const;
};

} // namespace cue
