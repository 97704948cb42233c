#pragma once

#include <cuewatch/scenario.h>

#include <QCoreApplication>
#include <QHash>
#include <QMap>
#include <QSet>

namespace cue {

/// How a run is judged. It passes only if something was expected of it, and was checked.
enum class Verdict : quint8 { Passed, Failed, NothingExpected };

/// The verdict on a run that is over, or on several.
constexpr Verdict verdictOf(bool hasFailed, bool hasTestedAnything)
{
    if (hasFailed)
        return Verdict::Failed;
    return hasTestedAnything ? Verdict::Passed : Verdict::NothingExpected;
}

/// One expectation of a scenario, and how it stands.
struct Check
{
    enum class Status : quint8 { Pending, Met, Unmet };

    Status status = Status::Pending;
    QString subject;  ///< The step's task, or the key of `[expect]`.
    QString expected; ///< As TOML.
    QString problem;  ///< If it is unmet: what happened instead.
    TaskId task;      ///< The first task that failed it, or else the step's first.
    int line = 0;     ///< Zero for an expectation of the whole run.

    /// The problem with its subject and line, for a report.
    QString toString() const;
};

/// Follows a run's events, and compares them with the scenario's expectations. To see how a run
/// stands while it goes on, conclude a copy.
class Judge
{
    Q_DECLARE_TR_FUNCTIONS(cue::Judge)

public:
    struct Options
    {
        /// The run may go on for ever, and may be saved. The judge then keeps few idle times, and
        /// follows the tasks of every step for commonOutcome().
        bool isOpenEnded = false;
        /// A task that has a real failure and never succeeds then fails the run, unless the way in
        /// which it ends is expected.
        bool hasRealControl = false;
    };

    /// Judges one run of \a scenario.
    Judge(std::shared_ptr<const Scenario> scenario, Options options);

    /// Fails the run, because it cannot be what its scenario asks for. Call it before the run.
    void addSetUpProblem(const QString &subject, const QString &problem);
    /// Says that the source of events points out mistakes, so that `mistakes` checks something.
    void expectMistakeReports() { m_getsMistakeReports = true; }

    /// Takes the run's next event.
    void observe(const Event &event);
    /// Call it when the queue has become idle.
    void observeIdle(Time at);
    /// Call it when the real control failed a call of \a task, or had not answered it when its
    /// \a attempt ended.
    void observeRealFailure(TaskId task, int attempt);
    /// Ends the judging. Unfinished tasks are judged in their present state. If \a wall is given,
    /// it counts as the final wall, whatever the events have said.
    void conclude(const std::optional<WallContents> &wall = {});
    /// Whether conclude() has been called. It must observe nothing after that.
    bool isConcluded() const { return m_isConcluded; }

    /// Nothing while the run goes on and has not failed.
    std::optional<Verdict> verdict() const;
    /// Whether the scenario itself expects something that this run can check.
    bool hasExpectations() const;
    /// The same, but false while no task was submitted, unless the scenario expects `gate` or the
    /// source is the stand-in. Without a task, the other expectations say nothing.
    bool hasTestedAnything() const;
    /// The steps whose tasks fail the run by a real failure; -1 stands for tasks of no step.
    QSet<int> stepsWithRealFailures() const;
    /// Every key of `[expect]`, as the run stands.
    RunExpectation outcome() const;
    /// What all the tasks of a step agree on; nothing unless all its copies have been judged.
    TaskExpectation commonOutcome(int step, int copies) const;
    /// Whether any task has been submitted.
    bool hasHadTask() const { return m_unfinished > 0 || m_lastEnd; }
    /// How many attempts have started.
    qint64 attempts() const { return m_attempts; }

    /// How many checks there are. The number does not change during a run.
    int checkCount() const;
    /// Problems of the set-up come first, then the steps' expectations in file order, and then the
    /// run's.
    Check check(int index) const;
    /// Those that are unmet so far, in the same order.
    QList<Check> unmetChecks() const;
    /// How many those are.
    int unmetCount() const;

private:
    /// An unfinished task whose end is of interest.
    struct FollowedTask
    {
        int step = -1; ///< Negative for a task that no step made, such as a repair.
        int copy = 0;
        int attempts = 0;
        TaskState state = TaskState::Queued;
        Time started{};
        int answeredAttempt = 0; ///< With a real control: the last that was not aborted.
        QString error{};         ///< Of that attempt.
    };
    /// A task that had a failure, real or not, and never succeeded.
    struct Failure
    {
        FollowedTask task;
        TaskState state = TaskState::Failed;
    };
    struct StepState
    {
        int made = 0;
        int judged = 0;
        int unmet = 0;
        TaskId task;             ///< The first that was unmet, or else the first.
        int copy = 1;            ///< Of that task.
        TaskExpectation instead; ///< What that task did, if it was unmet.
        TaskExpectation common;
    };

    const Step *scriptStep(int index) const;
    const TaskExpectation *expectationOf(int step) const;
    void follow(const TaskSubmitted &event);
    FollowedTask *followed(TaskId id);
    void judgeEnd(const TaskEnded &end);
    void judgeTask(TaskId id, const FollowedTask &task, const TaskEnded *end);
    void noteFailure(TaskId id, FollowedTask task, const TaskEnded *end);
    bool failsTheRun(qint64 number, const Failure &failure) const;
    bool isUnmet(int step) const;
    Check stepCheck(int step) const;
    Check realFailureCheck() const;
    QList<Check> runChecks(bool onlyUnmet) const;

    std::shared_ptr<const Scenario> m_scenario;
    Options m_options;
    bool m_getsMistakeReports = false;
    bool m_isConcluded = false;
    QList<Check> m_setUpProblems;
    QList<int> m_checkedSteps;
    int m_unmetSteps = 0;
    int m_runKeyCount = 0;
    QMap<qint64, FollowedTask> m_followed; ///< Unfinished tasks, by number.
    QMap<int, StepState> m_steps;
    /// With a real control: the failed tasks whose steps expect no particular end, by number.
    QMap<qint64, Failure> m_failures;
    QHash<qint64, int> m_firstRealFailures; ///< The attempt, by the task's number.

    std::array<qint64, 7> m_ends{}; ///< By TaskState.
    qint64 m_unfinished = 0;
    qint64 m_repairs = 0;
    qint64 m_mistakes = 0;
    qint64 m_attempts = 0;
    qint64 m_running = 0;
    qint64 m_peakRunning = 0;
    std::optional<Time> m_lastEnd;
    QList<Milliseconds> m_idleTimes;
    GateState m_gate = GateState::Open;
    WallContents m_wall;
};

} // namespace cue
