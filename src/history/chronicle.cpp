#include <cuewatch/chronicle.h>
#include <cuewatch/errortext.h>

#include "causefinder.h"
#include "runreplayer.h"

#include <algorithm>

namespace cue {
namespace {

using EventRef = RunReplayer::EventRef;

// Whether an event gets no row. The end of a task's last attempt needs none if the end of the task
// follows at once and says the same.
bool isLeftOut(const RunData &run, const EventRef &ref)
{
    if (ref.kind != EventRef::Kind::AttemptEnd)
        return ref.kind == EventRef::Kind::RetryAtOnce || ref.kind == EventRef::Kind::Progress;
    const RecordedTask &task = run.tasks[ref.place];
    const LogEntry &attempt = run.log[ref.entry];
    const bool endsWithIt =
        task.endedAt == ref.moment.at || task.end().serial == ref.moment.serial + 1;
    return endsWithIt && attempt.attempt == task.attempts && !attempt.flag
           && (!isFailure(attempt.outcome)
               || (task.state == TaskState::Failed && task.errorIndex == attempt.text));
}

} // namespace

struct Chronicle::Data
{
    explicit Data(const RunRecord &record) : run(record), events(*run.d) {}
    Q_DISABLE_COPY_MOVE(Data)

    RunRecord run;
    RunReplayer events;
    QHash<qsizetype, qsizetype> causes;
    std::vector<qsizetype> problems;
};

Chronicle::Chronicle(const RunRecord &run)
{
    const auto data = std::make_shared<Data>(run);
    d = data;
    data->events.removeIf([&](const EventRef &ref) { return isLeftOut(*run.d, ref); });
    CauseFinder finder(run);
    for (qsizetype row = 0; row < size(); ++row) {
        const Event happened = event(row);
        finder.read(row, moment(row), happened);
        if (concernOf(happened) != Concern::None)
            data->problems.push_back(row);
    }
    data->causes = finder.causes();
    for (auto row = d->causes.keyBegin(); row != d->causes.keyEnd(); ++row) {
        if (isWrongWindow(*row))
            data->problems.push_back(*row);
    }
    std::ranges::sort(data->problems);
}

const RunRecord &Chronicle::run() const
{
    return d->run;
}

qsizetype Chronicle::size() const
{
    return std::ssize(d->events.refs());
}

qsizetype Chronicle::rowAt(Moment moment) const
{
    const std::vector<EventRef> &refs = d->events.refs();
    return std::ranges::upper_bound(refs, moment, {}, &EventRef::moment) - refs.begin() - 1;
}

const std::vector<qsizetype> &Chronicle::problems() const
{
    return d->problems;
}

Event Chronicle::event(qsizetype row) const
{
    return d->events.eventOf(d->events.refs()[row]);
}

Moment Chronicle::moment(qsizetype row) const
{
    return d->events.refs()[row].moment;
}

TaskId Chronicle::task(qsizetype row) const
{
    if (const quint32 place = d->events.refs()[row].place; place != noIndex)
        return d->run.at(place).id;
    return cause(row) == none ? TaskId() : task(cause(row));
}

qsizetype Chronicle::cause(qsizetype row) const
{
    return d->causes.value(row, none);
}

bool Chronicle::isWrongWindow(qsizetype row) const
{
    return d->events.refs()[row].place == noIndex && task(row).isValid();
}

Concern Chronicle::concern(qsizetype row) const
{
    return isWrongWindow(row) ? Concern::Failure : concernOf(event(row));
}

QString Chronicle::text(qsizetype row) const
{
    const Event happened = event(row);
    if (cause(row) == none)
        return EventWording::text(happened, d->run);
    const bool isOfWindow = std::holds_alternative<KeyChanged>(happened);
    return withCause(isOfWindow ? windowText(row) : EventWording::text(happened, d->run),
                     event(cause(row)));
}

QString Chronicle::windowText(qsizetype row) const
{
    const auto window = std::get<KeyChanged>(event(row));
    if (window.actual.isEmpty())
        return tr("Window %1 lost %2").arg(window.key, window.wanted);
    if (window.wanted.isEmpty())
        return tr("Ghost: window %1 shows %2").arg(window.key, window.actual);
    return tr("Wrong camera: window %1 shows %2 but should show %3")
        .arg(window.key, window.actual, window.wanted);
}

QString Chronicle::withCause(const QString &text, const Event &cause) const
{
    const auto say = [&]<typename Cause>(const Cause &event) {
        if constexpr (std::is_same_v<Cause, LateAnswer> || std::is_same_v<Cause, PartAnswered>) {
            return tr("%1, because attempt %2 of %3 answered late")
                .arg(text, QString::number(event.attempt), EventWording::task(event.task, d->run));
        } else if constexpr (std::is_same_v<Cause, GateChanged>) {
            return tr("%1, because of an outage (%2)").arg(text, translatedError(event.error));
        } else if constexpr (std::is_same_v<Cause, KeyChanged>) {
            return tr("%1, because its stream broke (%2)").arg(text, translatedError(event.fault));
        } else {
            return text;
        }
    };
    return std::visit(say, cause);
}

} // namespace cue
