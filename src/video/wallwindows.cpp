#include "wallwindows.h"

#include <cuewatch/taskqueue.h>
#include <cuewatch/windowkey.h>

namespace cue {

static Windows::Numbers sortedSet(const QList<int> &windows)
{
    Windows::Numbers set(windows.begin(), windows.end());
    if (set.size() > 1) {
        std::ranges::sort(set);
        set.erase(std::unique(set.begin(), set.end()), set.end());
    }
    return set;
}

void Windows::setCount(int count)
{
    m_count = count;
    while (countEver() < count)
        m_windows.push_back(std::make_unique<Window>(Window{keyOfWindow(countEver() + 1)}));
}

void Windows::markChanged(int window)
{
    if (!std::exchange((*this)[window].isChanged, true))
        changed.push_back(window);
}

void Windows::show(int window, const QString &camera, const QString &fault)
{
    Window &state = (*this)[window];
    if (state.shown == camera && state.fault == fault)
        return;
    state.shown = camera;
    state.fault = fault;
    markChanged(window);
}

Intents::iterator Windows::intend(int window, Intent intent)
{
    Window &state = (*this)[window];
    if (state.wanted() != intent.camera)
        markChanged(window);
    return state.pending.insert(state.pending.end(), std::move(intent));
}

void Windows::resolve(int window, Intents::iterator intent, bool isKept)
{
    Window &state = (*this)[window];
    const QString before = isKept ? QString() : state.wanted();
    if (isKept && state.settled.task < intent->task)
        state.settled = std::move(*intent);
    state.pending.erase(intent);
    if (!isKept && state.wanted() != before)
        markChanged(window);
}

Windows::Choice Windows::choose(const WallRequest &request, const TaskQueue &queue) const
{
    const auto failure = [](const char *error) { return Choice{{}, QString::fromLatin1(error)}; };
    if (request.kind == WallRequest::Kind::Work)
        return {};
    if (request.cameras.contains(QString()) || (request.isPlay() && request.cameras.isEmpty()))
        return failure(QT_TRANSLATE_NOOP("cue::Error", "no camera was named"));
    if (request.kind == WallRequest::Kind::Play && request.windows.isEmpty()) {
        const int window = chooseForPlay(request.cameras.first(), queue);
        return window > 0 ? Choice{{window}}
                          : failure(QT_TRANSLATE_NOOP("cue::Error", "no free window"));
    }

    Choice choice;
    if (request.isClose()) {
        choice.windows = chooseForClose(request);
    } else {
        if (!request.windows.isEmpty()
            && (request.windows.size() != request.cameras.size()
                || sortedSet(request.windows).size() != request.windows.size()))
            return failure(QT_TRANSLATE_NOOP("cue::Error", "each camera needs its own window"));
        for (int i = 0; i < request.cameras.size(); ++i)
            choice.windows.append(request.windows.value(i, i + 1));
    }
    const int last = request.isClose() ? countEver() : m_count;
    for (const int window : std::as_const(choice.windows)) {
        if (window < 1 || window > last)
            return failure(QT_TRANSLATE_NOOP("cue::Error", "no such window"));
    }
    return choice;
}

int Windows::chooseForPlay(const QString &camera, const TaskQueue &queue) const
{
    const auto lowest = [this](const auto &fits) {
        for (int window = 1; window <= m_count; ++window) {
            if (fits((*this)[window]))
                return window;
        }
        return 0;
    };
    if (const int window = lowest([&](const Window &w) { return w.wanted() == camera; }))
        return window;
    if (const int window = lowest([](const Window &w) { return w.wanted().isEmpty(); }))
        return window;
    return lowest([&](const Window &w) { return w.shown.isEmpty() && !queue.isKeyHeld(w.key); });
}

Windows::Numbers Windows::chooseForClose(const WallRequest &request) const
{
    Numbers chosen = sortedSet(request.windows);
    if (!chosen.isEmpty())
        return chosen;
    const bool all = request.kind == WallRequest::Kind::CloseBatch && request.cameras.isEmpty();
    for (int number = 1; number <= m_count; ++number) {
        const Window &window = (*this)[number];
        if (all || request.cameras.contains(window.wanted())
            || (request.cameras.contains(window.shown) && window.unfinishedPlays == 0))
            chosen.append(number);
    }
    return chosen;
}

} // namespace cue
