#pragma once

#include "story.h"

#include <cuewatch/history.h>

namespace cue {

/// Records a trial as a Story, and as a History in which each call and each action is a task.
class TrialRecorder
{
public:
    /// Returns the call's task. A call that is not video has a \a name.
    TaskId called(Time at, const Call &call, const std::optional<QString> &name);
    void ended(Time at, TaskId task, Outcome outcome, const QString &error = {});
    void acted(Time at, const QString &name);
    /// The history has no event for a drop, so it is a task too.
    void dropped(Time at);
    void shown(Time at, int window, const QString &camera);
    /// Adds a line to the story, and a fault also to the details of its \a task.
    void addToStory(Time at, const QString &text, bool isFault = false, TaskId task = {});

    const Story &story() const { return m_story; }
    /// The history, with a layout that has room for each window that was used.
    RunRecord record() const;

private:
    TaskId begin(Time at, TaskOptions options);

    Story m_story;
    std::vector<Event> m_events;
    qint64 m_tasks = 0;
    int m_lastWindow = 0;
};

} // namespace cue
