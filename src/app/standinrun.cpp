#include "standinrun.h"

namespace cue {

StandInRun::StandInRun(RunSetup setup, ClockDriver &driver)
    : ScenarioRun(std::move(setup), driver), m_server(session().control(), clock())
{}

// The server drops its calls as it goes, and the views must not hear of that.
StandInRun::~StandInRun()
{
    disconnect();
    history()->attach(nullptr);
}

void StandInRun::start()
{
    history()->attach(&m_server);
    session().watch(m_server);
}

QString StandInRun::emptyText() const
{
    return tr("No calls yet. Open your page, or the example page.");
}

std::optional<Judge> StandInRun::concludedJudge()
{
    if (!m_server.wasCalled())
        return std::nullopt;
    Judge judge = session().judge();
    judge.conclude(m_server.wallAsLeft());
    return judge;
}

} // namespace cue
