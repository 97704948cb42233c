#include "conditionslog.h"

namespace cue {
namespace {
constexpr qsizetype changesPerPage = 1024;
constexpr quint16 notAKey = 0xffff;
} // namespace

Event ConditionsLog::Page::event(const Change &change) const
{
    if (change.key == notAKey)
        return others[change.actual];
    return KeyChanged{change.at, texts[change.key], texts[change.actual], texts[change.wanted],
                      texts[change.fault]};
}

void ConditionsLog::append(const Event &event, qsizetype capacity)
{
    if (m_pages.isEmpty() || m_pages.constLast().changes.size() == changesPerPage) {
        // A task changes its window about twice: what it should show, and then what it does.
        while (capacity > 0 && (m_pages.size() - 1) * changesPerPage / 4 > capacity) {
            m_pages.removeFirst();
            m_evictedCount += changesPerPage;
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
        page.changes.append({key->at, indexOf(key->key), indexOf(key->actual), indexOf(key->wanted),
                             indexOf(key->fault)});
    } else {
        page.changes.append({timeOf(event), notAKey, quint16(page.others.size())});
        page.others.append(event);
    }
    m_present.apply(event);
}

void ConditionsLog::rewind(Time time)
{
    while (m_pages.size() > 1 && m_pages.constLast().changes.value(0).at > time)
        m_pages.removeLast();
    if (m_pages.isEmpty())
        return;
    Page &page = m_pages.last();
    m_present = page.before;
    qsizetype kept = 0;
    for (; kept < page.changes.size() && page.changes.at(kept).at <= time; ++kept)
        m_present.apply(page.event(page.changes.at(kept)));
    page.changes.resize(kept);
    m_textIndexes.clear();
}

void ConditionsLog::replay(const std::function<void(const Event &)> &sink) const
{
    if (m_evictedCount > 0) {
        for (const Event &event : m_pages.first().before.toEvents())
            sink(event);
    }
    for (const Page &page : m_pages) {
        for (const Change &change : page.changes)
            sink(page.event(change));
    }
}

} // namespace cue
