#include "stepplayer.h"

#include <cuewatch/session.h>

namespace cue {

// A file's steps must fit its layout, so a smaller one comes in as the first step.
static void keepLayoutOf(const Scenario &original, Scenario &saved)
{
    const Layout written = original.settings.control.layout.value_or(Layout());
    const Layout layout = saved.settings.control.layout.value_or(Layout());
    if (layout.windowCount() >= written.windowCount())
        return;
    saved.settings.control.layout = written;
    const Command command{.key = QStringLiteral("control.layout"),
                          .text = u'"' + layout.name() + u'"'};
    saved.steps.push_back(
        {.action = Action::Set, .command = std::make_shared<const Command>(command)});
}

// On real time, only where things ended up can be expected to happen again.
static Step expecting(Step step, TaskExpectation outcome, bool isRepeatable)
{
    if (!isRepeatable) {
        const bool ended = outcome.state && hasEnded(*outcome.state);
        outcome = {ended ? outcome.state : std::nullopt};
    }
    const bool isKnown = outcome.state || outcome.attempts;
    step.expect = isKnown ? std::make_shared<const TaskExpectation>(outcome) : nullptr;
    return step;
}

std::function<Scenario()> Session::scenarioMaker() const
{
    Scenario start{m_scenario->title, m_scenario->about, m_seed, m_initial};
    start.directory = m_scenario->directory;
    keepLayoutOf(*m_scenario, start);
    std::optional<Step> stop;
    if (!isAtRest()) {
        const auto [at, round] = m_player->nextRound();
        stop = {.action = Action::Stop, .at = at, .round = round};
    }

    return [start, stop, original = m_scenario, rounds = m_player->addedRounds(),
            asItStood = m_judge, isRepeatable = !m_clock.isReal()] {
        Judge judge = asItStood;
        judge.conclude(Judge::Scope::EveryStep);
        Scenario saved = start;
        int index = 0;
        const auto add = [&](const std::vector<Step> &steps) {
            for (const Step &step : steps) {
                const TaskExpectation outcome = judge.commonOutcome(index++);
                if (step.action != Action::Stop)
                    saved.steps.push_back(expecting(step, outcome, isRepeatable));
            }
        };
        add(original->steps);
        for (const auto &round : rounds)
            add(*round);
        if (stop)
            saved.steps.push_back(*stop);
        saved.expect = judge.outcome();
        saved.expect.mistakes.reset();
        saved.expect.idle.reset();
        if (!isRepeatable)
            saved.expect = {.unfinished = saved.expect.unfinished, .wall = saved.expect.wall};
        return saved;
    };
}

qint64 Session::costOfSaving() const
{
    constexpr int tasksToAStep = 50;
    return std::ssize(m_scenario->steps) + m_player->addedCopies()
           + m_queue.unfinishedCount() / tasksToAStep;
}

} // namespace cue
