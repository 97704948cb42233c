#pragma once

#include "scenariorun.h"

#include <cuewatch/standin.h>

namespace cue {

/// A scenario whose control answers web pages in place of the plugin. The calls are the pages', so
/// a person can change only how they are answered.
class StandInRun final : public ScenarioRun
{
    Q_OBJECT

public:
    StandInRun(RunSetup setup, ClockDriver &driver);
    ~StandInRun() override;

    StandIn &server() { return m_server; }

    void start() override;
    QString emptyText() const override;
    bool savesSteps() const override { return false; }

private:
    std::optional<Judge> concludedJudge() override;

    StandIn m_server;
};

} // namespace cue
