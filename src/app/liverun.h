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
    void cancel(TaskId id) override { performOn(Action::Cancel, id); }
    void retry(TaskId id, const std::shared_ptr<Recipe> &recipe) override;
    void jump(TaskId id) override { performOn(Action::Jump, id); }
    void jumpBefore(TaskId id, TaskId before) override;
    void touch(TaskId id) override { performOn(Action::Touch, id); }
    void clear() override { perform({Action::Clear}); }
    void setPaused(bool paused) override { perform({paused ? Action::Pause : Action::Resume}); }
    void requestInit() override { perform({Action::Init}); }

    void performOn(Action action, TaskId id, const std::shared_ptr<Recipe> &recipe = {},
                   TaskId before = {});

    std::shared_ptr<Command> m_lastCommand; ///< More tasks may join it until its step is applied.
};

} // namespace cue
