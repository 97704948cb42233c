#include "outcomechecker.h"

#include "bounds.h"

#include <algorithm>

namespace cue::standin {

OutcomeChecker::OutcomeChecker(const PageWall &wall, Journal &journal)
    : m_wall(wall), m_journal(journal), m_alarm(&journal.clock(), Phase::Deadline, [this] {
          reportWrongSince(m_journal.now() - bounds::repairPeriod);
          check();
          m_journal.flush();
      })
{}

void OutcomeChecker::check()
{
    for (int window = 1; window <= Layout::mostWindows; ++window) {
        WindowState &state = m_windows[size_t(window) - 1];
        const std::optional<Finding> finding = examine(window);
        if (!finding || finding->call.task == state.blamed) {
            state.wrongSince.reset();
            continue;
        }
        // A window that goes from one wrong state to another keeps its deadline.
        state.wrongSince = state.wrongSince.value_or(m_journal.now());
        m_alarm.startBy(*state.wrongSince + bounds::repairPeriod);
    }
}

int OutcomeChecker::wrongWindows() const
{
    return int(std::ranges::count_if(
        m_windows, [](const WindowState &state) { return state.wrongSince.has_value(); }));
}

std::optional<OutcomeChecker::Finding> OutcomeChecker::examine(int window) const
{
    if (!m_wall.has(window))
        return std::nullopt;
    const std::optional<Finding> finding = examineOrder(window);
    return finding ? finding : examineDuplicates(window);
}

// A window can also differ from what the page asked for because a call failed or is slow, which is
// not the page's mistake. So it is only wrong if it would show something else had the same calls
// landed in order.
std::optional<OutcomeChecker::Finding> OutcomeChecker::examineOrder(int window) const
{
    const PageWall::Window &state = m_wall.at(window);
    const Video &shown = state.landed.video;
    const Video &inOrder = state.newestLanded.video;
    if (shown.footage == inOrder.footage || shown.footage == state.asked.video.footage)
        return std::nullopt;

    const QString number = QString::number(window);
    const CallId call = state.landed.call;
    if (shown.isEmpty()) {
        return Finding{Mistake::LateStop, call,
                       tr("This stop landed after the later start of %1, and left window %2 empty.")
                           .arg(inOrder.camera, number)};
    }
    if (inOrder.isEmpty()) {
        return Finding{Mistake::GhostVideo, call,
                       tr("This start landed after the page had stopped the video, and left %1 "
                          "playing in window %2.")
                           .arg(shown.camera, number)};
    }
    if (state.landed.isStaleRetry) {
        return Finding{Mistake::StaleRetry, call,
                       tr("The page retried %1 in window %2 just after it had asked for %3 there, "
                          "and the older camera replaced the newer.")
                           .arg(shown.camera, number, inOrder.camera)};
    }
    return Finding{Mistake::WrongCamera, call,
                   tr("This start of %1 landed after the later start of %2, and replaced it in "
                      "window %3.")
                       .arg(shown.camera, inOrder.camera, number)};
}

std::optional<OutcomeChecker::Finding> OutcomeChecker::examineDuplicates(int window) const
{
    const Target &start = m_wall.at(window).landed;
    if (start.choice != Target::Choice::Free || m_wall.shown(window).isEmpty())
        return std::nullopt;
    for (int other = 1; m_wall.has(other); ++other) {
        const Target &earlier = m_wall.at(other).landed;
        if (earlier.order < start.order && earlier.video.footage == start.video.footage
            && earlier.video.stream == start.video.stream && m_wall.at(other).fault.isEmpty()) {
            return Finding{
                Mistake::CameraInTwoWindows, start.call,
                tr("The page asked again for %1 in any free window, and it plays in "
                   "both window %2 and window %3.")
                    .arg(start.video.camera, QString::number(other), QString::number(window))};
        }
    }
    return std::nullopt;
}

void OutcomeChecker::reportWrongSince(Time time)
{
    for (int window = 1; window <= Layout::mostWindows; ++window) {
        WindowState &state = m_windows[size_t(window) - 1];
        const std::optional<Finding> finding = examine(window);
        if (!finding || !state.wrongSince || *state.wrongSince > time)
            continue;
        // A batch counts once, however many windows it has left wrong.
        if (std::ranges::count(m_windows, finding->call.task, &WindowState::blamed) == 0)
            m_journal.postMistake(finding->call, finding->mistake, finding->text);
        state = {.blamed = finding->call.task};
    }
}

} // namespace cue::standin
