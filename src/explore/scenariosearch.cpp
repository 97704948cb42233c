#include "exploredrun.h"
#include "searcher.h"

#include "scenario/stepkeys.h"

#include <cuewatch/scenariosearch.h>

#include <QThread>

namespace cue {

namespace {

class ScenarioSearcher
{
    Q_DECLARE_TR_FUNCTIONS(cue::ScenarioSearcher)

public:
    ScenarioSearcher(const Scenario &scenario, const SearchOptions &options)
        : m_options(options), m_expectation(scenario)
    {}

    ScenarioExploration search(int jobs, const Searcher::Progress &progress)
    {
        ScenarioExploration exploration;
        exploration.error = whyNotSearchable(*m_expectation.scenario());
        if (!exploration.error.isEmpty())
            return exploration;

        // Even one run of a large scenario can take long, so it must be possible to cancel it.
        Chooser none;
        ExploredRun baseline(none, {});
        const RunResult result = baseline.run(m_expectation.scenario(), [&] {
            if (progress && !progress(0))
                exploration.limit = SearchResult::Limit::Cancelled;
            return exploration.limit == SearchResult::Limit::None;
        });
        if (exploration.limit != SearchResult::Limit::None)
            return exploration;
        m_expectation.setBaseline(baseline.finalState(), *result.outcome.wall);

        const Searcher::Found found =
            Searcher(std::bind_front(&ScenarioSearcher::fails, this), m_options,
                     jobs > 0 ? jobs : QThread::idealThreadCount(), progress)
                .search();
        static_cast<SearchResult &>(exploration) = found.result;
        if (exploration.faults)
            describe(found.plan, exploration);
        if (found.isUnrepeatable || (exploration.faults && exploration.problems.isEmpty()))
            exploration.error = tr("A run did not repeat itself, which is a bug in Cuewatch.");
        return exploration;
    }

private:
    static QString whyNotSearchable(const Scenario &scenario)
    {
        const Settings &settings = scenario.settings;
        if (settings.needsRealTime() || !settings.cameraWithoutBackend().isEmpty())
            return tr(
                "A search needs the simulated control. In [control], set backend = \"simulated\".");
        bool isByHand = settings.control.byHand.value_or(false);
        bool hasTasks = false;
        for (const Step &step : scenario.steps) {
            if (step.is<steps::Stop>())
                return tr("A search checks how a run ends, but this one is cut short. Remove its "
                          "stop step.");
            const auto *set = step.as<steps::Set>();
            isByHand |= set && keysSetBy(set->key, set->text).contains(u"control.by_hand");
            hasTasks |= step.makesTask();
        }
        if (isByHand)
            return tr("A search cannot add faults to calls that are answered by hand. Remove "
                      "by_hand and the answer steps.");
        if (!hasTasks && !scenario.expect.gate)
            return tr("This scenario has no tasks to search. Add some steps, or save a run as a "
                      "scenario.");
        return {};
    }

    bool fails(Chooser &chooser) const
    {
        ExploredRun explored(chooser, m_options.kinds);
        const RunResult result = explored.run(m_expectation.scenario());
        const RunExpectation &outcome = result.outcome;
        return !result.problems.isEmpty()
               || !FinalExpectation::isMet(m_expectation.of(explored.finalState(), *outcome.wall),
                                           outcome);
    }

    void describe(const Plan &plan, ScenarioExploration &exploration) const
    {
        Story story;
        Chooser chooser(plan);
        ExploredRun explored(chooser, m_options.kinds, &story);
        const RunResult result = explored.run(m_expectation.scenario());
        exploration.story = story.lines();

        auto failing = std::make_shared<Scenario>(*m_expectation.scenario());
        failing->expect = m_expectation.of(explored.finalState(), *result.outcome.wall);
        std::ranges::copy(explored.steps(), std::back_inserter(failing->steps));
        if (!explored.steps().empty()) {
            const Step &first = explored.steps().front();
            exploration.firstFaultAt = first.at;
            if (const auto *fault = first.as<steps::Fault>())
                exploration.firstFaultTask = TaskId(fault->taskId);
            failing->about = exploration.story.join(u"; ").simplified() + u'.';
        }
        exploration.problems = runScenario(failing).problems;
        exploration.failing = std::move(failing);
    }

    SearchOptions m_options;
    FinalExpectation m_expectation;
};

} // namespace

ScenarioExploration exploreScenario(const Scenario &scenario, const SearchOptions &options,
                                    int jobs, const std::function<bool(double)> &progress)
{
    return ScenarioSearcher(scenario, options).search(jobs, progress);
}

} // namespace cue
