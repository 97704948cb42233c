#include "story.h"

#include <QSet>

#include <algorithm>

namespace cue {

std::vector<TaskId> troubledTasks(const Chronicle &chronicle, const QList<TaskId> &suspects,
                                  size_t most)
{
    const RunRecord &run = chronicle.run();
    std::vector<TaskId> chosen;
    const auto choose = [&](TaskId id) {
        if (chosen.size() < most && run.find(id) && std::ranges::find(chosen, id) == chosen.end())
            chosen.push_back(id);
    };
    // A hundred tasks that failed in the same way have one story.
    QSet<std::pair<QStringList, quint32>> told;
    const auto chooseIfNew = [&](const RecordedTask &task) {
        const std::pair kind(run.options(task).subjects, task.errorIndex);
        if (chosen.size() < most && !told.contains(kind)) {
            told.insert(kind);
            choose(task.id);
        }
    };
    const auto chooseAll = [&](auto isTroubled) {
        for (const RecordedTask &task : run) {
            if (isTroubled(task))
                chooseIfNew(task);
        }
    };
    std::ranges::for_each(suspects, choose);
    for (const qsizetype row : chronicle.problems()) {
        if (chronicle.isWrongWindow(row))
            chooseIfNew(*run.find(chronicle.task(row)));
    }
    chooseAll([](const RecordedTask &task) { return task.state == TaskState::Failed; });
    chooseAll([](const RecordedTask &task) { return task.hasWarning; });
    chooseAll([](const RecordedTask &task) {
        return task.reason == DropReason::Expired || task.reason == DropReason::Overflow;
    });
    if (chosen.empty()) {
        chooseAll([&](const RecordedTask &task) { return run.options(task).repair; });
        chooseAll([](const RecordedTask &task) { return task.isRetried() || task.hasLateAnswer; });
    }
    return chosen;
}

std::vector<qsizetype> storyOf(const Chronicle &chronicle, const RecordedTask &task)
{
    const RunRecord &run = chronicle.run();
    const QStringList &keys = run.options(task).keys;
    const auto sharesAKey = [&](const RecordedTask &other) {
        return std::ranges::any_of(run.options(other).keys,
                                   [&](const QString &key) { return keys.contains(key); });
    };
    std::vector<qsizetype> rows;
    QSet<TaskId> repairs;
    for (qsizetype row = chronicle.rowAt(task.submission()); row < chronicle.size(); ++row) {
        const RecordedTask *about = run.find(chronicle.task(row));
        if (!about)
            continue;
        const qsizetype cause = chronicle.cause(row);
        const Moment moment = chronicle.moment(row);
        if (about == &task) {
            rows.push_back(row);
            if (cause != Chronicle::none)
                rows.push_back(cause);
        } else if (cause != Chronicle::none && chronicle.task(cause) == task.id) {
            rows.push_back(row);
            repairs.insert(about->id);
        } else if (moment == about->end()) {
            // A late answer undoes the tasks on its keys that ended after its own task did.
            const bool isUndone = task.hasLateAnswer && moment > task.end()
                                  && moment.at <= task.changedAt && sharesAKey(*about);
            if (isUndone || repairs.contains(about->id))
                rows.push_back(row);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

} // namespace cue
