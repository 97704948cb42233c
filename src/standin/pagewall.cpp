#include "pagewall.h"

#include "bounds.h"

#include <algorithm>
#include <utility>

namespace cue::standin {
namespace {

/// Nobody can click on a stand-in's window to select another.
constexpr int selectedWindow = 1;

} // namespace

void PageWall::setLayout(const Layout &layout)
{
    for (int window = layout.windows + 1; window <= m_layout.windows; ++window) {
        release(window);
        clear(window);
    }
    m_layout = layout;
}

void PageWall::choose(Target &target) const
{
    if (target.choice == Target::Choice::Free) {
        for (target.window = 1; has(target.window); ++target.window) {
            if (at(target.window).actual.isEmpty() && !isOpening(target.window))
                return;
        }
        target.choice = Target::Choice::Selected;
    }
    if (target.choice == Target::Choice::Selected)
        target.window = selectedWindow;
}

QList<Target> PageWall::inUse() const
{
    QList<Target> targets;
    for (int window = 1; has(window); ++window) {
        if (!at(window).actual.isEmpty() || at(window).opening.task.isValid())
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

bool PageWall::isOpening(int window) const
{
    return at(window).opening.task.isValid()
           && m_journal.now() - at(window).openingSince < bounds::silence;
}

bool PageWall::isStale(const Target &target, TaskId task) const
{
    const Window &window = at(target.window);
    return target.choice != Target::Choice::Free && task < window.newestStart
           && window.wanted != target.camera;
}

int PageWall::twinOf(const Target &target) const
{
    for (int other = 1; has(other); ++other) {
        const Window &window = at(other);
        if (other != target.window && window.footage == target.footage
            && window.wanted == target.camera
            && (window.actual == target.camera || isOpening(other))) {
            return other;
        }
    }
    return 0;
}

void PageWall::askStart(const Target &target, CallId call)
{
    Window &window = edit(target.window);
    // After a stale retry the window should still show the newer camera, and the wall says so.
    if (!isStale(target, call.task)) {
        window.newestStart = std::max(window.newestStart, call.task);
        window.footage = target.footage;
        if (std::exchange(window.wanted, target.camera) != target.camera)
            m_journal.post(describe(target.window));
    }
    ++window.starts;
    window.opening = call;
    window.openingSince = m_journal.now();
}

void PageWall::askStop(int window)
{
    Window &stopped = edit(window);
    stopped.newestStart = {};
    stopped.opening = {};
    if (!std::exchange(stopped.wanted, {}).isEmpty())
        m_journal.post(describe(window));
}

void PageWall::land(const Call &call, CallId id, Outcome outcome)
{
    const bool plays = call.kind != Call::Kind::Close;
    for (const Placement &placement : call.placements) {
        const int number = fromControl(placement.window);
        if (!has(number)) {
            if (plays && outcome == Outcome::Ok)
                m_control.release(placement.window);
            continue;
        }
        Window &window = edit(number);
        if (window.opening == id)
            window.opening = {};
        if (outcome == Outcome::Ok) {
            window.actual = plays ? placement.camera : QString();
            window.fault.clear();
            m_journal.post(describe(number));
        } else if (outcome == Outcome::Refused && window.newestStart == id.task) {
            window.wanted = window.actual;
            window.newestStart = {};
            m_journal.post(describe(number));
        }
    }
}

void PageWall::breakStream(int window, const QString &cause)
{
    edit(window).actual.clear();
    edit(window).fault = cause;
    m_journal.post(describe(window));
}

void PageWall::retire()
{
    for (int window = 1; has(window); ++window)
        release(window);
    m_retired = true;
}

void PageWall::clear()
{
    for (int window = 1; window <= m_layout.windows; ++window)
        clear(window);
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
    return {m_journal.now(), key(window), at(window).actual, at(window).wanted, at(window).fault};
}

void PageWall::clear(int window)
{
    const Window old = std::exchange(edit(window), {});
    if (!old.actual.isEmpty() || !old.wanted.isEmpty() || !old.fault.isEmpty())
        m_journal.post(describe(window));
}

void PageWall::release(int window)
{
    if (at(window).starts > 0)
        m_control.release(toControl(window));
}

} // namespace cue::standin
