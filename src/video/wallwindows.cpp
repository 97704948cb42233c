#include "wallwindows.h"

#include <cuewatch/taskqueue.h>

namespace cue {

void Windows::setCount(int count)
{
    m_count = count;
    while (countEver() < count)
        m_windows.push_back({.key = {QString::number(countEver() + 1)}});
}

Window &Windows::edit(int window)
{
    m_edited.push_back(window);
    return m_windows[size_t(window - 1)];
}

std::optional<KeyChanged> Windows::takeChange()
{
    while (!m_edited.empty()) {
        Window &window = m_windows[size_t(m_edited.back() - 1)];
        m_edited.pop_back();
        KeyChanged &last = window.reported;
        if (last.actual != window.shown || last.wanted != window.wanted()
            || last.fault != window.fault)
            return last = {{}, window.key.first(), window.shown, window.wanted(), window.fault};
    }
    return std::nullopt;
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
        return window > 0 ? Choice{{{window, request.cameras.first()}}}
                          : failure(QT_TRANSLATE_NOOP("cue::Error", "no free window"));
    }

    Choice choice;
    if (request.isClose()) {
        for (const int window : chooseForClose(request))
            choice.placements.append(Placement{window});
    } else {
        if (!request.windows.isEmpty()
            && (request.windows.size() != request.cameras.size()
                || std::ssize(std::set(request.windows.begin(), request.windows.end()))
                       != request.windows.size()))
            return failure(QT_TRANSLATE_NOOP("cue::Error", "each camera needs its own window"));
        for (int i = 0; i < request.cameras.size(); ++i)
            choice.placements.append({request.windows.value(i, i + 1), request.cameras[i]});
    }
    const int last = request.isClose() ? countEver() : m_count;
    for (const Placement &placement : std::as_const(choice.placements)) {
        if (placement.window < 1 || placement.window > last)
            return failure(QT_TRANSLATE_NOOP("cue::Error", "no such window"));
    }
    return choice;
}

int Windows::chooseForPlay(const QString &camera, const TaskQueue &queue) const
{
    const auto lowest = [this](const auto &fits) {
        const auto end = m_windows.begin() + m_count;
        const auto found = std::find_if(m_windows.begin(), end, fits);
        return found == end ? 0 : int(found - m_windows.begin()) + 1;
    };
    if (const int window = lowest([&](const Window &w) { return w.wanted() == camera; }))
        return window;
    if (const int window = lowest([](const Window &w) { return w.wanted().isEmpty(); }))
        return window;
    return lowest(
        [&](const Window &w) { return w.shown.isEmpty() && !queue.isKeyHeld(w.key.first()); });
}

QList<int> Windows::chooseForClose(const WallRequest &request) const
{
    QList<int> chosen = request.windows;
    if (!chosen.isEmpty()) {
        std::ranges::sort(chosen);
        chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
        return chosen;
    }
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
