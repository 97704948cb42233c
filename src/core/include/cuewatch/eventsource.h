#pragma once

#include <cuewatch/clock.h>
#include <cuewatch/events.h>

#include <QObject>

#include <vector>

namespace cue {

/// Hears a TaskQueue's events just before happened() does, at a fraction of a signal's cost.
class EventObserver
{
public:
    virtual void observe(const Event &event) = 0;
    /// A watcher has joined. An observer that reports events of its own reports its state again.
    virtual void announce() {}

protected:
    ~EventObserver() = default;
};

/// Anything whose tasks can be watched. A source sends nothing while it is being destroyed, so a
/// watcher takes destroyed() to mean that its unfinished tasks were cancelled.
class EventSource : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The clock that the events' times are read from.
    virtual Clock *clock() const = 0;
    /// Events that bring a watcher who connects now up to date: the settings, the gate and the
    /// unfinished tasks, in order of submission. Earlier attempts are not among them.
    virtual std::vector<Event> snapshot() const = 0;

Q_SIGNALS:
    /// Every change, in the order in which they happened. Times never go back.
    void happened(const cue::Event &event);
};

} // namespace cue
