#include "indexedheap.h"

#include <cuewatch/clock.h>

namespace cue {

struct Clock::Agenda
{
    struct Entry
    {
        Time time;
        quint64 rank; // The phase in the top byte, then the serial.
        quint32 slot;
    };
    struct Slot
    {
        std::function<void()> callback;
        Alarm *alarm = nullptr; ///< In place of a callback, which costs more to put and to take.
        quint64 serial = 0;
        quint32 index = notInHeap;
    };
    struct Order
    {
        std::vector<Slot> *calls;

        static bool before(const Entry &a, const Entry &b)
        {
            return a.time != b.time ? a.time < b.time : a.rank < b.rank;
        }
        quint32 &indexOf(const Entry &entry) const { return (*calls)[entry.slot].index; }
    };

    Slot &take(quint32 slot)
    {
        heap.remove(calls[slot].index);
        freeSlots.push_back(slot);
        calls[slot].serial = 0;
        return calls[slot];
    }

    std::vector<Slot> calls;
    std::vector<quint32> freeSlots;
    IndexedHeap<Entry, Order> heap{Order{&calls}};
    quint64 serial = 0;
};

Clock::Clock(QObject *parent) : QObject(parent), m_agenda(std::make_unique<Agenda>()) {}

Clock::~Clock() = default;

Clock::Ticket Clock::callAt(Time time, Phase phase, std::function<void()> callback)
{
    return enter(time, phase, std::move(callback), nullptr);
}

Clock::Ticket Clock::enter(Time time, Phase phase, std::function<void()> &&callback, Alarm *alarm)
{
    Agenda &agenda = *m_agenda;
    if (agenda.freeSlots.empty()) {
        agenda.freeSlots.push_back(quint32(agenda.calls.size()));
        agenda.calls.emplace_back();
    }
    const Ticket ticket{++agenda.serial, agenda.freeSlots.back()};
    agenda.freeSlots.pop_back();
    agenda.calls[ticket.slot].callback.swap(callback);
    agenda.calls[ticket.slot].alarm = alarm;
    agenda.calls[ticket.slot].serial = ticket.serial;
    const bool sooner = agenda.heap.isEmpty() || time < agenda.heap.top().time;
    agenda.heap.push({time, quint64(phase) << 56 | ticket.serial, ticket.slot});
    if (sooner)
        Q_EMIT dueSooner();
    return ticket;
}

void Clock::cancel(Ticket ticket)
{
    if (ticket.serial == 0 || m_agenda->calls[ticket.slot].serial != ticket.serial)
        return;
    // Its destructor may ask for calls, so the callback leaves the agenda first.
    std::function<void()>().swap(m_agenda->take(ticket.slot).callback);
}

std::optional<Time> Clock::nextDue() const
{
    return m_agenda->heap.isEmpty() ? std::nullopt : std::optional(m_agenda->heap.top().time);
}

quint64 Clock::lastSerial() const
{
    return m_agenda->serial;
}

quint64 Clock::nextSerial() const
{
    return m_agenda->calls[m_agenda->heap.top().slot].serial;
}

Phase Clock::nextPhase() const
{
    return Phase(m_agenda->heap.top().rank >> 56);
}

void Clock::callNext()
{
    Agenda::Slot &next = m_agenda->take(m_agenda->heap.top().slot);
    if (next.alarm)
        return next.alarm->ring();
    std::function<void()> callback;
    callback.swap(next.callback);
    callback();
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
    m_ticket = m_clock->enter(time, m_phase, {}, this);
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
