#pragma once

#include <cuewatch/settings.h>

namespace cue {

/// What a step expects of each task that it makes, or what a task came to.
struct TaskExpectation
{
    std::optional<TaskState> state;
    std::optional<QString> reason;
    std::optional<int> attempts;
    std::optional<Milliseconds> started;
    std::optional<Milliseconds> ended;

    bool operator==(const TaskExpectation &) const = default;
};

/// The cameras of the windows that are not empty.
using WallContents = std::map<int, QString>;

/// What a scenario expects of the whole run, or what a run came to.
struct RunExpectation
{
    std::optional<qint64> succeeded;
    std::optional<qint64> failed;
    std::optional<qint64> cancelled;
    std::optional<qint64> dropped;
    std::optional<qint64> repairs;
    std::optional<qint64> unfinished;
    std::optional<qint64> mistakes;
    std::optional<qint64> peakRunning;
    std::optional<Milliseconds> ended;
    std::optional<QList<Milliseconds>> idle;
    std::optional<GateState> gate;
    std::optional<WallContents> wall;
};

} // namespace cue
