#include "recenttimes.h"
#include "walltimeline.h"

#include <cuewatch/summary.h>
#include <cuewatch/wording.h>

#include <algorithm>
#include <unordered_map>

namespace cue {
namespace {

/// Builds one Tally. It is given the tasks one after the other.
class Counter
{
public:
    void addTask(TaskId id) { m_tally.tasks += std::exchange(m_lastTask, id) != id; }
    void addNotShowing(Time length) { m_tally.notShowing += length; }

    void addAttempt(const RecordedAttempt &attempt)
    {
        if (attempt.endedAt != notYet)
            m_lengths.push_back(attempt.endedAt - attempt.startedAt);
        if (attempt.hasFailed())
            addFailure(m_tally.failedAttempts, attempt.endedAt);
    }

    void addFailedTask(const RecordedTask &task) { addFailure(m_tally.failedTasks, task.endedAt); }

    Tally finish(const QString &name)
    {
        m_tally.name = name;
        m_tally.attemptP95 = percentile95Of(std::move(m_lengths));
        return m_tally;
    }

private:
    void addFailure(qint64 &count, Time at)
    {
        ++count;
        const bool isFirst = m_tally.firstFailure == notYet;
        m_tally.firstFailure = std::min(m_tally.firstFailure, at);
        m_tally.lastFailure = isFirst ? at : std::max(m_tally.lastFailure, at);
    }

    Tally m_tally;
    TaskId m_lastTask;
    QList<Time> m_lengths;
};

using Counters = std::unordered_map<QString, Counter>;

QList<Tally> worstFirst(Counters &counters)
{
    QList<Tally> tallies;
    for (auto &[name, counter] : counters)
        tallies.append(counter.finish(name));
    std::ranges::sort(tallies, [](const Tally &a, const Tally &b) {
        return std::tie(b.failedTasks, b.failedAttempts, b.notShowing, a.name)
               < std::tie(a.failedTasks, a.failedAttempts, a.notShowing, b.name);
    });
    return tallies;
}

void countTask(Counter &counter, const RecordedTask &task,
               const std::vector<RecordedAttempt> &attempts, bool isOwnPartDone = false)
{
    counter.addTask(task.id);
    for (const RecordedAttempt &attempt : attempts)
        counter.addAttempt(attempt);
    if (task.state == TaskState::Failed && !isOwnPartDone)
        counter.addFailedTask(task);
}

// Counts a batch for one camera, whose windows are the keys. Failures of other windows do not
// count.
void countPartOfBatch(Counter &counter, const RecordedTask &task,
                      const std::vector<RecordedAttempt> &attempts,
                      const std::vector<PartAnswered> &parts, const QSet<QString> &keys)
{
    std::vector<RecordedAttempt> own;
    QSet<QString> unfinished = keys;
    auto part = parts.begin();
    for (RecordedAttempt attempt : attempts) {
        std::optional<Time> answeredAt;
        for (;
             part != parts.end() && part->attempt <= attempt.number && part->at <= attempt.endedAt;
             ++part) {
            if (!keys.contains(part->key))
                continue;
            if (part->outcome == Outcome::Ok) {
                unfinished.remove(part->key);
                answeredAt = part->at;
            } else if (!part->late) {
                unfinished.insert(part->key);
            }
        }
        if (unfinished.isEmpty()) {
            if (!answeredAt || *answeredAt < attempt.startedAt)
                continue;
            attempt.outcome = Outcome::Ok;
            attempt.endedAt = *answeredAt;
        }
        own.push_back(std::move(attempt));
    }
    countTask(counter, task, own, unfinished.isEmpty());
}

void countErrors(Counters &errors, const RunRecord &run, const RecordedTask &task,
                 const std::vector<RecordedAttempt> &attempts)
{
    for (const RecordedAttempt &attempt : attempts) {
        if (attempt.hasFailed()) {
            Counter &counter = errors[Wording::failure(attempt.outcome, attempt.error)];
            counter.addTask(task.id);
            counter.addAttempt(attempt);
        }
    }
    if (task.state == TaskState::Failed) {
        Counter &counter = errors[Wording::lastFailure(run, task)];
        counter.addTask(task.id);
        counter.addFailedTask(task);
    }
}

} // namespace

Summary::Summary(const RunRecord &run) : outages(run.outages())
{
    Counters byCamera;
    Counters byKind;
    Counters byError;
    const WallTimeline wall(run);
    for (const RecordedTask &task : run) {
        const TaskOptions &options = run.options(task);
        const std::vector<RecordedAttempt> attempts = run.attempts(task);
        QStringList subjects = options.subjects;
        if (subjects.size() > 1)
            subjects.removeDuplicates();
        const auto parts = options.keys.size() > 1 ? run.parts(task) : std::vector<PartAnswered>();
        const auto keys = parts.empty() ? WallTimeline::KeysByCamera() : wall.keysOf(task);
        for (const QString &subject : std::as_const(subjects)) {
            if (keys.contains(subject))
                countPartOfBatch(byCamera[subject], task, attempts, parts, keys[subject]);
            else
                countTask(byCamera[subject], task, attempts);
        }
        countTask(byKind[options.kind], task, attempts);
        countErrors(byError, run, task, attempts);
    }
    const QHash<QString, Time> notShowing = wall.timesNotShowing();
    for (const auto &[camera, length] : notShowing.asKeyValueRange())
        byCamera[camera].addNotShowing(length);
    cameras = worstFirst(byCamera);
    kinds = worstFirst(byKind);
    errors = worstFirst(byError);
}

} // namespace cue
