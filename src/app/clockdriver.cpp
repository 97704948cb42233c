#include "clockdriver.h"

#include <QDeadlineTimer>

using namespace std::chrono_literals;

namespace cue {

ClockDriver::ClockDriver(QObject *parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] {
        if (std::exchange(m_isNew, false))
            m_stopwatch.start();
        catchUp();
    });
}

void ClockDriver::setClock(VirtualClock *clock)
{
    m_clock = clock;
    m_isNew = true;
    m_mode = Mode::RealTime;
    if (clock)
        connect(clock, &Clock::dueSooner, this, &ClockDriver::wakeSoon);
    restartStopwatch();
}

void ClockDriver::setStopped(bool stopped)
{
    catchUp();
    m_isStopped = stopped;
    m_mode = Mode::RealTime;
    restartStopwatch();
}

void ClockDriver::setSpeed(double speed)
{
    catchUp();
    m_speed = speed;
    restartStopwatch();
}

void ClockDriver::step()
{
    setStopped(true);
    m_mode = Mode::Step;
    m_until = Time::max();
    catchUp();
}

void ClockDriver::runToEnd()
{
    m_mode = Mode::FastForward;
    m_until = Time::max();
    restartStopwatch();
    catchUp();
}

void ClockDriver::runTo(Time time)
{
    m_isStopped = true;
    m_mode = Mode::FastForward;
    m_until = time;
    restartStopwatch();
    catchUp();
}

void ClockDriver::replayTo(Time time)
{
    m_mode = Mode::Replay;
    m_until = time;
    catchUp();
}

void ClockDriver::restartStopwatch()
{
    m_stopwatchStart = m_clock ? m_clock->now() : Time();
    m_stopwatch.start();
    wakeSoon();
    Q_EMIT changed();
}

void ClockDriver::wakeSoon()
{
    if (!m_isAdvancing)
        m_timer.start(0ms);
}

Time ClockDriver::target() const
{
    if (m_mode != Mode::RealTime)
        return m_until;
    if (m_isStopped || m_isNew)
        return m_clock->now();
    return m_stopwatchStart
           + std::chrono::milliseconds(qint64(double(m_stopwatch.nsecsElapsed()) * m_speed / 1e6));
}

Time ClockDriver::now() const
{
    if (!m_clock)
        return {};
    return m_mode != Mode::RealTime || m_clock->nextDue() ? m_clock->now()
                                                          : std::max(m_clock->now(), target());
}

void ClockDriver::catchUp()
{
    if (!m_clock || m_isAdvancing)
        return;
    m_isAdvancing = true;
    const QDeadlineTimer slice(8ms, Qt::PreciseTimer);
    Time until = target();
    bool isBehind = false;
    for (auto due = m_clock->nextDue(); due && *due <= until && !isBehind;
         due = m_clock->nextDue()) {
        m_clock->step();
        if (m_afterStep)
            std::exchange(m_afterStep, {})();
        if (m_isStopped && m_mode == Mode::RealTime)
            until = m_clock->now();
        isBehind = slice.hasExpired();
    }
    if (const auto due = m_clock->nextDue(); m_mode != Mode::RealTime && (!due || *due > m_until)) {
        if (m_mode == Mode::Replay)
            m_clock->advanceTo(m_until);
        m_mode = Mode::RealTime;
        restartStopwatch();
    } else if (!isBehind) {
        m_clock->advanceTo(until);
    } else if (!m_isStopped) {
        // A run that is too busy for this speed slows down, and does not race to catch up later.
        m_stopwatchStart = m_clock->now();
        m_stopwatch.start();
    }
    m_isAdvancing = false;
    scheduleNext();
    Q_EMIT moved();
    if (const TaskId hit = std::exchange(m_breakpointTask, {}); hit.isValid())
        Q_EMIT breakpointHit(hit);
}

void ClockDriver::afterStep(std::function<void()> call)
{
    if (m_isAdvancing)
        m_afterStep = std::move(call);
    else
        call();
}

void ClockDriver::scheduleNext()
{
    constexpr double frame = 33;
    const auto due = m_clock->nextDue();
    if (m_isNew || (due && *due <= target()))
        m_timer.start(0ms);
    else if (due && !m_isStopped)
        m_timer.start(int(std::clamp(double((*due - target()) / 1ms) / m_speed, 1.0, frame)));
    else
        m_timer.stop();
}

void ClockDriver::observe(const Event &event)
{
    if (m_mode == Mode::Step)
        m_mode = Mode::RealTime;
    if (!m_breakpoints || !m_clock || isStopped() || m_mode == Mode::Replay)
        return;
    const auto *ended = std::get_if<AttemptEnded>(&event);
    const auto *started = std::get_if<AttemptStarted>(&event);
    if (ended && isFailure(ended->outcome)) {
        if (m_breakpoints
            & (ended->outcome == Outcome::Timeout ? Breakpoint::Timeout : Breakpoint::Failure))
            m_breakpointTask = ended->task;
    } else if (started && started->attempt > 1 && (m_breakpoints & Breakpoint::Retry)) {
        m_breakpointTask = started->task;
    }
    if (m_breakpointTask.isValid())
        setStopped(true);
}

} // namespace cue
