#include "taskrenumberer.h"

#include <cuewatch/session.h>
#include <cuewatch/virtualclock.h>

namespace cue {

static void visitTaskNumbers(Scenario &test, const std::function<void(qint64 &number)> &visit)
{
    const auto visitSet = [&visit](qint64 &number) {
        if (number > 0)
            visit(number);
    };
    for (Step &step : test.steps) {
        std::visit(
            [&](auto &action) {
                if constexpr (requires { action.task; })
                    visitSet(action.task.number);
                if constexpr (requires { action.before; })
                    visitSet(action.before.number);
                if constexpr (requires { action.taskId; })
                    visitSet(action.taskId);
            },
            step.action);
    }
}

static QList<int> idsOfTaskSteps(const Scenario &test)
{
    QList<int> stepIds;
    for (const Step &step : test.steps) {
        if (step.makesTask())
            stepIds.append(step.line);
    }
    return stepIds;
}

// Simulates a test, and gives each task's number and identity to `take` until it returns false.
// A task has the same identity in every version of the test. The identity has two parts. The first
// is where the task came from: its step, the task that it repeats, or, for a repair, the last task
// that a step gave to its window. The second counts the tasks that have come from there.
static void identifyTasks(const Scenario &test, const QList<int> &stepIds,
                          const std::function<bool(qint64 number, const QString &identity)> &take)
{
    std::vector<int> idOfStep;
    qsizetype next = 0;
    for (const Step &step : test.steps)
        idOfStep.push_back(step.makesTask() ? stepIds[next++] : 0);

    QHash<qint64, QString> identities;
    QHash<QString, QString> lastOnKey;
    QHash<QString, int> counts;
    bool isDone = false;
    VirtualClock clock;
    Session session(std::make_shared<const Scenario>(test), clock, {.findsWarnings = false});
    QObject::connect(&session.queue(), &EventSource::happened, &session, [&](const Event &event) {
        const auto *task = std::get_if<TaskSubmitted>(&event);
        if (!task || isDone)
            return;
        const int origin = originOf(*task);
        const QString key = task->options->keys.value(0);
        const QString source = origin >= 0 ? QString::number(idOfStep[size_t(origin)])
                               : task->copyOf.isValid()
                                   ? identities.value(task->copyOf.number())
                                   : lastOnKey.value(key) + u' ' + key + u' ' + task->options->kind;
        const QString identity = source + u'/' + QString::number(++counts[source]);
        identities.insert(task->task.number(), identity);
        if (origin >= 0) {
            for (const QString &each : task->options->keys)
                lastOnKey.insert(each, identity);
        }
        isDone = !take(task->task.number(), identity);
    });
    session.start();
    // A run with unlimited retries may never end.
    for (int spare = 100'000; spare > 0 && !isDone && !session.isStuck() && clock.step();)
        spare -= int(!session.hasStepsLeft());
    isDone = true;
}

TaskRenumberer::TaskRenumberer(Scenario &test)
{
    bool hasNumbers = false;
    visitTaskNumbers(test, [&](qint64 &) { hasNumbers = true; });
    if (!hasNumbers)
        return;
    m_before = test;
    int id = 0;
    for (Step &step : test.steps)
        step.line = --id;
    m_oldStepIds = idsOfTaskSteps(test);
}

void TaskRenumberer::noteChanged(Scenario &test)
{
    m_newStepIds = idsOfTaskSteps(test);
    bool keepsAnyStep = false;
    for (Step &step : test.steps) {
        if (m_before && step.line < 0) {
            step.line = m_before->steps[size_t(-step.line - 1)].line;
            keepsAnyStep = true;
        }
    }
    if (!keepsAnyStep)
        m_before.reset();
}

QString TaskRenumberer::renumber(Scenario &test) const
{
    QSet<qint64> used;
    visitTaskNumbers(test, [&](qint64 &number) { used.insert(number); });
    if (!m_before || used.isEmpty())
        return {};
    // A number that no task had stays as it is, for a task that is still to be added.
    QHash<QString, qint64> oldNumbers;
    QMap<qint64, qint64> newNumbers; // By the old ones.
    identifyTasks(*m_before, m_oldStepIds, [&](qint64 number, const QString &identity) {
        if (used.contains(number)) {
            oldNumbers.insert(identity, number);
            newNumbers.insert(number, number);
        }
        return newNumbers.size() < used.size();
    });

    // A corrected step can change the repairs, and with them the later numbers. So this is repeated
    // until the numbers stay the same.
    constexpr qint64 ofNoTask = std::numeric_limits<qint64>::max();
    constexpr int mostRounds = 30;
    for (int round = 0; round < mostRounds; ++round) {
        Scenario tried = test;
        visitTaskNumbers(tried, [&](qint64 &number) { number = newNumbers.value(number, number); });
        QMap<qint64, qint64> found;
        identifyTasks(tried, m_newStepIds, [&](qint64 number, const QString &identity) {
            if (oldNumbers.contains(identity))
                found.insert(oldNumbers.value(identity), number);
            return found.size() < oldNumbers.size();
        });
        for (const qint64 old : std::as_const(oldNumbers))
            found.insert(old, found.value(old, ofNoTask));
        if (std::exchange(newNumbers, found) != found)
            continue;
        if (const qint64 lost = found.key(ofNoTask); lost > 0) {
            return tr("a step refers to task #%1, which would be gone, so delete or edit that step "
                      "too")
                .arg(lost);
        }
        test = std::move(tried);
        return {};
    }
    return tr("the steps that refer to tasks by their numbers would reach other tasks");
}

} // namespace cue
