#include "walltimeline.h"

#include <algorithm>

namespace cue {

static bool isPlayTask(const TaskOptions &options)
{
    return options.kind.startsWith(u"play");
}

WallTimeline::WallTimeline(const RunRecord &run) : m_run(run)
{
    const auto change = [](QList<Period> &periods, const QString &camera, Time at) {
        const bool isOpen = !periods.isEmpty() && periods.last().until == notYet;
        if (isOpen && periods.last().camera == camera)
            return;
        if (isOpen)
            periods.last().until = at;
        if (!camera.isEmpty())
            periods.append({camera, at, notYet});
    };
    run.replayConditions([&](const Event &event) {
        if (const auto *key = std::get_if<KeyChanged>(&event)) {
            change(m_shown[key->key], key->actual, key->at);
            change(m_missing[key->key], key->actual == key->wanted ? QString() : key->wanted,
                   key->at);
        }
    });
}

// A camera that is closed at that very time still counts.
QString WallTimeline::shownAt(const QString &key, Time time) const
{
    const QList<Period> periods = m_shown.value(key);
    const auto next = std::ranges::upper_bound(periods, time, {}, &Period::from);
    return next != periods.begin() && std::prev(next)->until >= time ? std::prev(next)->camera
                                                                     : QString();
}

WallTimeline::KeysByCamera WallTimeline::keysOf(const RecordedTask &task) const
{
    const TaskOptions &options = m_run.options(task);
    KeysByCamera keys;
    if (isPlayTask(options)) {
        // Its windows are its last keys, in the order of its cameras.
        const qsizetype first = options.keys.size() - options.subjects.size();
        for (qsizetype i = 0; first >= 0 && i < options.subjects.size(); ++i)
            keys[options.subjects[i]].insert(options.keys[first + i]);
        return keys;
    }
    for (const QString &key : options.keys) {
        if (m_shown.contains(key))
            keys[shownAt(key, task.startedAt)].insert(key);
    }
    // A camera that did not show was meant for one of the empty windows.
    const QSet<QString> empty = keys.take(QString());
    for (const QString &camera : options.subjects) {
        if (!empty.isEmpty() && !keys.contains(camera))
            keys.insert(camera, empty);
    }
    return keys;
}

// The periods of each camera, oldest first and without overlap.
WallTimeline::Periods WallTimeline::mergedByCamera(const Periods &periods)
{
    QList<Period> all;
    for (const QList<Period> &some : periods)
        all += some;
    std::ranges::sort(all, {}, &Period::from);
    Periods merged;
    for (const Period &period : std::as_const(all)) {
        QList<Period> &own = merged[period.camera];
        if (own.isEmpty() || own.last().until < period.from)
            own.append(period);
        else
            own.last().until = std::max(own.last().until, period.until);
    }
    return merged;
}

// A wall stops wanting a camera whose play was refused, but the camera is still absent. That lasts
// until it shows, or is closed, or its window gets another task.
QList<WallTimeline::Period> WallTimeline::periodsAfterFailedPlays() const
{
    QList<Period> periods;
    QHash<QString, QList<qsizetype>> openByKey;
    QHash<QString, QList<qsizetype>> openByCamera;
    const auto end = [&periods](auto &open, const QStringList &names, Time at) {
        for (const QString &name : names) {
            for (const qsizetype index : open.take(name))
                periods[index].until = std::min(periods[index].until, at);
        }
    };
    for (const RecordedTask &task : m_run) {
        const TaskOptions &options = m_run.options(task);
        if (options.repair)
            continue;
        end(openByKey, options.keys, task.submittedAt);
        if (options.kind.startsWith(u"close"))
            end(openByCamera, options.subjects, task.submittedAt);
        if (task.state != TaskState::Failed || !isPlayTask(options))
            continue;
        const KeysByCamera keys = keysOf(task);
        for (const auto &[camera, windows] : keys.asKeyValueRange()) {
            for (const QString &key : windows) {
                if (m_missing.value(key).isEmpty())
                    continue;
                openByKey[key].append(periods.size());
                openByCamera[camera].append(periods.size());
                periods.append({camera, task.endedAt, notYet});
            }
        }
    }

    const Periods shown = periods.isEmpty() ? Periods() : mergedByCamera(m_shown);
    for (Period &period : periods) {
        const QList<Period> own = shown.value(period.camera);
        const auto next = std::ranges::upper_bound(own, period.from, {}, &Period::until);
        if (next != own.end())
            period.until = std::min(period.until, next->from);
    }
    periods.removeIf([](const Period &period) { return period.until <= period.from; });
    return periods;
}

QHash<QString, Time> WallTimeline::timesNotShowing() const
{
    Periods missing = m_missing;
    missing[QString()] += periodsAfterFailedPlays();
    QHash<QString, Time> times;
    for (const QList<Period> &periods : mergedByCamera(missing)) {
        for (const Period &period : periods)
            times[period.camera] += std::min(period.until, m_run.endTime()) - period.from;
    }
    return times;
}

} // namespace cue
