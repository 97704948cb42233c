#pragma once

#include "chooser.h"
#include "finalstate.h"
#include "story.h"

#include <cuewatch/runner.h>
#include <cuewatch/search.h>

namespace cue {

/// Makes one run of a scenario, with the faults that a chooser picks, and writes them down as
/// steps.
class ExploredRun : private EventObserver
{
    Q_DECLARE_TR_FUNCTIONS(cue::ExploredRun)

public:
    /// \a story may be null.
    ExploredRun(Chooser &chooser, FaultKinds kinds, Story *story = nullptr)
        : m_chooser(chooser), m_kinds(kinds), m_story(story)
    {}

    RunResult run(const std::shared_ptr<const Scenario> &scenario,
                  std::function<bool()> keepGoing = {});

    const FinalState &finalState() const { return m_finalState; }
    /// With these added, the scenario gives the same run. They are in order of time.
    const std::vector<Step> &steps() const { return m_steps; }

private:
    struct LateCall
    {
        Call call;
        int attempt = 0;
        Time since{};
        Time due{};
    };

    void observe(const Event &event) override;
    std::optional<Reply> onCall(const Call &call, int attempt, steps::Fault fault, Time latency);
    void onSettled(Session &session);
    void perform(Session &session, Step step);
    void addToStory(const QString &format, const Call &call, int attempt, bool isFault);

    Chooser &m_chooser;
    FaultKinds m_kinds;
    Story *m_story;
    const Clock *m_clock = nullptr;
    FinalState m_finalState;
    std::vector<Step> m_steps;
    std::vector<LateCall> m_withheld;
    bool m_hasNewEvents = false;
};

} // namespace cue
