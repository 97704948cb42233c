#include "pacer.h"

#include <QDeadlineTimer>

using namespace std::chrono_literals;

namespace cue {

Pacer::Pacer(QObject *parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &Pacer::catchUp);
}

void Pacer::setClock(VirtualClock *clock)
{
    m_clock = clock;
    m_errand = Errand::None;
    if (clock)
        connect(clock, &Clock::dueSooner, this, &Pacer::wakeSoon);
    rebase();
}

void Pacer::setStopped(bool stopped)
{
    catchUp();
    m_isStopped = stopped;
    m_errand = Errand::None;
    rebase();
}

void Pacer::setSpeed(double speed)
{
    catchUp();
    m_speed = speed;
    rebase();
}

void Pacer::step()
{
    setStopped(true);
    m_errand = Errand::Step;
    catchUp();
}

void Pacer::runToEnd()
{
    m_errand = Errand::ToEnd;
    rebase();
    catchUp();
}

void Pacer::rebase()
{
    m_base = m_clock ? m_clock->now() : Time();
    m_sinceBase.start();
    wakeSoon();
    Q_EMIT changed();
}

void Pacer::wakeSoon()
{
    if (!m_isAdvancing)
        m_timer.start(0ms);
}

Time Pacer::target() const
{
    if (m_errand != Errand::None)
        return Time::max();
    if (m_isStopped)
        return m_clock->now();
    return m_base
           + std::chrono::milliseconds(qint64(double(m_sinceBase.nsecsElapsed()) * m_speed / 1e6));
}

void Pacer::catchUp()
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
        if (m_isStopped && m_errand == Errand::None)
            until = m_clock->now();
        isBehind = slice.hasExpired();
    }
    if (m_errand != Errand::None && !m_clock->nextDue()) {
        m_errand = Errand::None;
        rebase();
    } else if (!isBehind) {
        m_clock->advanceTo(until);
    } else if (!m_isStopped) {
        // What it cannot keep up with is not owed later.
        m_base = m_clock->now();
        m_sinceBase.start();
    }
    m_isAdvancing = false;
    scheduleNext();
    Q_EMIT moved();
    if (const TaskId hit = std::exchange(m_hit, {}); hit.isValid())
        Q_EMIT breakpointHit(hit);
}

void Pacer::scheduleNext()
{
    constexpr double frame = 33;
    const auto due = m_clock->nextDue();
    if (due && *due <= target())
        m_timer.start(0ms);
    else if (due && !m_isStopped)
        m_timer.start(int(std::clamp(double((*due - target()) / 1ms) / m_speed, 1.0, frame)));
    else
        m_timer.stop();
}

void Pacer::observe(const Event &event)
{
    if (m_errand == Errand::Step)
        m_errand = Errand::None;
    if (!m_breakpoints || !m_clock || isStopped())
        return;
    const auto *ended = std::get_if<AttemptEnded>(&event);
    const auto *started = std::get_if<AttemptStarted>(&event);
    if (ended && ended->outcome != Outcome::Ok && ended->outcome != Outcome::Aborted) {
        if (m_breakpoints
            & (ended->outcome == Outcome::Timeout ? Breakpoint::Timeout : Breakpoint::Failure))
            m_hit = ended->task;
    } else if (started && started->attempt > 1 && (m_breakpoints & Breakpoint::Retry)) {
        m_hit = started->task;
    }
    if (m_hit.isValid())
        setStopped(true);
}

} // namespace cue
