#include "rowindex.h"

#include "taskmatcher.h"

#include <algorithm>

namespace cue {

qint64 RowIndex::costOfFilling(const RunRecord &run) const
{
    const qint64 texts = qint64(run.optionsCount()) + run.textCount();
    const qint64 filtering = 5 * texts * m_filter.terms.size();
    return filtering + (m_order.usesText() ? 4 * run.size() + 20 * texts : run.size());
}

void RowIndex::fill(const RunRecord &run, const ProgressReport &progress)
{
    Q_ASSERT(m_places.empty());
    std::vector<quint32> places;
    places.reserve(run.size());
    for (const RecordedTask &task : run)
        places.push_back(task.place);
    m_keys.resize(run.placeCount());
    apply(changesFor(run, places, progress));
}

RowIndex::Changes RowIndex::changesFor(const RunRecord &run, const std::vector<quint32> &places,
                                       const ProgressReport &progress) const
{
    Changes changes;
    changes.coming.reserve(places.size());
    TaskMatcher matcher(m_filter, run);
    SortKeyMaker sortKeys(m_order, run);
    for (size_t i = 0; i < places.size(); ++i) {
        // The other half of the work is the sorting that follows.
        if (progress && i % 4096 == 0 && !progress(0.5 * double(i) / double(places.size())))
            return {};
        const quint32 place = places[i];
        const RecordedTask &task = run.at(place);
        if (task.id.isValid() && matcher.matches(task)) {
            SortKey key = sortKeys.keyOf(task);
            if (hasRow(place) && !m_order.precedes(key, m_keys[place])
                && !m_order.precedes(m_keys[place], key))
                continue;
            changes.coming.push_back({std::move(key), place});
        }
        if (hasRow(place))
            changes.leaving.push_back(place);
    }
    return changes;
}

void RowIndex::apply(Changes changes)
{
    remove(changes.leaving);
    insert(std::move(changes.coming));
}

int RowIndex::lowerBound(const SortKey &key) const
{
    const auto isBefore = [&](quint32 place) { return m_order.precedes(m_keys[place], key); };
    return int(std::ranges::partition_point(m_places, isBefore) - m_places.begin());
}

int RowIndex::rowOf(TaskId id, quint32 place) const
{
    if (!hasRow(place) || m_keys[place].number != id.number())
        return -1;
    const int row = lowerBound(m_keys[place]);
    Q_ASSERT(row < size() && m_places[row] == place);
    return row;
}

void RowIndex::remove(const std::vector<quint32> &places)
{
    std::vector<int> rows;
    rows.reserve(places.size() + 1);
    for (const quint32 place : places)
        rows.push_back(rowOf(TaskId(m_keys[place].number), place));
    std::ranges::sort(rows);
    rows.push_back(size());

    // The rows between two that leave move up together.
    auto end = m_places.begin() + rows.front();
    for (size_t i = 0; i + 1 < rows.size(); ++i)
        end = std::copy(m_places.begin() + rows[i] + 1, m_places.begin() + rows[i + 1], end);
    m_places.erase(end, m_places.end());
    for (const quint32 place : places)
        m_keys[place] = {};
}

void RowIndex::insert(std::vector<Row> rows)
{
    std::ranges::stable_sort(
        rows, [this](const Row &a, const Row &b) { return m_order.precedes(a.key, b.key); });
    std::vector<int> before; // For each new row, the old row that it goes before.
    before.reserve(rows.size() + 1);
    for (const Row &row : rows)
        before.push_back(lowerBound(row.key));
    before.push_back(size());

    // From the bottom up, the old rows between two new ones move down together.
    m_places.resize(m_places.size() + rows.size());
    for (qsizetype i = std::ssize(rows) - 1; i >= 0; --i) {
        const auto top = m_places.begin();
        std::copy_backward(top + before[i], top + before[i + 1], top + before[i + 1] + i + 1);
        auto &[key, place] = rows[i];
        Q_ASSERT(!hasRow(place));
        m_places[before[i] + i] = place;
        m_keys.resize(std::max(m_keys.size(), size_t(place) + 1));
        m_keys[place] = std::move(key);
    }
}

} // namespace cue
