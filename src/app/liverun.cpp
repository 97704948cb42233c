#include "liverun.h"

#include "clockdriver.h"

namespace cue {

void LiveRun::start()
{
    history()->attach(&session().queue());
    session().start();
    ClockDriver &driver = clockDriver();
    driver.setClock(qobject_cast<VirtualClock *>(&clock()));
    driver.setStopped(driver.hasClock() && setup().settings.control.byHand.value_or(false)
                      && setup().scenario->steps.empty());
}

QString LiveRun::emptyText() const
{
    return tr("No tasks yet. Double-click a camera to play it.");
}

void LiveRun::retry(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    performOn(Action::Retry, id, recipe);
}

void LiveRun::jumpBefore(TaskId id, TaskId before)
{
    performOn(Action::Jump, id, {}, before);
}

// A command on many selected tasks becomes one step.
void LiveRun::performOn(Action action, TaskId id, const std::shared_ptr<Recipe> &recipe,
                        TaskId before)
{
    session().introduce(id, recipe);
    const Step *last = lastPendingStep();
    if (last && last->action == action && last->command == m_lastCommand
        && m_lastCommand->before.number == before.number())
        return m_lastCommand->furtherTasks.push_back(id.number());
    if (before.isValid())
        session().introduce(before, {});
    m_lastCommand = std::make_shared<Command>(
        Command{.task = {.number = id.number()}, .before = {.number = before.number()}});
    perform({.action = action, .command = m_lastCommand});
}

} // namespace cue
