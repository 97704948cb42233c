#include "conditionslog.h"

#include <cuewatch/eventwording.h>

namespace cue {
namespace {
constexpr qsizetype changesPerPage = 1024;
constexpr quint16 notAKey = 0xffff;
} // namespace

Event ConditionsLog::Page::event(const Change &change) const
{
    if (change.key == notAKey)
        return others[change.actual];
    return KeyChanged{change.moment.at, texts[change.key], texts[change.actual],
                      texts[change.wanted], texts[change.fault]};
}

void ConditionsLog::append(const Event &event, qint64 serial, qsizetype capacity)
{
    const Moment moment{timeOf(event), serial};
    if (m_pages.isEmpty() || m_pages.constLast().changes.size() == changesPerPage) {
        // A task makes about two changes: to what its window should show, and to what it shows.
        // Four are kept for each task of the capacity.
        while (capacity > 0 && (m_pages.size() - 1) * changesPerPage / 4 > capacity) {
            m_pages.removeFirst();
            m_evictedCount += changesPerPage;
            while (!m_gateChanges.isEmpty() && m_gateChanges.constFirst().first < momentAt(0))
                m_gateChanges.removeFirst();
        }
        m_pages.append({m_present});
        m_textIndexes.clear();
    }
    Page &page = m_pages.last();
    const auto indexOf = [&](const QString &text) {
        quint16 &count = m_textIndexes[text];
        if (count == 0) {
            page.texts.append(text);
            count = quint16(page.texts.size());
        }
        return quint16(count - 1);
    };
    if (const auto *key = std::get_if<KeyChanged>(&event)) {
        page.changes.append({moment, indexOf(key->key), indexOf(key->actual), indexOf(key->wanted),
                             indexOf(key->fault)});
    } else {
        page.changes.append({moment, notAKey, quint16(page.others.size())});
        page.others.append(event);
    }
    if (const auto *gate = std::get_if<GateChanged>(&event))
        m_gateChanges.emplace_back(moment, *gate);
    m_present.apply(event);
}

void ConditionsLog::rewind(Moment moment)
{
    m_gateChanges.removeIf([moment](const auto &change) { return change.first > moment; });
    while (m_pages.size() > 1 && m_pages.constLast().changes.value(0).moment > moment)
        m_pages.removeLast();
    if (m_pages.isEmpty())
        return;
    Page &page = m_pages.last();
    m_present = page.before;
    qsizetype kept = 0;
    for (; kept < page.changes.size() && page.changes.at(kept).moment <= moment; ++kept)
        m_present.apply(page.event(page.changes.at(kept)));
    page.changes.resize(kept);
    m_textIndexes.clear();
}

void ConditionsLog::replay(const std::function<void(const Event &)> &sink) const
{
    for (const Event &event : evictedAsEvents())
        sink(event);
    for (quint32 index = 0; index < size(); ++index)
        sink(eventAt(index));
}

std::vector<Event> ConditionsLog::evictedAsEvents() const
{
    return m_evictedCount > 0 ? m_pages.first().before.toEvents() : std::vector<Event>();
}

quint32 ConditionsLog::size() const
{
    if (m_pages.isEmpty())
        return 0;
    return quint32((m_pages.size() - 1) * changesPerPage + m_pages.last().changes.size());
}

Moment ConditionsLog::momentAt(quint32 index) const
{
    return m_pages[index / changesPerPage].changes[index % changesPerPage].moment;
}

Event ConditionsLog::eventAt(quint32 index) const
{
    const Page &page = m_pages[index / changesPerPage];
    return page.event(page.changes[index % changesPerPage]);
}

QList<Outage> ConditionsLog::outages() const
{
    QList<Outage> outages;
    QHash<QString, qsizetype> ongoing; // By queue.
    for (const auto &[moment, gate] : m_gateChanges) {
        if (ongoing.contains(gate.queue)) {
            if (gate.state == GateState::Open)
                outages[ongoing.take(gate.queue)].end = moment.at;
        } else if (concernOf(gate) != Concern::None) {
            ongoing.insert(gate.queue, outages.size());
            outages.append({.start = moment, .error = gate.error, .queue = gate.queue});
        }
    }
    return outages;
}

} // namespace cue
