#pragma once

#include <cuewatch/simulatedcontrol.h>
#include <cuewatch/standin.h>
#include <cuewatch/virtualclock.h>

#include <map>

namespace cue::test {

/// A simulated control that remembers what it was asked.
class WatchedControl : public SimulatedControl
{
public:
    using SimulatedControl::SimulatedControl;

    void call(const Call &call, const Attempt &attempt) override;
    void release(int window) override;

    bool releaseStopsCalls = true; ///< A control does not have to do that.
    QList<Call> calls;
    QList<int> released;
};

/// What the events say of one task.
struct SeenTask
{
    TaskOptions options;
    TaskState state = TaskState::Queued;
    int attempts = 0;
    QStringList story; ///< Each attempt's outcome and each late answer, in order.
    QStringList parts;
    QStringList details;
    QStringList warnings;
    QString error;
};

/// Follows a source's events, and fails the test if they come in an impossible order.
struct Watcher
{
    void see(const Event &event);
    /// The tasks of one kind, in order.
    QList<SeenTask> ofKind(const char *kind) const;
    /// Such as "1=door 3=till", for the windows that show something.
    QString wall() const;

    std::map<qint64, SeenTask> tasks;
    std::map<int, KeyChanged> keys;
    LayoutChanged layout;
    int layoutChanges = 0;
    QString everyText;
    Time last{};
};

/// A listening stand-in over a simulated control, in virtual time.
struct Rig
{
    Rig();

    /// Calls of \a kind take \a latency, and get one of \a answers for each attempt.
    void script(Call::Kind kind, const QList<int> &latency, const QList<Reply> &answers = {});
    void advance(int milliseconds) { clock.advance(std::chrono::milliseconds(milliseconds)); }

    VirtualClock clock;
    std::map<Call::Kind, Behaviour> behaviours;
    WatchedControl control{clock};
    Watcher seen;
    StandIn standIn{control, clock};
};

} // namespace cue::test
