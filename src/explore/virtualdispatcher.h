#pragma once

#include <cuewatch/virtualclock.h>

#include <QAbstractEventDispatcher>

#include <atomic>
#include <map>

namespace cue {

/// A virtual clock that tells where one event ends and the next begins.
class EventClock : public VirtualClock
{
public:
    using VirtualClock::VirtualClock;

    /// False while a queue is still to act on what has just happened.
    bool isBetweenEvents() const
    {
        return !nextDue() || next().time > now() || next().phase <= Phase::Deadline;
    }
};

/// An event loop whose timers and posted events are calls of a virtual clock. The clock is its
/// child, which is how a TaskQueue that is given none finds it.
class VirtualDispatcher : public QAbstractEventDispatcher
{
public:
    /// Calls \a work on a new thread that has such a dispatcher. Meanwhile this thread calls
    /// \a wait once a second. Returns what \a work used that cannot run on virtual time, such as an
    /// object of this thread; or an empty string.
    static QString runOnThread(const std::function<void(VirtualDispatcher &)> &work,
                               const std::function<void()> &wait = {});

    /// Starts a new clock at zero. An event loop that has to wait calls \a advance, which returns
    /// false if nothing more will happen.
    void begin(std::function<bool()> advance);
    /// Forgets all that is still to happen, and carries out deleteLater().
    void discardPending();
    /// Deletes the clock.
    void end();

    EventClock &clock() const { return *m_clock; }
    /// Delivers the events that have been posted. Returns false if there were none.
    bool sendPosted();
    /// What was used so far that cannot run on virtual time, or an empty string.
    QString errorString() const;
    /// Whether an event loop was ended since begin(), because it would have waited for ever.
    bool wasDeadlocked() const { return m_wasDeadlocked; }
    /// The class and the interval of the timer that fired last, for people; or an empty string.
    QString lastTimer() const;

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;
    void registerSocketNotifier(QSocketNotifier *notifier) override;
    void unregisterSocketNotifier(QSocketNotifier * /*notifier*/) override {}
    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override;
    bool unregisterTimer(int id) override;
    bool unregisterTimers(QObject *object) override;
    QList<TimerInfo> registeredTimers(QObject *object) const override;
    int remainingTime(int id) override;
    void wakeUp() override;
    void interrupt() override {}

private:
    class Thread;
    struct Timer
    {
        QObject *object = nullptr;
        std::chrono::milliseconds interval{};
        Qt::TimerType type = Qt::CoarseTimer;
        std::optional<Clock::Ticket> ticket; ///< Empty while it fires, and if it never will.
    };

    void schedule(int id, Timer &timer, Time delay);
    void fire(int id);
    void cancel(std::optional<Clock::Ticket> &ticket);

    EventClock *m_clock = nullptr;
    std::function<bool()> m_advance;
    std::map<int, Timer> m_timers;
    std::optional<Clock::Ticket> m_delivery;
    std::atomic<bool> m_otherThreadPosted = false;
    QString m_error;
    const char *m_lastTimerClass = nullptr;
    std::chrono::milliseconds m_lastTimerInterval{};
    int m_loopDepth = 0;
    bool m_wasDeadlocked = false;
};

} // namespace cue
