#include "savedrun.h"

#include <cuewatch/settingkeys.h>

using namespace Qt::StringLiterals;

namespace cue {

// A file's steps must fit its layout. So if the run had a smaller layout than the original file,
// the saved file keeps the larger one, and its first step sets the smaller one.
static void keepLayoutOf(const Scenario &original, Scenario &saved)
{
    const Layout written = original.settings.control.layout.value_or(Layout());
    const Layout layout = saved.settings.control.layout.value_or(Layout());
    if (original.steps.empty() || layout.windowCount() >= written.windowCount())
        return;
    saved.settings.control.layout = written;
    saved.steps.push_back({steps::Set{u"control.layout"_s, u'"' + layout.name() + u'"'}});
}

// Init began before any step, so a change that could alter it must remain a step.
bool foldInto(Settings &settings, const Step &step)
{
    if (const auto *set = step.as<steps::Set>()) {
        const auto overlaps = [set](const QString &key) {
            return set->key.startsWith(key) || key.startsWith(set->key);
        };
        const std::array ofInit{u"control.init"_s, u"control.by_hand"_s, u"queue.init"_s};
        return std::ranges::none_of(ofInit, overlaps)
               && assignSetting(settings, set->key, set->text).isEmpty();
    }
    if (const auto *limit = step.as<steps::Limit>())
        settings.queue.limit = limit->value;
    else if (step.is<steps::Pause>() || step.is<steps::Resume>())
        settings.queue.paused = step.is<steps::Pause>();
    else
        return false;
    return true;
}

static void moveEarlier(std::optional<Milliseconds> &time, Milliseconds by)
{
    if (time)
        *time -= by;
}

// On real time, only where things ended up can be expected to happen again.
static void expectOutcome(Step &step, TaskExpectation outcome, bool isOnRealTime)
{
    if (isOnRealTime)
        outcome = {outcome.state && hasEnded(*outcome.state) ? outcome.state : std::nullopt};
    Submission submission = step.submission();
    submission.expect = outcome.state || outcome.attempts ? outcome : TaskExpectation();
    step.setSubmission(submission);
}

Scenario SavedRun::toScenario() const
{
    Scenario saved{original.title, original.about, seed, settings};
    saved.directory = original.directory;
    keepLayoutOf(original, saved);

    // The results of a real failure are not saved as expectations. The file would then pass while
    // the device is broken, and fail once it is repaired.
    const QSet<int> reallyFailed = judge.stepsWithRealFailures();
    Milliseconds skipped{0};
    std::pair<Milliseconds, int> latest;           // The time and round of the latest step so far.
    std::pair<Milliseconds, int> movedOnto{-1, 0}; // The same, when time was last skipped.
    bool isSettingUp = original.steps.empty();
    const int scripted = int(original.steps.size());
    const int count = scripted + int(performed.size());
    for (int index = 0; index < count; ++index) {
        Step step =
            index < scripted ? original.steps[size_t(index)] : performed[size_t(index - scripted)];
        if (const auto idle = idleBefore.find(index); idle != idleBefore.end()) {
            skipped += idle->second;
            movedOnto = latest;
        }
        isSettingUp = isSettingUp && !step.makesTask();
        const bool isPassedStop = step.is<steps::Stop>() && !(endsWithStop && index == count - 1);
        if (isPassedStop || (isSettingUp && foldInto(saved.settings, step)))
            continue;

        step.at -= skipped;
        // A step that has moved to the time of an earlier one must still come after it.
        if (step.at == movedOnto.first)
            step.round += movedOnto.second;
        latest = std::max(latest, {step.at, step.round});
        if (step.makesTask()) {
            TaskExpectation outcome = judge.commonOutcome(index, step.submission().copies());
            moveEarlier(outcome.started, skipped);
            moveEarlier(outcome.ended, skipped);
            expectOutcome(step, reallyFailed.contains(index) ? TaskExpectation() : outcome,
                          isOnRealTime);
        }
        saved.steps.push_back(std::move(step));
    }

    if (saved.steps.empty() || !reallyFailed.isEmpty())
        return saved;
    RunExpectation &expect = saved.expect = judge.outcome();
    expect.mistakes.reset();
    expect.idle.reset();
    moveEarlier(expect.ended, skipped);
    if (isOnRealTime)
        expect = {.unfinished = expect.unfinished, .wall = expect.wall};
    return saved;
}

} // namespace cue
