#include "rowindex.h"

#include "taskmatcher.h"

#include <algorithm>

namespace cue {

void RowIndex::makeRoom(size_t places)
{
    m_numbers.resize(places);
    m_keys.resize(m_order.isByNumber() ? 0 : places);
    m_texts.resize(m_order.usesText() ? places : 0);
}

RowIndex::Position RowIndex::positionOf(quint32 place) const
{
    return {rankAt(place).key, m_numbers[place], m_texts.empty() ? QString() : m_texts[place],
            place};
}

bool RowIndex::precedes(Rank a, QStringView aText, Rank b, QStringView bText) const
{
    if (a.key != b.key)
        return a.key < b.key;
    const int byText = m_order.usesText() ? m_order.compareTexts(aText, bText) : 0;
    return byText != 0 ? byText < 0 : a.number < b.number;
}

bool RowIndex::precedes(quint32 place, const Position &position) const
{
    return precedes(rankAt(place), m_texts.empty() ? QStringView() : m_texts[place],
                    {position.key, position.number}, position.text);
}

// Tasks that change together are often neighbours, so the search starts with small steps.
int RowIndex::lowerBound(const Position &position, int first) const
{
    int last = first;
    for (qint64 stride = 1; last < size() && precedes(m_rows[last], position); stride *= 8) {
        first = last + 1;
        last = int(std::min<qint64>(size(), last + stride));
    }
    const auto isBefore = [&](quint32 place) { return precedes(place, position); };
    return int(std::partition_point(m_rows.begin() + first, m_rows.begin() + last, isBefore)
               - m_rows.begin());
}

RowIndex::Changes RowIndex::changesFor(const RunRecord &run,
                                       const std::vector<quint32> &places) const
{
    Changes changes;
    TaskMatcher matcher(m_filter, run, places.size());
    KeyMemo<QString> texts(std::min<size_t>(places.size(), m_order.textKeyCount(run)));
    for (const quint32 place : places) {
        const RecordedTask &task = run.at(place);
        const qint64 shown = numberAt(place);
        if (task.id.isValid() && matcher.matches(task)) {
            const qint64 key = m_order.keyOf(run, task);
            const QString &text =
                texts.get(m_order.textKeyOf(task), [&] { return m_order.textOf(run, task); });
            if (shown == task.id.number() && rankAt(place).key == key
                && (m_texts.empty() || m_texts[place] == text))
                continue;
            changes.coming.push_back({key, task.id.number(), text, place});
        }
        if (shown != 0)
            changes.leaving.push_back(place);
    }
    return changes;
}

bool RowIndex::onlyAppends(const Changes &changes) const
{
    const auto isAfterLast = [this](const Position &position) {
        return m_rows.empty() || precedes(m_rows.back(), position);
    };
    return changes.leaving.empty()
           && std::all_of(changes.coming.begin(), changes.coming.end(), isAfterLast);
}

void RowIndex::apply(Changes changes)
{
    remove(changes.leaving);
    insert(std::move(changes.coming));
}

void RowIndex::remove(const std::vector<quint32> &places)
{
    if (places.empty())
        return;
    std::vector<int> rows;
    rows.reserve(places.size() + 1);
    for (const quint32 place : places) {
        const Position position = positionOf(place);
        const bool isFurther = !rows.empty() && precedes(m_rows[rows.back()], position);
        rows.push_back(lowerBound(position, isFurther ? rows.back() + 1 : 0));
    }
    std::sort(rows.begin(), rows.end());
    rows.push_back(size());
    auto end = m_rows.begin() + rows.front();
    for (size_t i = 0; i + 1 < rows.size(); ++i)
        end = std::copy(m_rows.begin() + rows[i] + 1, m_rows.begin() + rows[i + 1], end);
    m_rows.erase(end, m_rows.end());
    for (const quint32 place : places)
        m_numbers[place] = 0;
}

void RowIndex::insert(std::vector<Position> positions)
{
    std::stable_sort(positions.begin(), positions.end(),
                     [this](const Position &a, const Position &b) {
                         return precedes({a.key, a.number}, a.text, {b.key, b.number}, b.text);
                     });
    std::vector<int> rows;
    rows.reserve(positions.size() + 1);
    for (const Position &position : positions)
        rows.push_back(lowerBound(position, rows.empty() ? 0 : rows.back()));
    rows.push_back(size());

    m_rows.resize(m_rows.size() + positions.size());
    for (auto i = qsizetype(positions.size()) - 1; i >= 0; --i) {
        auto &[key, number, text, place] = positions[i];
        std::copy_backward(m_rows.begin() + rows[i], m_rows.begin() + rows[i + 1],
                           m_rows.begin() + rows[i + 1] + i + 1);
        m_rows[rows[i] + i] = place;
        if (place >= m_numbers.size())
            makeRoom(size_t(place) + 1);
        setRank(place, {key, number});
        if (m_order.usesText())
            m_texts[place] = std::move(text);
    }
}

} // namespace cue
