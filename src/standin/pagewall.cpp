#include "pagewall.h"

#include "bounds.h"

#include <utility>

namespace cue::standin {

void PageWall::setLayout(const Layout &layout)
{
    removeWindowsAbove(layout.windows);
    m_layout = layout;
    if (!has(m_selected))
        m_selected = 1;
}

Video PageWall::shown(int window) const
{
    return at(window).fault.isEmpty() ? at(window).landed.video : Video();
}

void PageWall::choose(Target &target) const
{
    if (target.choice == Target::Choice::Free) {
        for (target.window = 1; has(target.window); ++target.window) {
            if (shown(target.window).isEmpty() && !isOpening(target.window))
                return;
        }
        target.choice = Target::Choice::Selected;
    }
    if (target.choice == Target::Choice::Selected)
        target.window = m_selected;
}

QList<Target> PageWall::inUse() const
{
    QList<Target> targets;
    for (int window = 1; has(window); ++window) {
        if (!at(window).landed.video.isEmpty() || at(window).pendingCalls > 0)
            targets.append(Target{.window = window});
    }
    return targets;
}

quint64 PageWall::startsSoFar(const Request &stop) const
{
    quint64 starts = 0;
    if (stop.action == Action::StopAll) {
        for (const Window &window : m_windows)
            starts += window.starts;
    } else {
        for (const Target &target : stop.targets)
            starts += at(target.window).starts;
    }
    return starts;
}

void PageWall::ask(Target &target)
{
    Q_ASSERT(has(target.window) && target.order > at(target.window).asked.order);
    Window &window = edit(target.window);
    ++window.pendingCalls;
    if (!target.video.isEmpty())
        ++window.starts;
    if (isStaleRetry(target)) {
        target.isStaleRetry = true;
        target.order = window.asked.order - 1;
        return;
    }
    if (window.asked.choice == Target::Choice::Free
        && window.asked.video.footage != target.video.footage)
        withdrawEarlierAttempts(window.asked, target.order);
    window.askedAt = m_journal.now();
    window.isAnswered = false;
    window.hasFailed = false;
    want(target.window, target);
}

void PageWall::wantNothing()
{
    for (int window = 1; has(window); ++window) {
        if (!at(window).asked.video.isEmpty())
            want(window, {.window = window});
    }
}

void PageWall::land(const Target &target, Outcome outcome)
{
    if (!has(target.window)) {
        if (outcome == Outcome::Ok && !target.video.isEmpty())
            m_control.release(toControl(target.window));
        return;
    }
    Window &window = edit(target.window);
    // The count starts again when a layout loses the window and gains it back.
    if (window.pendingCalls > 0)
        --window.pendingCalls;
    if (window.asked.call == target.call) {
        window.isAnswered = true;
        window.hasFailed = outcome != Outcome::Ok;
        if (outcome == Outcome::Refused && !target.video.isEmpty())
            want(target.window, window.newestLanded);
    }
    if (outcome == Outcome::Ok)
        show(target);
}

void PageWall::stopAtOnce(const Target &stop)
{
    Q_ASSERT(stop.video.isEmpty() && at(stop.window).pendingCalls == 0);
    m_control.release(toControl(stop.window));
    show(stop);
}

void PageWall::setFault(int window, const QString &fault)
{
    edit(window).fault = fault;
    m_journal.post(describe(window));
}

void PageWall::dropBrokenVideo(int window)
{
    Q_ASSERT(!at(window).fault.isEmpty());
    edit(window).landed.video = {};
    edit(window).newestLanded.video = {};
}

void PageWall::close()
{
    removeWindowsAbove(0);
    m_isClosed = true;
}

LayoutChanged PageWall::describeLayout() const
{
    LayoutChanged change{m_journal.now(), m_layout.name};
    for (int window = 1; window <= m_layout.windows; ++window)
        change.keys.append(key(window));
    return change;
}

KeyChanged PageWall::describe(int window) const
{
    return {m_journal.now(), key(window), shown(window).camera, at(window).asked.video.camera,
            at(window).fault};
}

bool PageWall::isOpening(int window) const
{
    return !at(window).isAnswered && !at(window).asked.video.isEmpty()
           && m_journal.now() - at(window).askedAt < bounds::answerPeriod;
}

// A retry sends the same frame as a person who chooses a failed camera again. Only the time since
// the other camera was asked for tells them apart.
bool PageWall::isStaleRetry(const Target &target) const
{
    const Window &window = at(target.window);
    const Video &wanted = window.asked.video;
    return target.choice != Target::Choice::Free && target.call.task < window.asked.call.task
           && !target.video.isEmpty() && !wanted.isEmpty() && wanted.footage != target.video.footage
           && !window.hasFailed && m_journal.now() - window.askedAt < bounds::reactionTime;
}

// Each attempt of a start in "any free window" gets another window. When the page stops or
// replaces the video, it no longer wants it from the attempts that are still opening either.
void PageWall::withdrawEarlierAttempts(const Target &replaced, quint64 order)
{
    for (int other = 1; has(other); ++other) {
        const CallId call = at(other).asked.call;
        if (call.task == replaced.call.task && call.attempt < replaced.call.attempt
            && isOpening(other)) {
            // The order is one less, because the same call may go on to ask for this window.
            want(other, {.window = other, .order = order - 1});
            edit(other).newestLanded = at(other).asked;
        }
    }
}

void PageWall::want(int window, const Target &target)
{
    if (std::exchange(edit(window).asked, target).video.camera != target.video.camera)
        m_journal.post(describe(window));
}

void PageWall::show(const Target &target)
{
    Window &window = edit(target.window);
    window.landed = target;
    if (target.order >= window.newestLanded.order)
        window.newestLanded = target;
    setFault(target.window, {});
}

void PageWall::removeWindowsAbove(int lastWindow)
{
    for (int window = lastWindow + 1; has(window); ++window) {
        const Window old = std::exchange(edit(window), {});
        if (old.starts > 0)
            m_control.release(toControl(window));
        if (!old.landed.video.isEmpty() || !old.asked.video.isEmpty() || !old.fault.isEmpty())
            m_journal.post(describe(window));
    }
}

} // namespace cue::standin
