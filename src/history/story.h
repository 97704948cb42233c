#pragma once

#include <cuewatch/chronicle.h>

namespace cue {

/// Up to \a most tasks that are worth a story, the most troubled first: \a suspects, those that
/// made a window go wrong, and then one of each kind of failure, warning, repair and retry.
std::vector<TaskId> troubledTasks(const Chronicle &chronicle, const QList<TaskId> &suspects,
                                  size_t most);

/// The rows that tell what happened to \a task, what caused that, and what came of it.
std::vector<qsizetype> storyOf(const Chronicle &chronicle, const RecordedTask &task);

} // namespace cue
