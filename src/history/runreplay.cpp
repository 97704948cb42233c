#include <cuewatch/runrecord.h>

#include <algorithm>

namespace cue {

using detail::Mark;
using detail::nowhere;

/// An event in a fifth of its size, so that many can be sorted.
struct RunRecord::Step
{
    enum class Kind : quint8 { Submission, Mark, AttemptEnd, RetryAtOnce, End };

    Time at{};
    quint32 place = 0;
    quint32 mark = nowhere;
    Kind kind = Kind::Mark;
};

void RunRecord::addSteps(const RecordedTask &task, std::vector<Step> &steps) const
{
    const auto first = qsizetype(steps.size());
    if (task.endedAt != notYet)
        steps.push_back({task.endedAt, task.place, nowhere, Step::Kind::End});
    forEachMark(task, [&](const Mark &mark, quint32 index) {
        if (mark.kind == Mark::Kind::Attempt && Time(mark.value) != notYet) {
            if (mark.flag)
                steps.push_back({Time(mark.value), task.place, index, Step::Kind::RetryAtOnce});
            steps.push_back({Time(mark.value), task.place, index, Step::Kind::AttemptEnd});
        }
        steps.push_back({mark.at, task.place, index, Step::Kind::Mark});
    });
    steps.push_back({task.submittedAt, task.place, nowhere, Step::Kind::Submission});
    std::reverse(steps.begin() + first, steps.end());
}

Event RunRecord::eventOf(const Step &step) const
{
    const RecordedTask &task = at(step.place);
    switch (step.kind) {
    case Step::Kind::Submission:
        return TaskSubmitted{step.at, task.id, m_options[task.optionsKey].value,
                             TaskId(task.copyOf)};
    case Step::Kind::Mark:
        return eventOf(task, m_marks[step.mark]);
    case Step::Kind::AttemptEnd: {
        const Mark &mark = m_marks[step.mark];
        return AttemptEnded{step.at, task.id, mark.attempt, mark.outcome, text(mark.text)};
    }
    case Step::Kind::RetryAtOnce:
        return RetryScheduled{step.at, task.id, step.at};
    case Step::Kind::End:
        break;
    }
    const QString failure = task.state == TaskState::Failed ? error(task) : QString();
    return TaskEnded{step.at, task.id, task.state, task.reason, failure, task.attempts};
}

/// The steps of all tasks in order of time. No task has a step before its submission, so it needs
/// to hold only those of the tasks that overlap.
class RunRecord::StepQueue
{
public:
    explicit StepQueue(const RunRecord &run) : m_run(run), m_task(run.begin()) {}

    /// The next step, if it comes before \a time. It lasts until the next call.
    const Step *takeBefore(Time time)
    {
        while (m_next == m_steps.size() || m_steps[m_next].at >= std::min(time, m_knownUntil)) {
            if (m_knownUntil >= time)
                return nullptr;
            readOn();
        }
        ++m_taken;
        return &m_steps[m_next++];
    }

    /// About how much has been taken, from 0 to 1.
    double share() const
    {
        return double(m_taken) / double(2 * m_run.size() + 2 * qint64(m_run.m_marks.size()) + 1);
    }

private:
    void readOn()
    {
        m_steps.erase(m_steps.begin(), m_steps.begin() + qsizetype(std::exchange(m_next, 0)));
        const qsizetype sorted = std::ssize(m_steps);
        for (; m_task != m_run.end() && std::ssize(m_steps) < 2 * sorted + 1024; ++m_task)
            m_run.addSteps(*m_task, m_steps);
        const auto isEarlier = [](const Step &a, const Step &b) { return a.at < b.at; };
        std::stable_sort(m_steps.begin() + sorted, m_steps.end(), isEarlier);
        std::inplace_merge(m_steps.begin(), m_steps.begin() + sorted, m_steps.end(), isEarlier);
        m_knownUntil = m_task == m_run.end() ? notYet : (*m_task).submittedAt;
    }

    const RunRecord &m_run;
    Iterator m_task;
    std::vector<Step> m_steps;
    size_t m_next = 0;
    qint64 m_taken = 0;
    Time m_knownUntil = Time::min(); ///< The tasks that are left have no step before this.
};

void RunRecord::replay(const std::function<bool(const Event &, double)> &sink) const
{
    StepQueue steps(*this);
    bool goesOn = true;
    const auto send = [&](const Event &event) { goesOn = goesOn && sink(event, steps.share()); };
    const auto sendStepsBefore = [&](Time time) {
        for (const Step *step = nullptr; goesOn && (step = steps.takeBefore(time));)
            send(eventOf(*step));
    };
    m_conditions.replay([&](const Event &event) {
        sendStepsBefore(timeOf(event));
        send(event);
    });
    sendStepsBefore(notYet);
}

} // namespace cue
