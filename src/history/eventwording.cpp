#include <cuewatch/errortext.h>
#include <cuewatch/eventwording.h>
#include <cuewatch/wording.h>

namespace cue {

Concern concernOf(const Event &event)
{
    const auto setbackIf = [](bool holds) { return holds ? Concern::Setback : Concern::None; };
    const auto failureIf = [](bool holds) { return holds ? Concern::Failure : Concern::None; };
    return std::visit(
        Overloaded{
            [&](const AttemptEnded &end) { return setbackIf(isFailure(end.outcome)); },
            [&](const LateAnswer &) { return Concern::Setback; },
            [&](const TaskEnded &end) {
                return failureIf(end.state == TaskState::Failed || end.reason == DropReason::Expired
                                 || end.reason == DropReason::Overflow);
            },
            [&](const TaskNoted &note) { return setbackIf(note.kind == TaskNoted::Kind::Warning); },
            [&](const GateChanged &gate) {
                // Only on the first try does an error mean a lost connection. A later try repeats
                // the error of the try before it.
                const bool isLost = !gate.error.isEmpty() && gate.attempt <= 1;
                return failureIf(gate.state == GateState::Failed
                                 || (gate.state == GateState::Opening && (gate.retryAt || isLost)));
            },
            [&](const QueueChanged &queue) {
                return setbackIf(queue.breaker == BreakerState::Open);
            },
            [&](const GroupChanged &group) {
                return setbackIf(group.breaker == BreakerState::Open);
            },
            [&](const KeyChanged &key) {
                return failureIf(!key.fault.isEmpty() && key.actual != key.wanted);
            },
            [](const auto &) { return Concern::None; }},
        event);
}

QString EventWording::text(const Event &event, const RunRecord &run)
{
    const auto say = [&run]<typename Change>(const Change &change) {
        if constexpr (std::is_same_v<Change, TaskSubmitted>)
            return std::pair(task(change.task, run), words(change, run));
        else if constexpr (requires { change.task; })
            return std::pair(task(change.task, run), words(change));
        else if constexpr (requires { change.queue; })
            return std::pair(change.queue, words(change));
        else
            return std::pair(QString(), words(change));
    };
    const auto [about, what] = std::visit(say, event);
    return about.isEmpty() ? what : tr("%1: %2").arg(about, what);
}

QString EventWording::task(TaskId id, const RunRecord &run)
{
    const RecordedTask *task = run.find(id);
    const QString number = u'#' + QString::number(id.number());
    return task ? number + u' ' + Wording::title(run.options(*task)) : number;
}

QString EventWording::time(Time at, const std::optional<QDateTime> &startedAt)
{
    if (!startedAt)
        return Wording::moment(at);
    return startedAt->addMSecs(at / std::chrono::milliseconds(1))
        .toLocalTime()
        .toString(u"yyyy-MM-dd HH:mm:ss.zzz");
}

QString EventWording::answer(Outcome outcome, const QString &error)
{
    if (outcome == Outcome::Ok)
        return tr("succeeded");
    if (outcome == Outcome::Aborted)
        return tr("was stopped");
    return tr("failed (%1)").arg(Wording::failure(outcome, error));
}

QString EventWording::words(const TaskSubmitted &event, const RunRecord &run)
{
    QStringList windows = event.options ? event.options->keys : QStringList();
    windows.removeIf(
        [&](const QString &key) { return !run.conditions().layout.keys.contains(key); });
    const QString text = windows.isEmpty() ? tr("submitted")
                         : windows.size() == 1
                             ? tr("submitted for window %1").arg(windows.first())
                             : tr("submitted for windows %1").arg(windows.join(u", "));
    return event.copyOf.isValid() ? tr("%2, to repeat #%1").arg(event.copyOf.number()).arg(text)
                                  : text;
}

QString EventWording::words(const TaskBlocked &event)
{
    return event.behind.isValid() ? tr("waits behind #%1").arg(event.behind.number())
                                  : tr("no longer waits behind another task");
}

QString EventWording::words(const AttemptStarted &event)
{
    return tr("attempt %1 started").arg(event.attempt);
}

QString EventWording::words(const AttemptEnded &event)
{
    //: "attempt 2 succeeded"
    return tr("attempt %1 %2").arg(event.attempt).arg(answer(event.outcome, event.error));
}

QString EventWording::words(const RetryScheduled &event)
{
    if (event.due == notYet)
        return tr("another attempt is up to the caller");
    return event.due <= event.at
               ? tr("ready for the next attempt")
               : tr("next attempt in %1").arg(Wording::duration(event.due - event.at));
}

QString EventWording::words(const LateAnswer &event)
{
    return tr("late answer: attempt %1 %2")
        .arg(event.attempt)
        .arg(answer(event.outcome, event.error));
}

QString EventWording::words(const TaskEnded &event)
{
    if (event.state == TaskState::Succeeded)
        return event.attempts > 1 ? tr("succeeded after %1 attempts").arg(event.attempts)
                                  : tr("succeeded");
    if (event.state == TaskState::Failed) {
        const QString error = Wording::failure(Outcome::Error, event.error);
        return event.attempts > 1
                   ? tr("failed after %1 attempts (%2)").arg(event.attempts).arg(error)
                   : tr("failed (%1)").arg(error);
    }
    switch (event.reason) {
    case DropReason::Expired:
        return tr("dropped, because it expired while queued");
    case DropReason::Overflow:
        return tr("dropped, because the queue was full");
    case DropReason::Superseded:
        return tr("dropped for a newer task");
    case DropReason::None:
        break;
    }
    return event.state == TaskState::Dropped ? tr("dropped") : tr("cancelled");
}

QString EventWording::words(const PartAnswered &event)
{
    return (event.late ? tr("late answer: the part for %1 %2") : tr("the part for %1 %2"))
        .arg(event.key, answer(event.outcome, event.error));
}

QString EventWording::words(const TaskNoted &event)
{
    const QString note =
        event.title.isEmpty() ? event.text : tr("%1: %2").arg(event.title, event.text);
    return event.kind == TaskNoted::Kind::Warning ? tr("warning: %1").arg(note) : note;
}

QString EventWording::words(const TaskProgressed &event)
{
    const qint64 total = qint64(event.maximum) - event.minimum;
    const QString progress =
        total > 0 ? tr("%1 of %2 done").arg(qint64(event.value) - event.minimum).arg(total)
                  : tr("at work");
    return event.text.isEmpty() ? progress : tr("%1: %2").arg(progress, event.text);
}

QString EventWording::words(const GateChanged &event)
{
    const QString error = Wording::failure(Outcome::Error, event.error);
    if (event.state == GateState::Closed)
        return tr("Init has not been asked for");
    if (event.state == GateState::Open)
        return tr("Init succeeded, so tasks can start");
    if (event.state == GateState::Failed)
        return tr("Init failed for good on attempt %1 (%2)").arg(event.attempt).arg(error);
    if (event.retryAt) {
        const Time wait = std::max(*event.retryAt, event.at) - event.at;
        return tr("Init failed on attempt %1 (%2); next attempt in %3")
            .arg(QString::number(event.attempt), error, Wording::duration(wait));
    }
    if (!event.error.isEmpty() && event.attempt <= 1)
        return tr("Outage (%1); init starts again").arg(error);
    return event.attempt > 1 ? tr("Init started, attempt %1").arg(event.attempt)
                             : tr("Init started");
}

QString EventWording::breaker(BreakerState state, Time at, Time until)
{
    if (state == BreakerState::Closed)
        return {};
    return state == BreakerState::Open
               ? tr("its breaker is open for %1").arg(Wording::duration(std::max(until, at) - at))
               : tr("its breaker lets one task start");
}

QString EventWording::words(const QueueChanged &event)
{
    QStringList parts{event.paused      ? tr("The queue is paused")
                      : event.limit > 0 ? tr("The queue runs %1 at a time").arg(event.limit)
                                        : tr("Calls are watched, and not queued"),
                      breaker(event.breaker, event.at, event.breakerUntil)};
    if (event.heldSlots > 0)
        parts << tr("calls that have not returned: %1").arg(event.heldSlots);
    parts.removeAll(QString());
    return parts.join(u"; ");
}

QString EventWording::words(const GroupChanged &event)
{
    QStringList parts{
        (event.isFull ? tr("Group %1 is full") : tr("Group %1 has a free slot")).arg(event.group),
        breaker(event.breaker, event.at, event.breakerUntil)};
    parts.removeAll(QString());
    return parts.join(u"; ");
}

QString EventWording::words(const LayoutChanged &event)
{
    return tr("The wall has the layout %1").arg(event.layout);
}

QString EventWording::words(const KeyChanged &event)
{
    if (event.actual == event.wanted) {
        return event.actual.isEmpty() ? tr("Window %1 is empty").arg(event.key)
                                      : tr("Window %1 shows %2").arg(event.key, event.actual);
    }
    if (event.wanted.isEmpty())
        return tr("Window %1 shows %2, and waits to be closed").arg(event.key, event.actual);
    if (!event.actual.isEmpty())
        return tr("Window %1 shows %2, and waits for %3")
            .arg(event.key, event.actual, event.wanted);
    if (event.fault.isEmpty())
        return tr("Window %1 is empty, and waits for %2").arg(event.key, event.wanted);
    return tr("Window %1 has no video from %2 (%3)")
        .arg(event.key, event.wanted, translatedError(event.fault));
}

QString EventWording::words(const TasksMissed &event)
{
    return tr("Tasks that ended while nobody watched: %L1").arg(event.total());
}

} // namespace cue
