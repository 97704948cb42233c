#pragma once

#include "scenariorun.h"

#include <cuewatch/taskcommands.h>

namespace cue {

/// A scenario that runs on this program's own queue, which a person can command.
class LiveRun final : public ScenarioRun, private TaskCommands
{
    Q_OBJECT

public:
    LiveRun(RunSetup setup, ClockDriver &driver) : ScenarioRun(std::move(setup), driver) {}

    void start() override;
    TaskCommands *commands() override { return this; }
    QString emptyText() const override;
    bool savesSteps() const override { return true; }

private:
    void cancel(TaskId id) override { perform({steps::Cancel{referenceTo(id)}}); }
    void retry(TaskId id, const std::shared_ptr<Recipe> &recipe) override;
    void jump(TaskId id) override { perform({steps::Jump{referenceTo(id)}}); }
    void jumpBefore(TaskId id, TaskId before) override;
    void touch(TaskId id) override { perform({steps::Touch{referenceTo(id)}}); }
    void clear() override { perform({steps::Clear()}); }
    void setPaused(bool paused) override
    {
        perform(paused ? Step{steps::Pause()} : Step{steps::Resume()});
    }
    void requestInit() override { perform({steps::Init()}); }

    static TaskReference referenceTo(TaskId id) { return {.number = id.number()}; }
};

} // namespace cue
