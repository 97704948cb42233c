#pragma once

#include <cuewatch/numbermap.h>
#include <cuewatch/scenario.h>

#include <QCoreApplication>

namespace cue {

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

/// Follows a run's events, and holds them against the scenario's expectations. A copy is instant,
/// and may be concluded on any thread.
class Judge
{
    Q_DECLARE_TR_FUNCTIONS(cue::Judge)

public:
    /// Only commonOutcome() needs the tasks of steps that expect nothing.
    enum class Scope : quint8 { Expectations, EveryStep };

    /// With \a isOpenEnded it follows the tasks of every step, for commonOutcome(), and keeps no
    /// more idle times than it needs, because the run may go on for ever.
    Judge(std::shared_ptr<const Scenario> scenario, bool isOpenEnded);

    /// The events that it has to observe, if it has been given the wall; or else KeyChanged too.
    static constexpr auto neededEvents =
        EventKinds::of<TaskSubmitted, AttemptStarted, AttemptEnded, RetryScheduled, TaskEnded,
                       TaskNoted, GateChanged>();
    /// Reads what the windows show from \a wall, until it is concluded. A copy does not.
    void setWall(const Wall *wall) { m_shown.wall = wall; }

    void observe(const Event &event);
    void observeIdle(Time at);
    /// Judges what is unfinished as it stands. It must observe nothing after this.
    void conclude(Scope scope = Scope::Expectations);
    /// How many tasks conclude() has to look at for the expectations.
    qint64 costOfConcluding() const { return m_expectedUnfinished > 0 ? m_followed.size() : 0; }

    /// Every key of `[expect]`, as the run stands.
    RunExpectation outcome() const;
    /// What all the concluded tasks of a step agree on.
    TaskExpectation commonOutcome(int step) const;
    qint64 attempts() const { return m_attempts; }

    /// The steps' expectations in file order, and then the run's.
    int checkCount() const { return int(m_checkedSteps.size() + std::ssize(m_runKeys)); }
    Check check(int index) const;
    QList<Check> unmetChecks() const;
    int unmetCount() const;
    bool isConcluded() const { return m_isConcluded; }

private:
    struct Followed
    {
        int step = 0;
        int copy = 0;
        int attempts = 0;
        TaskState state = TaskState::Queued;
        Time started{};
    };
    /// What the windows show. A copy keeps that as it is, whatever becomes of the wall.
    struct Shown
    {
        Shown() = default;
        Shown(const Shown &other) : heard(other.now()) {}
        Shown &operator=(const Shown &other)
        {
            heard = other.now();
            wall = nullptr;
            return *this;
        }
        WallContents now() const { return wall ? wall->contents() : heard; }

        QPointer<const Wall> wall;
        WallContents heard; ///< With the windows that have become empty.
    };
    struct StepState
    {
        int made = 0;
        int judged = 0;
        int unmet = 0;
        TaskId task;
        int copy = 1;                                   ///< Of that task.
        std::shared_ptr<const TaskExpectation> instead; ///< What that task did, if it was unmet.
        TaskExpectation common;
    };

    const TaskExpectation *expectationOf(int step) const;
    void follow(const TaskSubmitted &event);
    void judge(TaskId id, const Followed &task, const TaskEnded *end);
    Followed *followed(TaskId id) { return m_followed.edit(id.number()); }
    std::vector<std::string_view> unmetRunKeys() const;
    Check stepCheck(int step) const;
    Check runCheck(std::string_view key) const;

    std::shared_ptr<const Scenario> m_scenario;
    bool m_isOpenEnded;
    bool m_isConcluded = false;
    QList<int> m_checkedSteps;
    int m_begunSteps = 0; ///< Of those, the ones that have made a task.
    int m_unmetSteps = 0;
    std::vector<std::string_view> m_runKeys;
    detail::NumberMap<Followed> m_followed;
    qint64 m_expectedUnfinished = 0; ///< Of those, the ones whose step expects something.
    detail::NumberMap<StepState> m_steps;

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
    Shown m_shown;
};

/// A step's task for people: its name, or else its kind and cameras.
QString describeTask(const Step &step, int copy);

} // namespace cue
