#pragma once

#include <cuewatch/eventsource.h>
#include <cuewatch/operation.h>

#include <memory>

namespace cue {

/// Lets the window and `cuewatch-cli attach` watch this program's queues.
///
///     cue::Probe probe(QStringLiteral("shop"));
///     probe.add(&queue, QStringLiteral("video"));
///
/// It listens on a local socket that only the same user can open, and works on a thread of its own.
/// Every call is thread-safe. Make it after the QCoreApplication. It and its queues may be
/// destroyed in any order.
class Probe
{
public:
    /// Whoever attaches sees every unfinished task, and this many of those that ended last.
    static constexpr qsizetype keptTasks = 10'000;

    /// Listens under \a name. If it cannot, it warns, and all its calls do nothing.
    explicit Probe(const QString &name);
    /// Takes back every fault, and gives watchers up to half a second to read the last events.
    ~Probe();
    Q_DISABLE_COPY_MOVE(Probe)

    /// The name that watchers see: at most 48 bytes, with "_" for all but letters, digits, "-" and
    /// ".".
    QString name() const;
    /// Why it does not listen, or an empty string.
    QString errorString() const;

    /// Shows the tasks of \a source, such as a TaskQueue with its gate and its wall, under \a name.
    /// A source on another thread is added once the event loop of that thread runs.
    void add(EventSource *source, const QString &name);
    /// Lets watchers command the queues and inject faults. Until then they can only look.
    void allowControl();

    /// Shows an operation that the program schedules itself, as waiting. TaskOptions::queue is the
    /// name to show it under, and by default that of the probe.
    [[nodiscard]] Operation report(const TaskOptions &options);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace cue
