#include "valuewriter.h"

#include <cuewatch/judge.h>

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

static QString firstOfSeveral(const QString &problem, int count)
{
    return count > 1 ? Judge::tr("%1 (and %n more)", nullptr, count - 1).arg(problem) : problem;
}

static QString mismatch(const Key &key, const auto &expected, const auto &actual)
{
    return Judge::tr("%1: %2, expected %3")
        .arg(labelOf(key), shortText(actual), shortText(expected));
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

QString Check::toString() const
{
    return line > 0 ? Judge::tr("line %1: %2: %3").arg(QString::number(line), subject, problem)
                    : problem;
}

Judge::Judge(std::shared_ptr<const Scenario> scenario, Options options)
    : m_scenario(std::move(scenario)), m_options(options)
{
    for (int step = 0; step < std::ssize(m_scenario->steps); ++step) {
        if (expectationOf(step))
            m_checkedSteps.push_back(step);
    }
    const RunExpectation expected = withDefaults(m_scenario->expect);
    forEachKey(expected, [this](const Key &, const auto &value) { m_runKeyCount += bool(value); });
}

void Judge::addSetUpProblem(const QString &subject, const QString &problem)
{
    m_setUpProblems.append({.status = Check::Status::Unmet,
                            .subject = subject,
                            .expected = problem,
                            .problem = problem});
}

const Step *Judge::scriptStep(int index) const
{
    const auto &script = m_scenario->steps;
    return index >= 0 && index < std::ssize(script) ? &script[size_t(index)] : nullptr;
}

const TaskExpectation *Judge::expectationOf(int step) const
{
    const Submission *task = scriptStep(step) ? &scriptStep(step)->submission() : nullptr;
    return task && task->expectsAnything() ? &task->expect : nullptr;
}

void Judge::observe(const Event &event)
{
    std::visit(
        Overloaded{[this](const TaskSubmitted &e) { follow(e); },
                   [this](const AttemptStarted &e) {
                       ++m_attempts;
                       m_peakRunning = std::max(m_peakRunning, ++m_running);
                       if (FollowedTask *task = followed(e.task)) {
                           task->state = TaskState::Running;
                           if (task->attempts++ == 0)
                               task->started = e.at;
                       }
                   },
                   [this](const AttemptEnded &e) {
                       --m_running;
                       FollowedTask *task = m_options.hasRealControl ? followed(e.task) : nullptr;
                       if (task && e.outcome != Outcome::Aborted) {
                           task->answeredAttempt = e.attempt;
                           task->error = e.error;
                       }
                   },
                   [this](const RetryScheduled &e) {
                       if (FollowedTask *task = followed(e.task))
                           task->state = TaskState::Retrying;
                   },
                   [this](const TaskEnded &e) { judgeEnd(e); },
                   [this](const TaskNoted &e) { m_mistakes += e.kind == TaskNoted::Kind::Warning; },
                   [this](const GateChanged &e) { m_gate = e.state; },
                   [this](const KeyChanged &e) {
                       if (e.actual.isEmpty())
                           m_wall.erase(e.key.toInt());
                       else
                           m_wall[e.key.toInt()] = e.actual;
                   },
                   [](const auto &) {}},
        event);
}

void Judge::observeIdle(Time at)
{
    constexpr qsizetype spare = 20;
    const auto &expected = m_scenario->expect.idle;
    if (!m_options.isOpenEnded || m_idleTimes.size() < (expected ? expected->size() : 0) + spare)
        m_idleTimes.append(wholeMilliseconds(at));
}

void Judge::observeRealFailure(TaskId task, int attempt)
{
    m_firstRealFailures.insert(
        task.number(), std::min(attempt, m_firstRealFailures.value(task.number(), attempt)));
}

void Judge::follow(const TaskSubmitted &event)
{
    ++m_unfinished;
    m_repairs += event.options->repair;
    const bool followsAll = m_options.isOpenEnded || m_options.hasRealControl;
    if (!followsAll && m_checkedSteps.empty())
        return;
    FollowedTask task{originOf(event)};
    if (!followsAll && !expectationOf(task.step))
        return;
    if (task.step >= 0) {
        StepState &state = m_steps[task.step];
        task.copy = ++state.made;
        if (task.copy == 1)
            state.task = event.task;
    }
    m_followed.insert(event.task.number(), task);
}

Judge::FollowedTask *Judge::followed(TaskId id)
{
    const auto found = m_followed.find(id.number());
    return found == m_followed.end() ? nullptr : &*found;
}

void Judge::judgeEnd(const TaskEnded &end)
{
    --m_unfinished;
    ++m_ends[size_t(end.state)];
    m_lastEnd = end.at;
    if (!followed(end.task))
        return;
    const FollowedTask task = m_followed.take(end.task.number());
    judgeTask(end.task, task, &end);
    noteFailure(end.task, task, &end);
}

// failsTheRun() decides whether the failure was real, since the control may say so only later.
void Judge::noteFailure(TaskId id, FollowedTask task, const TaskEnded *end)
{
    const TaskState state = end ? end->state : task.state;
    if (!m_options.hasRealControl || state == TaskState::Succeeded)
        return;
    // A step that says how its task ends is judged by that alone.
    if (const TaskExpectation *expected = expectationOf(task.step);
        expected && (expected->state || expected->reason))
        return;
    if (end && state == TaskState::Failed) {
        task.error = end->error;
        if (task.attempts == 0)
            observeRealFailure(id, 0);
    } else if (task.answeredAttempt == 0) {
        return;
    }
    m_failures.insert(id.number(), {std::move(task), state});
}

bool Judge::failsTheRun(qint64 number, const Failure &failure) const
{
    // A call that was cut off by a cancel or a drop has not failed. One that met a deadline has.
    const auto real = m_firstRealFailures.find(number);
    if (real == m_firstRealFailures.end()
        || (failure.state != TaskState::Failed && *real > failure.task.answeredAttempt))
        return false;
    const RunExpectation &expected = m_scenario->expect;
    if (!hasEnded(failure.state))
        return m_unfinished > expected.unfinished.value_or(0);
    const auto &allowed = failure.state == TaskState::Failed      ? expected.failed
                          : failure.state == TaskState::Cancelled ? expected.cancelled
                                                                  : expected.dropped;
    return m_ends[size_t(failure.state)] > allowed.value_or(0);
}

QSet<int> Judge::stepsWithRealFailures() const
{
    QSet<int> steps;
    for (const auto &[number, failure] : m_failures.asKeyValueRange()) {
        if (failsTheRun(number, failure))
            steps.insert(failure.task.step);
    }
    return steps;
}

void Judge::judgeTask(TaskId id, const FollowedTask &task, const TaskEnded *end)
{
    if (task.step < 0)
        return;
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
    Q_ASSERT(state.judged < state.made);
    if (++state.judged == 1)
        state.common = actual;
    zipKeys(state.common, actual, [](const Key &, auto &common, const auto &value) {
        if (common != value)
            common.reset();
    });

    const TaskExpectation *expected = expectationOf(task.step);
    if (!expected)
        return;
    bool met = true;
    forEachMiss(*expected, actual, [&met](const auto &...) { met = false; });
    if (!met && ++state.unmet == 1) {
        ++m_unmetSteps;
        state.task = id;
        state.copy = task.copy;
        state.instead = actual;
    }
}

void Judge::conclude(const std::optional<WallContents> &wall)
{
    m_isConcluded = true;
    if (wall)
        m_wall = *wall;
    for (const auto &[number, task] : std::as_const(m_followed).asKeyValueRange()) {
        judgeTask(TaskId(number), task, nullptr);
        noteFailure(TaskId(number), task, nullptr);
    }
    m_followed.clear();
    m_unmetSteps = int(std::ranges::count_if(std::as_const(m_checkedSteps),
                                             [this](int step) { return isUnmet(step); }));
}

std::optional<Verdict> Judge::verdict() const
{
    const bool hasFailed = unmetCount() > 0;
    if (!hasFailed && !m_isConcluded)
        return std::nullopt;
    return verdictOf(hasFailed, hasTestedAnything());
}

bool Judge::hasExpectations() const
{
    RunExpectation checked = m_scenario->expect;
    if (!m_getsMistakeReports)
        checked.mistakes.reset();
    return !m_checkedSteps.isEmpty() || hasValues(checked);
}

bool Judge::hasTestedAnything() const
{
    return hasExpectations() && (hasHadTask() || m_scenario->expect.gate || m_getsMistakeReports);
}

RunExpectation Judge::outcome() const
{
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
            .wall = m_wall};
}

