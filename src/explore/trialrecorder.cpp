#include "trialrecorder.h"

#include <cuewatch/layout.h>
#include <cuewatch/windowkey.h>

using namespace Qt::StringLiterals;

namespace cue {

TaskId TrialRecorder::begin(Time at, TaskOptions options)
{
    const TaskId task(++m_tasks);
    m_events.emplace_back(
        TaskSubmitted{at, task, std::make_shared<const TaskOptions>(std::move(options))});
    m_events.emplace_back(AttemptStarted{at, task, 1});
    return task;
}

TaskId TrialRecorder::called(Time at, const Call &call, const std::optional<QString> &name)
{
    constexpr std::array kinds{"init"_L1, "play"_L1, "play_batch"_L1, "close"_L1, "work"_L1};
    TaskOptions options{.repair = call.repair};
    options.name = name.value_or(QString());
    options.kind = kinds[size_t(call.kind)];
    for (const auto &[window, camera] : call.placements) {
        m_lastWindow = std::max(m_lastWindow, window);
        options.keys.append(keyOfWindow(window));
        if (!camera.isEmpty())
            options.subjects.append(camera);
    }
    return begin(at, std::move(options));
}

void TrialRecorder::ended(Time at, TaskId task, Outcome outcome, const QString &error)
{
    const TaskState state = outcome == Outcome::Ok ? TaskState::Succeeded : TaskState::Failed;
    m_events.emplace_back(AttemptEnded{at, task, 1, outcome, error});
    m_events.emplace_back(TaskEnded{at, task, state, DropReason::None, error, 1});
}

void TrialRecorder::acted(Time at, const QString &name)
{
    ended(at, begin(at, {.name = name, .kind = u"action"_s}), Outcome::Ok);
    addToStory(at, u"the user: "_s + name);
}

void TrialRecorder::dropped(Time at)
{
    const QString text = u"the connection drops"_s;
    const TaskId task = begin(at, {.name = text, .kind = u"fault"_s});
    addToStory(at, text, true, task);
    ended(at, task, Outcome::Ok);
}

// What the class wants its windows to show is not known.
void TrialRecorder::shown(Time at, int window, const QString &camera)
{
    m_events.emplace_back(KeyChanged{at, keyOfWindow(window), camera, camera});
}

void TrialRecorder::addToStory(Time at, const QString &text, bool isFault, TaskId task)
{
    m_story.add(at, text, isFault);
    if (isFault)
        m_events.emplace_back(TaskNoted{at, task, 1, TaskNoted::Kind::Warning, u"Fault"_s, text});
}

RunRecord TrialRecorder::record() const
{
    History history;
    history.append(QueueChanged{.limit = 0});
    if (m_lastWindow > 0) {
        int side = 1;
        while (side * side < m_lastWindow && side < Layout::maxSide)
            ++side;
        LayoutChanged layout{.layout = Layout(side, side).name()};
        for (int window = 1; window <= side * side; ++window)
            layout.keys.append(keyOfWindow(window));
        history.append(layout);
    }
    for (const Event &event : m_events)
        history.append(event);
    return history.record();
}

} // namespace cue
