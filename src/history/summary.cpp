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
        if (!m_lengths.empty()) {
            const auto p95 = m_lengths.begin() + (std::ssize(m_lengths) * 95 + 99) / 100 - 1;
            std::ranges::nth_element(m_lengths, p95);
            m_tally.attemptP95 = *p95;
        }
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
    std::vector<Time> m_lengths;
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
               const std::vector<RecordedAttempt> &attempts)
{
    counter.addTask(task.id);
    for (const RecordedAttempt &attempt : attempts)
        counter.addAttempt(attempt);
    if (task.state == TaskState::Failed)
        counter.addFailedTask(task);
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

void countNotShowing(Counters &cameras, const RunRecord &run)
{
    struct Absence
    {
        int windows = 0;
        Time since{};
    };
    QHash<QString, Absence> absences; // By camera.
    QHash<QString, QString> missing;  // By key, the camera that it should show and does not.
    const auto setMissing = [&](const QString &key, const QString &camera, Time at) {
        const QString before = std::exchange(missing[key], camera);
        if (!camera.isEmpty() && absences[camera].windows++ == 0)
            absences[camera].since = at;
        if (!before.isEmpty() && --absences[before].windows == 0)
            cameras[before].addNotShowing(at - absences[before].since);
    };
    run.replayConditions([&](const Event &event) {
        if (const auto *key = std::get_if<KeyChanged>(&event))
            setMissing(key->key, key->actual == key->wanted ? QString() : key->wanted, key->at);
    });
    for (const QString &key : missing.keys())
        setMissing(key, {}, run.endTime());
}

} // namespace

Summary::Summary(const RunRecord &run) : outages(run.outages())
{
    Counters byCamera;
    Counters byKind;
    Counters byError;
    for (const RecordedTask &task : run) {
        const TaskOptions &options = run.options(task);
        const std::vector<RecordedAttempt> attempts = run.attempts(task);
        QStringList subjects = options.subjects;
        if (subjects.size() > 1)
            subjects.removeDuplicates();
        for (const QString &subject : std::as_const(subjects))
            countTask(byCamera[subject], task, attempts);
        countTask(byKind[options.kind], task, attempts);
        countErrors(byError, run, task, attempts);
    }
    countNotShowing(byCamera, run);
    cameras = worstFirst(byCamera);
    kinds = worstFirst(byKind);
    errors = worstFirst(byError);
}

} // namespace cue
