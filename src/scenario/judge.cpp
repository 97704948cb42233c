#include "valuewriter.h"

#include <cuewatch/judge.h>
#include <cuewatch/windowkey.h>

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

static Milliseconds wholeMilliseconds(Time time)
{
    return std::chrono::duration_cast<Milliseconds>(time);
}

// Calls visit(key, a, b) for each key that is set in the first of two tables of one type.
static void zipKeys(auto &first, const auto &second, const auto &visit)
{
    forEachKey(first, [&]<typename A>(const Key &key, A &a) {
        if (!a)
            return;
        forEachKey(second, [&]<typename B>(const Key &other, const B &b) {
            if constexpr (Is<A, B>) {
                if (other.name == key.name)
                    visit(key, a, b);
            }
        });
    });
}

static QString shortText(const auto &value)
{
    constexpr int longest = 200;
    const QString text = value ? toToml(*value) : Judge::tr("not set");
    return text.size() > longest ? text.first(longest) + "..."_L1 : text;
}

static QString mismatch(const Key &key, const auto &expected, const auto &actual)
{
    return Judge::tr("%1 is %2, expected %3")
        .arg(nameOf(key), shortText(actual), shortText(expected));
}

// Calls visit(key, want, value) for each expectation that a task does not meet.
static void forEachMiss(const TaskExpectation &expected, const TaskExpectation &actual,
                        const auto &visit)
{
    zipKeys(expected, actual, [&]<typename T>(const Key &key, const T &want, const T &value) {
        if constexpr (std::same_as<T, std::optional<QString>>) {
            if (value && value->compare(*want, Qt::CaseInsensitive) == 0)
                return;
        }
        if (want != value)
            visit(key, want, value);
    });
}

static RunExpectation withDefaults(RunExpectation expected)
{
    expected.unfinished = expected.unfinished.value_or(0);
    return expected;
}

QString describeTask(const Step &step, int copy)
{
    if (!step.name.isEmpty())
        return step.nameOf(copy);
    return (words<Action>()[int(step.action)] + u' ' + step.cameras.join(", "_L1)).trimmed();
}

QString Check::toString() const
{
    return line > 0 ? Judge::tr("line %1: %2: %3").arg(QString::number(line), subject, problem)
                    : problem;
}

Judge::Judge(std::shared_ptr<const Scenario> scenario, bool isOpenEnded)
    : m_scenario(std::move(scenario)), m_isOpenEnded(isOpenEnded)
{
    for (int step = 0; step < std::ssize(m_scenario->steps); ++step) {
        if (expectationOf(step))
            m_checkedSteps.push_back(step);
    }
    const RunExpectation expected = withDefaults(m_scenario->expect);
    forEachKey(expected, [this](const Key &key, const auto &value) {
        if (value)
            m_runKeys.push_back(key.name);
    });
}

const TaskExpectation *Judge::expectationOf(int step) const
{
    const auto &steps = m_scenario->steps;
    return step < std::ssize(steps) ? steps[size_t(step)].expect.get() : nullptr;
}

void Judge::observe(const Event &event)
{
    std::visit(
        Overloaded{[this](const TaskSubmitted &e) { follow(e); },
                   [this](const AttemptStarted &e) {
                       ++m_attempts;
                       m_peakRunning = std::max(m_peakRunning, ++m_running);
                       if (Followed *task = followed(e.task)) {
                           task->state = TaskState::Running;
                           if (task->attempts++ == 0)
                               task->started = e.at;
                       }
                   },
                   [this](const AttemptEnded &) { --m_running; },
                   [this](const RetryScheduled &e) {
                       if (Followed *task = followed(e.task))
                           task->state = TaskState::Retrying;
                   },
                   [this](const TaskEnded &e) {
                       --m_unfinished;
                       ++m_ends[size_t(e.state)];
                       m_lastEnd = e.at;
                       if (followed(e.task))
                           judge(e.task, m_followed.take(e.task.number()), &e);
                   },
                   [this](const TaskNoted &e) { m_mistakes += e.kind == TaskNoted::Kind::Warning; },
                   [this](const GateChanged &e) { m_gate = e.state; },
                   [this](const KeyChanged &e) { m_shown.heard[windowOfKey(e.key)] = e.actual; },
                   [](const auto &) {}},
        event);
}

void Judge::observeIdle(Time at)
{
    constexpr qsizetype spare = 20;
    const auto &expected = m_scenario->expect.idle;
    if (!m_isOpenEnded || m_idleTimes.size() < (expected ? expected->size() : 0) + spare)
        m_idleTimes.append(wholeMilliseconds(at));
}

void Judge::follow(const TaskSubmitted &event)
{
    ++m_unfinished;
    m_repairs += event.options->repair;
    if (!m_isOpenEnded && m_checkedSteps.empty())
        return;
    const int step = originOf(event);
    if (step < 0 || (!m_isOpenEnded && !expectationOf(step)))
        return;
    StepState &state = m_steps[step];
    const bool isExpected = expectationOf(step) != nullptr;
    if (++state.made == 1) {
        state.task = event.task;
        m_begunSteps += isExpected;
    }
    m_expectedUnfinished += isExpected;
    m_followed[event.task.number()] = {step, state.made};
}

