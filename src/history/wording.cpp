#include <cuewatch/errortext.h>
#include <cuewatch/wording.h>

namespace cue {

using namespace std::chrono_literals;

QString Wording::state(TaskState state)
{
    static constexpr std::array names{QT_TR_NOOP("Queued"),   QT_TR_NOOP("Running"),
                                      QT_TR_NOOP("Retrying"), QT_TR_NOOP("Succeeded"),
                                      QT_TR_NOOP("Failed"),   QT_TR_NOOP("Cancelled"),
                                      QT_TR_NOOP("Dropped")};
    return tr(names[size_t(state)]);
}

QString Wording::outcome(Outcome outcome)
{
    static constexpr std::array names{QT_TR_NOOP("OK"),      QT_TR_NOOP("Error"),
                                      QT_TR_NOOP("Refused"), QT_TR_NOOP("Timed out"),
                                      QT_TR_NOOP("Lost"),    QT_TR_NOOP("Aborted")};
    return tr(names[size_t(outcome)]);
}

QString Wording::kind(const QString &kind)
{
    static constexpr std::array<std::pair<const char *, const char *>, 5> names{
        {{"play", QT_TR_NOOP("play")},
         {"close", QT_TR_NOOP("close")},
         {"play_batch", QT_TR_NOOP("play batch")},
         {"close_batch", QT_TR_NOOP("close batch")},
         {"work", QT_TR_NOOP("work")}}};
    for (const auto &[word, name] : names) {
        if (kind == QLatin1StringView(word))
            return tr(name);
    }
    return kind;
}

QString Wording::title(const TaskOptions &options)
{
    QString what = options.subjects.join(u", ");
    if (!options.kind.isEmpty())
        what = what.isEmpty() ? kind(options.kind) : kind(options.kind) + u' ' + what;
    const QString name = options.name.isEmpty() && options.repair ? tr("repair") : options.name;
    if (name.isEmpty())
        return what.isEmpty() ? tr("task") : what;
    return what.isEmpty() || what == name ? name : name + QLatin1StringView(": ") + what;
}

QString Wording::keys(const TaskOptions &options)
{
    return options.keys.join(u", ");
}

QString Wording::tries(const RunRecord &run, const RecordedTask &task)
{
    const qint64 allowed = qint64(run.options(task).retry.count) + 1;
    QString made = task.attempts > 0 ? QString::number(task.attempts) : QString();
    const bool hasQueue = run.conditions().of(run.options(task).queue).queue.limit != 0;
    if (made.isEmpty() || allowed < task.attempts || !hasQueue)
        return made;
    return made + u'/'
           + (allowed > RetryPolicy::unlimited ? QStringLiteral("∞") : QString::number(allowed));
}

QString Wording::why(const RunRecord &run, const RecordedTask &task, Time now)
{
    if (hasEnded(task.state))
        return ending(run, task);
    const Why why = whyOf(run, task, now);
    QStringList parts;
    if (const auto progress = run.progress(task)) {
        const qint64 done = qint64(progress->value) - progress->minimum;
        const qint64 total = qint64(progress->maximum) - progress->minimum;
        if (total > 0)
            parts << tr("%1 %").arg(std::clamp<qint64>(100 * done / total, 0, 100));
        parts << progress->text;
    }
    if (task.state == TaskState::Retrying && task.attempts > 0)
        parts << tr("%1, after: %2").arg(wait(why, now), lastFailure(run, task));
    else
        parts << wait(why, now);
    if (why.deadline != notYet)
        parts << tr("deadline in %1").arg(countdown(now, why.deadline));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString Wording::failure(Outcome outcome, const QString &error)
{
    QString shown = translatedError(error);
    // The simulated control's own text already says that it is a refusal.
    if (outcome == Outcome::Refused && error != u"the call was refused")
        return shown.isEmpty() ? tr("refused") : tr("refused: %1").arg(shown);
    if (!shown.isEmpty())
        return shown;
    return outcome == Outcome::Timeout ? tr("timed out") : tr("an error with no text");
}

QString Wording::lastFailure(const RunRecord &run, const RecordedTask &task)
{
    return failure(task.lastOutcome, run.error(task));
}

QString Wording::ending(const RunRecord &run, const RecordedTask &task)
{
    if (task.state == TaskState::Failed)
        return lastFailure(run, task);
    if (task.state == TaskState::Cancelled)
        return task.attempts == 0 ? tr("before it started") : tr("after it started");
    if (task.state == TaskState::Succeeded) {
        if (task.attempts > 0 && task.lastOutcome != Outcome::Ok)
            return tr("by a late answer");
        if (task.isRetried())
            return tr("on attempt %1").arg(task.attempts);
        return task.attempts == 0 ? tr("nothing to do") : QString();
    }
    switch (task.reason) {
    case DropReason::Expired:
        return tr("expired while queued");
    case DropReason::Overflow:
        return tr("the queue was full");
    case DropReason::Superseded:
        return tr("superseded by a newer task");
    case DropReason::None:
        break;
    }
    return {};
}

QString Wording::wait(const Why &why, Time now)
{
    const QString left = why.until == notYet ? QString() : countdown(now, why.until);
    switch (why.kind) {
    case Why::Kind::Nothing:
        return left.isEmpty() ? left : tr("times out in %1").arg(left);
    case Why::Kind::Caller:
        return tr("up to the caller");
    case Why::Kind::Backoff:
        return tr("next in %1").arg(left);
    case Why::Kind::RetryAfter:
        return tr("next in %1, as the error asked").arg(left);
    case Why::Kind::Init:
        return tr("waiting for init");
    case Why::Kind::InitFailed:
        return tr("init has failed");
    case Why::Kind::Pause:
        return tr("the queue is paused");
    case Why::Kind::Key:
        return tr("behind #%1").arg(why.behind.number());
    case Why::Kind::HeldKey:
        return tr("behind a call of #%1 that has not returned").arg(why.behind.number());
    case Why::Kind::Breaker:
        return why.group.isEmpty() ? tr("breaker open for %1").arg(left)
                                   : tr("breaker of %1 open for %2").arg(why.group, left);
    case Why::Kind::BreakerTrial:
        return why.group.isEmpty() ? tr("waiting for the breaker's trial")
                                   : tr("waiting for the breaker's trial in %1").arg(why.group);
    case Why::Kind::GroupSlot:
        return tr("waiting for a slot in %1").arg(why.group);
    case Why::Kind::HeldSlot:
        return tr("waiting for a slot, while an earlier call has not returned");
    case Why::Kind::Slot:
        return tr("waiting for a slot");
    case Why::Kind::Gap:
        return tr("gap between starts, %1").arg(left);
    case Why::Kind::Turn:
        break;
    }
    return tr("about to start");
}

QString Wording::omissions(const RunRecord &run)
{
    QStringList sentences;
    if (const qint64 tasks = run.evicted().total(); tasks > 0) {
        sentences
            << tr("Older tasks are missing, because the history had no room for them: %L1 of %L2.")
                   .arg(tasks)
                   .arg(run.counts().total());
    }
    if (run.evictedEvents() > 0) {
        sentences << tr("Older attempts, notes and changes of state are missing: %L1 in all.")
                         .arg(run.evictedEvents());
    }
    return sentences.join(u' ');
}

QString Wording::duration(Time duration)
{
    if (duration > 0us && duration < 1ms)
        return tr("%1 µs").arg(duration.count());
    if (duration < 1s)
        return tr("%1 ms").arg(duration / 1ms);
    if (duration < 1min)
        return tr("%1 s").arg(double(duration / 10ms) / 100, 0, 'f',
                              duration % 100ms < 10ms ? 1 : 2);
    if (duration < 1h)
        return tr("%1 min %2 s").arg(duration / 1min).arg(duration % 1min / 1s);
    return tr("%1 h %2 min").arg(duration / 1h).arg(duration % 1h / 1min);
}

QString Wording::countdown(Time now, Time until)
{
    const Time left = until > now ? until - now : 0us;
    if (left >= 1min)
        return duration(left);
    return tr("%1 s").arg(double((left + 100ms - 1us) / 100ms) / 10, 0, 'f', 1);
}

QString Wording::moment(Time time, int decimals)
{
    const auto padded = [](qint64 number, int digits) {
        return QString::number(number).rightJustified(digits, u'0');
    };
    const QString fraction =
        decimals > 0 ? u'.' + padded(time % 1s / 1us, 6).left(decimals) : QString();
    if (time < 1min)
        return tr("%1 s").arg(QString::number(time / 1s) + fraction);
    const QString seconds = u':' + padded(time % 1min / 1s, 2) + fraction;
    if (time < 1h)
        return QString::number(time / 1min) + seconds;
    return QString::number(time / 1h) + u':' + padded(time % 1h / 1min, 2) + seconds;
}

} // namespace cue
