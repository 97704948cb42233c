#include "finalstate.h"

#include <cuewatch/windowkey.h>

namespace cue {

namespace {

constexpr std::array endCounts{std::pair(TaskState::Succeeded, &RunExpectation::succeeded),
                               std::pair(TaskState::Failed, &RunExpectation::failed),
                               std::pair(TaskState::Cancelled, &RunExpectation::cancelled),
                               std::pair(TaskState::Dropped, &RunExpectation::dropped)};

} // namespace

void FinalState::observe(const Event &event)
{
    if (const auto *key = std::get_if<KeyChanged>(&event)) {
        if (key->wanted.isEmpty())
            wanted.erase(windowOfKey(key->key));
        else
            wanted[windowOfKey(key->key)] = key->wanted;
    } else if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        if (submitted->options->repair)
            unfinishedRepairs.insert(submitted->task.number());
    } else if (const auto *ended = std::get_if<TaskEnded>(&event)) {
        repairs[size_t(ended->state)] += qint64(unfinishedRepairs.erase(ended->task.number()));
    }
}

FinalExpectation::FinalExpectation(const Scenario &scenario)
    : m_original(scenario.expect),
      m_expectsTrouble(m_original.failed > 0 || m_original.unfinished > 0)
{
    auto kept = std::make_shared<Scenario>(scenario);
    kept->expect = {.unfinished = m_original.unfinished, .gate = m_original.gate};
    for (Step &step : kept->steps) {
        if (Submission task = step.submission(); task.expectsAnything()) {
            m_expectsTrouble |= task.expect.state == TaskState::Failed || task.expect.reason;
            task.expect = {task.expect.state, task.expect.reason};
            step.setSubmission(task);
        }
    }
    m_scenario = std::move(kept);
}

// A scenario that expects a task to fail also expects the window that this leaves wrong.
void FinalExpectation::setBaseline(const FinalState &state, const WallContents &shown)
{
    m_baseline = state;
    std::vector<std::pair<int, QString>> different;
    if (m_expectsTrouble)
        std::ranges::set_symmetric_difference(state.wanted, shown, std::back_inserter(different));
    for (const auto &entry : different)
        m_excusedWindows.insert(entry.first);
}

RunExpectation FinalExpectation::of(const FinalState &state, const WallContents &shown) const
{
    RunExpectation expected = m_scenario->expect;
    // The counts include repairs, and a fault may well need more of those.
    for (const auto &[end, count] : endCounts) {
        const qint64 more = state.repairs[size_t(end)] - m_baseline.repairs[size_t(end)];
        if (m_original.*count)
            expected.*count = *(m_original.*count) + more;
    }
    WallContents wall = state.wanted;
    for (const int window : m_excusedWindows) {
        wall.erase(window);
        if (const auto found = shown.find(window); found != shown.end())
            wall.insert(*found);
    }
    expected.wall = m_original.wall.value_or(wall);
    return expected;
}

bool FinalExpectation::isMet(const RunExpectation &expected, const RunExpectation &outcome)
{
    return expected.wall == outcome.wall && std::ranges::all_of(endCounts, [&](const auto &entry) {
               return !(expected.*entry.second) || expected.*entry.second == outcome.*entry.second;
           });
}

} // namespace cue