TaskExpectation Judge::commonOutcome(int step, int copies) const
{
    const StepState state = m_steps.value(step);
    return state.judged == copies ? state.common : TaskExpectation();
}

int Judge::checkCount() const
{
    return int(m_setUpProblems.size() + m_checkedSteps.size()) + m_runKeyCount
           + int(m_options.hasRealControl);
}

Check Judge::check(int index) const
{
    const qsizetype step = index - m_setUpProblems.size();
    if (step < 0)
        return m_setUpProblems.value(index);
    return step < m_checkedSteps.size() ? stepCheck(m_checkedSteps[step])
                                        : runChecks(false).value(step - m_checkedSteps.size());
}

bool Judge::isUnmet(int step) const
{
    const auto state = m_steps.find(step);
    if (state == m_steps.end())
        return m_isConcluded;
    return state->unmet > 0
           || (m_isConcluded && state->made < scriptStep(step)->submission().copies());
}

Check Judge::stepCheck(int index) const
{
    const Step &step = *scriptStep(index);
    const Submission &task = step.submission();
    const StepState state = m_steps.value(index);
    const bool lacksCopies = m_isConcluded && state.made < task.copies();
    const int copy = lacksCopies && state.unmet == 0 ? state.made + 1 : state.copy;
    Check check{.subject = step.describe(copy), .task = state.task, .line = step.line};
    QStringList expected;
    forEachKey(task.expect, [&](const Key &key, const auto &value) {
        if (value)
            expected.append(labelOf(key) + u' ' + shortText(value));
    });
    check.expected = expected.join(", "_L1);

    if (state.unmet > 0) {
        check.status = Check::Status::Unmet;
        QStringList misses;
        forEachMiss(task.expect, state.instead,
                    [&](const auto &...miss) { misses.append(mismatch(miss...)); });
        // Add the error of an unexpected failure. A mismatch of the reason names it already.
        if (state.instead.state == TaskState::Failed && task.expect.state != TaskState::Failed
            && !task.expect.reason && !state.instead.reason.value_or(QString()).isEmpty())
            misses.append(*state.instead.reason);
        check.problem = firstOfSeveral(misses.join("; "_L1), state.unmet);
    } else if (lacksCopies) {
        check.status = Check::Status::Unmet;
        check.problem =
            state.made == 0
                ? tr("the task was never submitted")
                : tr("only %1 of its %2 copies were submitted").arg(state.made).arg(task.copies());
    } else if (state.judged == task.copies()) {
        check.status = Check::Status::Met;
    }
    return check;
}

