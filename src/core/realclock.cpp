#include <cuewatch/realclock.h>

#include <QCoreApplication>
#include <QPointer>
#include <QTimerEvent>

using namespace std::chrono_literals;

namespace cue {

RealClock::RealClock(QObject *parent) : Clock(parent)
{
    connect(this, &Clock::dueSooner, this, &RealClock::arm);
}

Time RealClock::now() const
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - m_start);
}

void RealClock::timerEvent(QTimerEvent *event)
{
    const Time present = now();
    if (event->timerId() == m_timer.timerId()) {
        m_timer.stop();
        m_busyTimer.stop();
    } else {
        // No timer fires inside its own handler. If a call runs an event loop, the other takes
        // over.
        startTimerBy(present + 1ms, present);
    }
    callWhatIsDue(present);
}

void RealClock::customEvent(QEvent * /*event*/)
{
    m_wakePosted = false;
    callWhatIsDue(now());
}

void RealClock::postWake()
{
    // At low priority it follows the answers that are posted meanwhile, which saves a turn.
    if (!std::exchange(m_wakePosted, true))
        QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::LowEventPriority);
}

void RealClock::startTimerBy(Time due, Time now)
{
    if (m_timer.isActive() && m_timerDue <= due)
        return;
    m_timerDue = due;
    const auto interval =
        std::chrono::ceil<std::chrono::milliseconds>(std::min<Time>(due - now, 24h));
    m_timer.start(int(interval.count()), Qt::PreciseTimer, this);
}

void RealClock::arm()
{
    if (m_wakePosted || m_busyTimer.isActive())
        return;
    const auto due = nextDue();
    if (!due)
        return m_timer.stop();
    if (const Time present = now(); *due > present)
        startTimerBy(*due, present);
    else
        postWake();
}

void RealClock::callWhatIsDue(Time until)
{
    const QPointer<RealClock> alive(this);
    const quint64 newest = lastSerial();
    bool hasDispatched = false;
    while (const auto due = nextDue()) {
        // Calls that are asked for meanwhile wait for the next turn, or they could starve the loop.
        // One dispatch may follow, so that slots that answers have freed are filled in this turn.
        const bool isDispatch = next().phase == Phase::Dispatch;
        const bool wasDue = *due <= until && next().serial <= newest;
        if (!wasDue && (!isDispatch || hasDispatched || *due > now()))
            break;
        hasDispatched |= isDispatch;
        // The call may run an event loop of its own, in which the others must still be made.
        if (!m_busyTimer.isActive())
            postWake();
        callNext();
        if (!alive)
            return;
    }
    if (const auto due = nextDue(); !due || (*due > until && *due > now()))
        m_busyTimer.stop();
    else if (!m_busyTimer.isActive())
        m_busyTimer.start(0, this);
    arm();
}

} // namespace cue
