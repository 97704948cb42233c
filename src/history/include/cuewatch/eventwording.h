#pragma once

#include <cuewatch/runrecord.h>

#include <QCoreApplication>
#include <QDateTime>

namespace cue {

/// How much an event should worry a person.
enum class Concern : quint8 {
    None,
    Setback, ///< The run may recover from it by itself, as from a failed attempt.
    Failure, ///< Such as a failed task, a lost connection or a ghost.
};

/// How much \a event, taken by itself, should worry a person.
Concern concernOf(const Event &event);

/// How events are put into words for people, in their language. Every result is plain text.
class EventWording
{
    Q_DECLARE_TR_FUNCTIONS(cue::EventWording)

public:
    /// "#1 play door: attempt 2 failed (timed out)". The task's title comes from \a run. A
    /// Chronicle adds what only the events around it can tell.
    static QString text(const Event &event, const RunRecord &run);
    /// "#1 play door"
    static QString task(TaskId id, const RunRecord &run);
    /// The local date and time of day if the run's clock was at zero at \a startedAt, or else the
    /// time on that clock.
    static QString time(Time at, const std::optional<QDateTime> &startedAt);

private:
    static QString words(const TaskSubmitted &event, const RunRecord &run);
    static QString words(const TaskBlocked &event);
    static QString words(const AttemptStarted &event);
    static QString words(const AttemptEnded &event);
    static QString words(const RetryScheduled &event);
    static QString words(const LateAnswer &event);
    static QString words(const TaskEnded &event);
    static QString words(const PartAnswered &event);
    static QString words(const TaskNoted &event);
    static QString words(const TaskProgressed &event);
    static QString words(const GateChanged &event);
    static QString words(const QueueChanged &event);
    static QString words(const GroupChanged &event);
    static QString words(const LayoutChanged &event);
    static QString words(const KeyChanged &event);
    static QString words(const TasksMissed &event);
    static QString answer(Outcome outcome, const QString &error);
    static QString breaker(BreakerState state, Time at, Time until);
};

} // namespace cue
