#include "rig.h"

#include <QTest>

#include <csignal>

using namespace Qt::StringLiterals;

namespace cue::test {

void WatchedControl::call(const Call &call, const Attempt &attempt)
{
    calls.append(call);
    SimulatedControl::call(call, attempt);
}

void WatchedControl::release(int window)
{
    released.append(window);
    if (releaseStopsCalls)
        SimulatedControl::release(window);
}

void Watcher::see(const Event &event)
{
    QVERIFY(timeOf(event) >= last);
    last = timeOf(event);
    std::visit(
        Overloaded{
            [this](const TaskSubmitted &change) {
                QVERIFY(tasks.empty() || tasks.rbegin()->first < change.task.number());
                const TaskOptions &options = *change.options;
                tasks[change.task.number()].options = options;
                everyText += options.name + options.kind + options.subjects.join(u' ');
            },
            [this](const AttemptStarted &change) {
                SeenTask &task = tasks.at(change.task.number());
                QVERIFY(task.state == TaskState::Queued || task.state == TaskState::Retrying);
                QCOMPARE(change.attempt, ++task.attempts);
                task.state = TaskState::Running;
            },
            [this](const AttemptEnded &change) {
                SeenTask &task = tasks.at(change.task.number());
                QCOMPARE(task.state, TaskState::Running);
                QCOMPARE(change.attempt, task.attempts);
                task.story.append(word(change.outcome));
                everyText += change.error;
            },
            [this](const RetryScheduled &change) {
                SeenTask &task = tasks.at(change.task.number());
                QCOMPARE(task.state, TaskState::Running);
                QVERIFY(change.due == Time::max());
                task.state = TaskState::Retrying;
            },
            [this](const LateAnswer &change) {
                tasks.at(change.task.number())
                    .story.append(u"late %1 %2"_s.arg(change.attempt).arg(word(change.outcome)));
            },
            [this](const TaskEnded &change) {
                SeenTask &task = tasks.at(change.task.number());
                QVERIFY(!hasEnded(task.state) && hasEnded(change.state));
                QCOMPARE(change.attempts, task.attempts);
                task.state = change.state;
                task.error = change.error;
            },
            [this](const PartAnswered &change) {
                tasks.at(change.task.number()).parts += change.key + u' ' + word(change.outcome);
            },
            [this](const TaskNoted &change) {
                SeenTask &task = tasks.at(change.task.number());
                const bool warns = change.kind == TaskNoted::Kind::Warning;
                (warns ? task.warnings : task.details) += change.title + u": "_s + change.text;
                everyText += change.text;
            },
            [this](const LayoutChanged &change) {
                layout = change;
                ++layoutChanges;
            },
            [this](const KeyChanged &change) {
                keys[change.key.toInt()] = change;
                everyText += change.actual + change.wanted;
            },
            [](const QueueChanged &change) { QCOMPARE(change.limit, 0); },
            [](const auto &) { QFAIL("A stand-in has no gate and no key order."); }},
        event);
}

QList<SeenTask> Watcher::ofKind(const char *kind) const
{
    QList<SeenTask> found;
    for (const auto &[number, task] : tasks) {
        if (task.options.kind == QLatin1StringView(kind))
            found.append(task);
    }
    return found;
}

QString Watcher::wall() const
{
    QStringList shown;
    for (const auto &[number, key] : keys) {
        if (!key.actual.isEmpty())
            shown.append(key.key + u'=' + key.actual);
    }
    return shown.join(u' ');
}

Rig::Rig()
{
#ifdef SIGPIPE
    // Qt ignores it from the first write on, but QtTest takes it back for each test class.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    control.setScript([this](const Call &call) { return behaviours[call.kind]; });
    for (const Event &event : standIn.snapshot())
        seen.see(event);
    QObject::connect(&standIn, &EventSource::happened,
                     [this](const Event &event) { seen.see(event); });
    QVERIFY2(standIn.listen(0), qPrintable(standIn.errorString()));
}

void Rig::script(Call::Kind kind, const QList<int> &latency, const QList<Reply> &answers)
{
    Behaviour &behaviour = behaviours[kind] = {.answers = answers};
    for (const int milliseconds : latency)
        behaviour.latency.perAttempt.append(std::chrono::milliseconds(milliseconds));
}

} // namespace cue::test
