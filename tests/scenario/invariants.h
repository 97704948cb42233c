#pragma once

#include <cuewatch/session.h>

#include <map>

/// Rebuilds a run from its events alone, by the plainest means, and notes what must never happen.
class Invariants
{
public:
    explicit Invariants(cue::Session &session);

    /// Call these once all of an instant has happened, and when the run is over.
    void checkSettled(cue::Time now);
    void checkEnd();
    /// The first broken invariant, or an empty string.
    QString violation() const { return m_violation; }

private:
    struct Task
    {
        cue::TaskOptions options;
        QStringList heldKeys;
        QStringList doneKeys;
        cue::TaskState state = cue::TaskState::Queued;
        cue::Outcome lastOutcome = cue::Outcome::Ok;
        cue::Time due{};
        int attempts = 0;
        cue::Time deadline = cue::Time::max();
    };
    /// The tasks of one group, or those that have none.
    struct Group
    {
        cue::BreakerState breaker = cue::BreakerState::Closed;
        qint64 trial = 0;
        cue::Time trialOutlasted{};
        int running = 0;
    };

    void require(bool holds, const char *what, qint64 task = 0);
    void onStart(const cue::AttemptStarted &event);
    void onEnd(const cue::TaskEnded &event);
    bool isBlocked(qint64 number) const;
    bool queueAllowsStart(cue::Time now) const;
    bool groupAllowsStart(const QString &name, cue::Time now) const;
    void setBreaker(const QString &name, cue::BreakerState breaker);

    cue::Session &m_session;
    std::map<qint64, Task> m_tasks;
    cue::QueueChanged m_queue;
    cue::GateState m_gate = cue::GateState::Closed;
    std::optional<cue::Time> m_lastStart;
    QHash<QString, Group> m_groups;
    int m_running = 0;
    QString m_violation;
};