void Judge::judge(TaskId id, const Followed &task, const TaskEnded *end)
{
    TaskExpectation actual{.state = end ? end->state : task.state, .attempts = task.attempts};
    if (task.attempts > 0)
        actual.started = wholeMilliseconds(task.started);
    if (end)
        actual.ended = wholeMilliseconds(end->at);
    if (actual.state == TaskState::Dropped)
        actual.reason = word(end->reason);
    else if (actual.state == TaskState::Failed)
        actual.reason = end->error;

    StepState &state = m_steps[task.step];
    if (++state.judged == 1)
        state.common = actual;
    zipKeys(state.common, actual, [](const Key &, auto &common, const auto &value) {
        if (common != value)
            common.reset();
    });

    const TaskExpectation *expected = expectationOf(task.step);
    if (!expected)
        return;
    --m_expectedUnfinished;
    bool met = true;
    forEachMiss(*expected, actual, [&met](const auto &...) { met = false; });
    if (!met && ++state.unmet == 1) {
        ++m_unmetSteps;
        state.task = id;
        state.copy = task.copy;
        state.instead = std::make_shared<const TaskExpectation>(actual);
    }
}

void Judge::conclude(Scope scope)
{
    m_isConcluded = true;
    m_shown = Shown(m_shown);
    const auto unfinished = std::exchange(m_followed, {});
    if (scope == Scope::Expectations && m_expectedUnfinished == 0)
        return;
    unfinished.forEach([&](qint64 number, const Followed &task) {
        if (scope == Scope::EveryStep || expectationOf(task.step))
            judge(TaskId(number), task, nullptr);
    });
}

RunExpectation Judge::outcome() const
{
    WallContents wall = m_shown.now();
    std::erase_if(wall, [](const auto &entry) { return entry.second.isEmpty(); });
    return {.succeeded = m_ends[size_t(TaskState::Succeeded)],
            .failed = m_ends[size_t(TaskState::Failed)],
            .cancelled = m_ends[size_t(TaskState::Cancelled)],
            .dropped = m_ends[size_t(TaskState::Dropped)],
            .repairs = m_repairs,
            .unfinished = m_unfinished,
            .mistakes = m_mistakes,
            .peakRunning = m_peakRunning,
            .ended = m_lastEnd ? std::optional(wholeMilliseconds(*m_lastEnd)) : std::nullopt,
            .idle = m_idleTimes,
            .gate = m_gate,
            .wall = std::move(wall)};
}

TaskExpectation Judge::commonOutcome(int step) const
{
    return m_steps.value(step).common;
}

Check Judge::check(int index) const
{
    const auto steps = int(m_checkedSteps.size());
    return index < steps ? stepCheck(m_checkedSteps[index])
                         : runCheck(m_runKeys[size_t(index - steps)]);
}

Check Judge::stepCheck(int index) const
{
    const Step &step = m_scenario->steps[size_t(index)];
    const StepState state = m_steps.value(index);
    Check check{.subject = describeTask(step, state.copy), .task = state.task, .line = step.line};
    QStringList expected;
    forEachValue(*step.expect, {}, [&](const QString &, const QString &name, const QString &text) {
        expected.append(name + " = "_L1 + text);
    });
    check.expected = expected.join(", "_L1);

    if (state.unmet > 0) {
        check.status = Check::Status::Unmet;
        QStringList misses;
        forEachMiss(*step.expect, *state.instead,
                    [&](const auto &...miss) { misses.append(mismatch(miss...)); });
        check.problem = misses.join("; "_L1);
        if (state.unmet > 1)
            check.problem = tr("%1 (and %n more)", nullptr, state.unmet - 1).arg(check.problem);
    } else if (m_isConcluded && state.made == 0) {
        check.status = Check::Status::Unmet;
        check.problem = tr("the task was never submitted");
    } else if (m_isConcluded || state.judged == step.copies()) {
        check.status = Check::Status::Met;
    }
    return check;
}

Check Judge::runCheck(std::string_view name) const
{
    Check check;
    const RunExpectation expected = withDefaults(m_scenario->expect);
    zipKeys(expected, outcome(), [&](const Key &key, const auto &want, const auto &value) {
        if (key.name != name)
            return;
        check.subject = nameOf(key);
        check.expected = shortText(want);
        if (m_isConcluded)
            check.status = want == value ? Check::Status::Met : Check::Status::Unmet;
        if (check.status == Check::Status::Unmet)
            check.problem = mismatch(key, want, value);
    });
    return check;
}

std::vector<std::string_view> Judge::unmetRunKeys() const
{
    std::vector<std::string_view> keys;
    const RunExpectation expected = withDefaults(m_scenario->expect);
    zipKeys(expected, outcome(), [&](const Key &key, const auto &want, const auto &value) {
        if (m_isConcluded && want != value)
            keys.push_back(key.name);
    });
    return keys;
}

QList<Check> Judge::unmetChecks() const
{
    QList<Check> unmet;
    for (const int step : m_checkedSteps) {
        const StepState *state = m_steps.find(step);
        if (state ? state->unmet > 0 : m_isConcluded)
            unmet.append(stepCheck(step));
    }
    for (const std::string_view key : unmetRunKeys())
        unmet.append(runCheck(key));
    return unmet;
}

int Judge::unmetCount() const
{
    if (!m_isConcluded)
        return m_unmetSteps;
    return m_unmetSteps + int(m_checkedSteps.size() - m_begunSteps + std::ssize(unmetRunKeys()));
}

} // namespace cue
