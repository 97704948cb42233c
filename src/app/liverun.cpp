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
    return tr("No tasks yet. Double-click a camera to play it, or add a step.");
}

void LiveRun::retry(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    perform({steps::Retry{introduce(id, recipe)}});
}

void LiveRun::jumpBefore(TaskId id, TaskId before)
{
    perform({steps::Jump{introduce(id), introduce(before)}});
}

TaskReference LiveRun::introduce(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    session().introduce(id, recipe);
    return {.number = id.number()};
}

} // namespace cue
