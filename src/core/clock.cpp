#include "poolallocator.h"

#include <cuewatch/clock.h>

#include <map>

namespace cue {

struct Clock::Calls : std::map<Ticket, std::function<void()>, std::less<>,
                               PoolAllocator<std::pair<const Ticket, std::function<void()>>>>
{
};

Clock::Clock(QObject *parent) : QObject(parent), m_calls(std::make_unique<Calls>()) {}

Clock::~Clock() = default;

Clock::Ticket Clock::callAt(Time time, Phase phase, std::function<void()> callback)
{
    const Ticket ticket{time, phase, ++m_lastSerial};
    const bool isSooner = m_calls->empty() || time < next().time;
    m_calls->emplace(ticket, std::move(callback));
    if (isSooner)
        Q_EMIT dueSooner();
    return ticket;
}

void Clock::cancel(Ticket ticket)
{
    // The callback's destructor may ask for calls, so it runs only once the map is whole again.
    [[maybe_unused]] const auto call = m_calls->extract(ticket);
}

std::optional<Time> Clock::nextDue() const
{
    return m_calls->empty() ? std::nullopt : std::optional(next().time);
}

std::optional<Time> Clock::lastDue() const
{
    return m_calls->empty() ? std::nullopt : std::optional(m_calls->rbegin()->first.time);
}

Clock::Ticket Clock::next() const
{
    Q_ASSERT(!m_calls->empty());
    return m_calls->begin()->first;
}

void Clock::callNext()
{
    m_calls->extract(m_calls->begin()).mapped()();
}

Alarm::Alarm(Clock *clock, Phase phase, std::function<void()> callback)
    : m_clock(clock), m_callback(std::move(callback)), m_phase(phase)
{}

void Alarm::start(Time time)
{
    stop();
    if (time == Time::max())
        return;
    m_due = time;
    m_ticket = m_clock->callAt(time, m_phase, [this] { ring(); });
}

void Alarm::ring()
{
    m_due = Time::max();
    m_immediate = false;
    m_callback();
}

void Alarm::stop()
{
    if (isActive())
        m_clock->cancel(m_ticket);
    m_due = Time::max();
    m_immediate = false;
}

} // namespace cue
