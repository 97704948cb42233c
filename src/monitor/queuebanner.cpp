#include "queuebanner.h"

#include "plaintext.h"

#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

namespace cue {

QString QueueBanner::gateText(const GateChanged &gate, Time now)
{
    const QString error =
        shortened(gate.error.isEmpty() ? tr("no reason given") : translatedError(gate.error), 200);
    const QString attempt = gate.maxAttempts > 0
                                ? tr("attempt %1 of %2").arg(gate.attempt).arg(gate.maxAttempts)
                                : tr("attempt %1").arg(gate.attempt);
    if (gate.state == GateState::Closed)
        return tr("Init has not been asked for.");
    if (gate.state == GateState::Failed)
        return tr("Init failed on %1: %2.").arg(attempt, error);
    if (gate.retryAt) {
        return tr("Init failed on %1: %2. Next attempt in %3.")
            .arg(attempt, error, Wording::countdown(now, *gate.retryAt));
    }
    return gate.error.isEmpty() ? tr("Initialising (%1).").arg(attempt)
                                : tr("Initialising (%1), after: %2.").arg(attempt, error);
}

// The first queue that cannot start tasks freely. If all can, it is the first queue.
static const QueueConditions &queueToDescribe(const Conditions &conditions)
{
    for (const QueueConditions *each : conditions.queues()) {
        if (!each->isOpen() || each->queue.paused || each->queue.breaker != BreakerState::Closed
            || std::ranges::count(each->groups, BreakerState::Open, &GroupChanged::breaker) > 0)
            return *each;
    }
    return conditions;
}

bool QueueBanner::showRun(const RunRecord &run, Time now, const MonitorActions &actions)
{
    const QueueConditions &conditions = queueToDescribe(run.conditions());
    const QueueChanged &queue = conditions.queue;
    const auto say = [&](Severity severity, QString text, QAction *action) {
        const qint64 waiting = run.counts().unfinished() - run.counts().of(TaskState::Running);
        if (!run.conditions().otherQueues.isEmpty()) {
            //: A queue's name, and a sentence about it.
            text = tr("%1: %2").arg(shortened(conditions.name(), 100), text);
        } else if (waiting > 0) {
            //: Joins two sentences.
            text = tr("%1 %2").arg(text, waiting == 1 ? tr("1 task is waiting.")
                                                      : tr("%L1 tasks are waiting.").arg(waiting));
        }
        showMessage(severity, text,
                    action && action->isEnabled() ? QList{action} : QList<QAction *>());
    };
    if (!conditions.isOpen()) {
        const GateChanged &gate = *conditions.gate;
        const bool hasFailed = gate.retryAt || gate.attempt > 1 || !gate.error.isEmpty();
        const Severity severity = gate.state == GateState::Failed ? Severity::Error
                                  : hasFailed                     ? Severity::Warning
                                                                  : Severity::Information;
        say(severity, gateText(gate, now), actions.requestInit);
        return gate.retryAt > now;
    }
    if (queue.paused) {
        m_resume.setText(tr("Resume"));
        m_resume.setEnabled(actions.pause->isEnabled());
        connect(&m_resume, &QAction::triggered, actions.pause, &QAction::trigger,
                Qt::UniqueConnection);
        say(Severity::Information, tr("The queue is paused."), &m_resume);
    } else if (queue.breaker == BreakerState::Open && queue.breakerUntil > now) {
        const QString text =
            run.hasGroups()
                ? tr("Too many failures in a row: the breaker lets no task without a group start "
                     "for %1.")
                : tr("Too many failures in a row: the breaker lets nothing start for %1.");
        say(Severity::Warning, text.arg(Wording::countdown(now, queue.breakerUntil)), nullptr);
        return true;
    } else if (showGroupBreakers(conditions, now)) {
        return true;
    } else if (queue.breaker != BreakerState::Closed) {
        say(Severity::Warning,
            run.hasGroups()
                ? tr("The breaker lets one task without a group run alone. If it succeeds, the "
                     "others start.")
                : tr("The breaker lets one attempt run alone. If it succeeds, the others start."),
            nullptr);
    } else {
        dismiss();
    }
    return false;
}

// Returns whether any group's breaker is open.
bool QueueBanner::showGroupBreakers(const QueueConditions &conditions, Time now)
{
    QStringList names;
    Time soonest = notYet;
    for (const GroupChanged &group : conditions.groups) {
        if (group.breaker == BreakerState::Open && group.breakerUntil > now) {
            names << group.group;
            soonest = std::min(soonest, group.breakerUntil);
        }
    }
    if (names.isEmpty())
        return false;
    showMessage(Severity::Warning,
                tr("Too many failures in a row have opened the breaker of %1. Next trial in %2. "
                   "Other groups go on.")
                    .arg(shortened(names.join(u", "), 200), Wording::countdown(now, soonest)));
    return true;
}

} // namespace cue
