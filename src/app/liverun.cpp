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
    session().introduce(id, recipe);
    perform({steps::Retry{referenceTo(id)}});
}

void LiveRun::jumpBefore(TaskId id, TaskId before)
{
    perform({steps::Jump{referenceTo(id), referenceTo(before)}});
}

} // namespace cue
