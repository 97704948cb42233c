#pragma once

#include <cuewatch/why.h>

#include <QCoreApplication>

namespace cue {

/// How tasks are put into words for people, in their language. Every result is plain text.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(cue::Wording)

public:
    /// "Failed"
    static QString state(TaskState state);
    /// "Timed out"
    static QString outcome(Outcome outcome);
    /// "play batch" for the kind `play_batch`. A kind that is not a wall's stays as it is.
    static QString kind(const QString &kind);
    /// The name, the kind and the subjects: "lobby alarm: play door".
    static QString title(const TaskOptions &options);
    /// "1, 2"
    static QString keys(const TaskOptions &options);
    /// Attempts made and allowed, "2/6"; empty before the first.
    static QString tries(const RunRecord &run, const RecordedTask &task);
    /// What \a task waits for, or why it ended as it did: "behind #12".
    static QString why(const RunRecord &run, const RecordedTask &task, Time now);
    /// Why an attempt did not succeed: "timed out".
    static QString failure(Outcome outcome, const QString &error);
    /// Why the last attempt of \a task that is over did not succeed: "timed out".
    static QString lastFailure(const RunRecord &run, const RecordedTask &task);
    /// Says what \a run has evicted, which a save or an export therefore lacks. Empty if nothing.
    static QString omissions(const RunRecord &run);

    /// "310 ms", "1.2 s" or "2 min 5 s"
    static QString duration(Time duration);
    /// The time from \a now to \a until, rounded up to a tenth of a second: "0.4 s".
    static QString countdown(Time now, Time until);
    /// A time on the run's clock with \a decimals, up to six: "1.200 s" or "1:05.200".
    static QString moment(Time time, int decimals = 3);

private:
    static QString ending(const RunRecord &run, const RecordedTask &task);
    static QString wait(const Why &why, Time now);
};

} // namespace cue
