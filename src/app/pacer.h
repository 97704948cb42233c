#pragma once

#include <cuewatch/events.h>
#include <cuewatch/virtualclock.h>

#include <QElapsedTimer>
#include <QTimer>

namespace cue {

/// Moves a virtual clock at a multiple of real time, by whole milliseconds and in slices that leave
/// the window responsive. Even while stopped it finishes the present instant. It runs no timer
/// while nothing is due.
class Pacer : public QObject
{
    Q_OBJECT

public:
    enum class Breakpoint : quint8 { Failure = 1, Timeout = 2, Retry = 4 };
    Q_DECLARE_FLAGS(Breakpoints, Breakpoint)

    explicit Pacer(QObject *parent = nullptr);

    /// Takes over \a clock, which must stay alive until the next call. Null: no clock to pace.
    void setClock(VirtualClock *clock);
    bool hasClock() const { return m_clock != nullptr; }
    bool isStopped() const { return m_isStopped && m_errand != Errand::ToEnd; }
    bool hasMoreToDo() const { return m_clock && m_clock->nextDue(); }
    double speed() const { return m_speed; }

    void setStopped(bool stopped);
    void setSpeed(double speed);
    Breakpoints breakpoints() const { return m_breakpoints; }
    void setBreakpoints(Breakpoints breakpoints) { m_breakpoints = breakpoints; }
    /// Stops, at the next instant at which something happens.
    void step();
    /// Goes as fast as it can until nothing is due, and then on as before.
    void runToEnd();
    /// Brings the clock up to date now, as far as one slice allows.
    void catchUp();
    /// Shows it the run's events, for step() and the breakpoints.
    void observe(const Event &event);

Q_SIGNALS:
    void moved();
    /// It was stopped or started, or its speed changed.
    void changed();
    void breakpointHit(cue::TaskId task);

private:
    enum class Errand : quint8 { None, Step, ToEnd };

    Time target() const;
    void rebase();
    void wakeSoon();
    void scheduleNext();

    VirtualClock *m_clock = nullptr;
    QTimer m_timer{this};
    QElapsedTimer m_sinceBase;
    Time m_base{};
    double m_speed = 1;
    bool m_isStopped = false;
    bool m_isAdvancing = false;
    Errand m_errand = Errand::None;
    Breakpoints m_breakpoints;
    TaskId m_hit;
};

} // namespace cue
