#include <cuewatch/runrecord.h>

#include <algorithm>

namespace cue {

using detail::Mark;
using detail::nowhere;

/// An event in a fifth of its size, so that all those of a run can be sorted.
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

void RunRecord::replay(const std::function<bool(const Event &, double)> &sink) const
{
    std::vector<Step> steps;
    steps.reserve(2 * size() + 2 * qint64(m_marks.size()));
    for (const RecordedTask &task : *this)
        addSteps(task, steps);
    std::stable_sort(steps.begin(), steps.end(),
                     [](const Step &a, const Step &b) { return a.at < b.at; });

    size_t done = 0;
    bool goesOn = true;
    const auto send = [&](const Event &event) {
        goesOn = goesOn && sink(event, double(done) / double(steps.size() + 1));
    };
    const auto sendStepsBefore = [&](Time time) {
        for (; goesOn && done < steps.size() && steps[done].at < time; ++done)
            send(eventOf(steps[done]));
    };
    m_conditions.replay([&](const Event &event) {
        sendStepsBefore(timeOf(event));
        send(event);
    });
    sendStepsBefore(notYet);
}

} // namespace cue
