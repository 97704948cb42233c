#pragma once

#include <cuewatch/runrecord.h>

namespace cue {

/// How the tasks of one camera, of one kind or with one error have fared.
struct Tally
{
    QString name; ///< A subject, a kind, or an error as Wording::failure() gives it.
    qint64 tasks = 0;
    qint64 failedTasks = 0;
    qint64 failedAttempts = 0;
    Time firstFailure = notYet; ///< Of an attempt or a task.
    Time lastFailure = notYet;
    std::optional<Time> attemptP95; ///< Of the attempts that are over.
    /// For a camera: how long any window that should have shown it did not.
    Time notShowing{};
};

/// The tasks that a run holds, counted in three ways. Each list has the worst first: that with the
/// most failed tasks, and then the most failed attempts. A batch counts for each of its cameras.
struct Summary
{
    /// Reads every attempt of \a run. Any thread may do so.
    explicit Summary(const RunRecord &run = {});

    QList<Tally> cameras;
    QList<Tally> kinds;
    QList<Tally> errors;
    QList<Outage> outages;
};

} // namespace cue
