#include "progresspoller.h"

#include <QAbstractEventDispatcher>

namespace cue {

bool ProgressPoller::Watched::read()
{
    const auto before =
        std::tuple(progress.value, progress.minimum, progress.maximum, progress.text);
    progress.value = future.progressValue();
    progress.minimum = future.progressMinimum();
    progress.maximum = future.progressMaximum();
    // Without a range, Qt counts a future's results as its progress.
    if (progress.minimum == progress.maximum && progress.value == future.resultCount())
        progress.value = std::get<0>(before);
    progress.text = future.progressText();
    return before != std::tie(progress.value, progress.minimum, progress.maximum, progress.text);
}

void ProgressPoller::add(TaskId task, const QFuture<void> &future)
{
    constexpr int intervalMs = 100;
    m_watched.insert_or_assign(task, Watched{future, {.task = task}});
    if (!m_timer.isActive() && QAbstractEventDispatcher::instance())
        m_timer.start(intervalMs, m_receiver);
}

std::optional<TaskProgressed> ProgressPoller::remove(TaskId task)
{
    auto entry = m_watched.extract(task);
    return entry && entry.mapped().read() ? std::optional(entry.mapped().progress) : std::nullopt;
}

std::vector<TaskProgressed> ProgressPoller::changes()
{
    if (isEmpty())
        stop();
    std::vector<TaskProgressed> changes;
    for (auto &[task, watched] : m_watched) {
        if (watched.read())
            changes.push_back(watched.progress);
    }
    return changes;
}

} // namespace cue