Check Judge::realFailureCheck() const
{
    Check check{.status = m_isConcluded ? Check::Status::Met : Check::Status::Pending,
                .subject = tr("real calls"),
                .expected = tr("no task fails without an injected fault")};
    int count = 0;
    for (const auto &[number, failure] : m_failures.asKeyValueRange()) {
        if (!failsTheRun(number, failure) || ++count > 1)
            continue;
        const Step *step = scriptStep(failure.task.step);
        const QString text =
            failure.state == TaskState::Failed
                ? tr("%1 failed without an injected fault: %2")
                : tr("%1 never succeeded, and an attempt failed without an injected fault: %2");
        check.status = Check::Status::Unmet;
        check.task = TaskId(number);
        check.problem =
            text.arg(step ? step->describe(failure.task.copy) : tr("task %1").arg(number),
                     failure.task.error);
    }
    check.problem = firstOfSeveral(check.problem, count);
    return check;
}

QList<Check> Judge::runChecks(bool onlyUnmet) const
{
    using enum Check::Status;
    QList<Check> checks;
    const RunExpectation expected = withDefaults(m_scenario->expect);
    zipKeys(expected, outcome(), [&](const Key &key, const auto &want, const auto &value) {
        const Check::Status status = !m_isConcluded ? Pending : want == value ? Met : Unmet;
        if (status == Unmet)
            checks.append({status, labelOf(key), shortText(want), mismatch(key, want, value)});
        else if (!onlyUnmet)
            checks.append({status, labelOf(key), shortText(want)});
    });
    if (m_options.hasRealControl) {
        if (const Check real = realFailureCheck(); real.status == Unmet || !onlyUnmet)
            checks.append(real);
    }
    return checks;
}

QList<Check> Judge::unmetChecks() const
{
    QList<Check> unmet = m_setUpProblems;
    for (const int step : m_checkedSteps) {
        if (isUnmet(step))
            unmet.append(stepCheck(step));
    }
    return unmet + runChecks(true);
}

int Judge::unmetCount() const
{
    return int(m_setUpProblems.size() + m_unmetSteps + runChecks(true).size());
}

} // namespace cue
