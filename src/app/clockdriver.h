#pragma once

#include <cuewatch/events.h>
#include <cuewatch/virtualclock.h>

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace cue {

/// Moves a virtual clock at a multiple of real time, by whole milliseconds and in slices that leave
/// the window responsive. Even while stopped it finishes the present instant. It runs no timer
/// while nothing is due.
class ClockDriver : public QObject
{
    Q_OBJECT

public:
    enum class Breakpoint : quint8 { Failure = 1, Timeout = 2, Retry = 4 };
    Q_DECLARE_FLAGS(Breakpoints, Breakpoint)

    explicit ClockDriver(QObject *parent = nullptr);

    /// Takes over \a clock, which must stay alive until the next call. It may be null.
    void setClock(VirtualClock *clock);
    bool hasClock() const { return m_clock != nullptr; }
    bool isStopped() const { return m_isStopped && m_mode != Mode::FastForward; }
    bool hasMoreToDo() const { return m_clock && m_clock->nextDue(); }
    double speed() const { return m_speed; }
    /// The time that a step would get now. The clock itself moves only when something is due.
    Time now() const;

    void setStopped(bool stopped);
    void setSpeed(double speed);
    Breakpoints breakpoints() const { return m_breakpoints; }
    void setBreakpoints(Breakpoints breakpoints) { m_breakpoints = breakpoints; }
    /// Moves on to the next instant at which something happens, and stops there.
    void step();
    /// Goes as fast as it can until nothing is due, and then on as before.
    void runToEnd();
    /// Goes as fast as it can until all that is due at \a time has happened, and stops there.
    void runTo(Time time);
    /// Goes as fast as it can to \a time, past breakpoints, and then on as before.
    void replayTo(Time time);
    /// Whether replayTo() has not reached its time yet.
    bool isReplaying() const
    {
        return m_mode == Mode::Replay && m_clock && m_clock->now() < m_until;
    }
    /// Brings the clock up to date now, as far as one slice allows.
    void catchUp();
    /// Calls \a call once the clock's present step is over, or at once if it is not in one.
    void afterStep(std::function<void()> call);
    /// Must be given the run's events, for step() and the breakpoints.
    void observe(const Event &event);

Q_SIGNALS:
    void moved();
    /// It was stopped or started, or its speed changed.
    void changed();
    void breakpointHit(cue::TaskId task);

private:
    /// The clock follows real time, or it runs ahead: for step(), for runToEnd() and runTo(), or
    /// for replayTo().
    enum class Mode : quint8 { RealTime, Step, FastForward, Replay };

    /// The time up to which the clock may move now.
    Time target() const;
    void restartStopwatch();
    void wakeSoon();
    void scheduleNext();

    VirtualClock *m_clock = nullptr;
    QTimer m_timer{this};
    QElapsedTimer m_stopwatch;
    Time m_stopwatchStart{}; ///< The clock's time when m_stopwatch was started.
    double m_speed = 1;
    bool m_isStopped = false;
    /// A new clock stands still until the next turn of the event loop, so that a run can be stopped
    /// at its very start.
    bool m_isNew = false;
    bool m_isAdvancing = false;
    Mode m_mode = Mode::RealTime;
    Time m_until = Time::max(); ///< How far it may run ahead.
    Breakpoints m_breakpoints;
    std::function<void()> m_afterStep;
    TaskId m_breakpointTask; ///< The task that reached a breakpoint in this slice.
};

} // namespace cue
