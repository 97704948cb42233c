#pragma once

#include <QtGlobal>

#include <algorithm>
#include <utility>
#include <vector>

namespace cue {

constexpr quint32 notInHeap = ~0U;

/// A heap that can remove any entry. \c Order has `before(a, b)`, and `indexOf(entry)`, a
/// reference to where the entry's position is kept.
template<typename Entry, typename Order>
class IndexedHeap
{
public:
    explicit IndexedHeap(Order order = {}) : m_order(order) {}

    bool isEmpty() const { return m_entries.empty(); }
    size_t size() const { return m_entries.size(); }
    const Entry &top() const { return m_entries.front(); }
    const Entry &at(quint32 index) const { return m_entries[index]; }

    /// For a change that leaves the order as it is.
    Entry &at(quint32 index) { return m_entries[index]; }

    void push(const Entry &entry)
    {
        m_entries.push_back(entry);
        siftUp(m_entries.size() - 1, entry);
    }

    void remove(quint32 index)
    {
        m_order.indexOf(m_entries[index]) = notInHeap;
        const Entry last = m_entries.back();
        m_entries.pop_back();
        if (index < m_entries.size())
            siftUp(sinkHole(index, last), last);
    }

    /// Empties the heap, and leaves the entries' positions stale.
    std::vector<Entry> takeAll() { return std::exchange(m_entries, {}); }

private:
    // Four children halve the levels, and with them the cache misses of a large heap.
    static constexpr size_t arity = 4;

    void place(size_t index, const Entry &entry)
    {
        m_entries[index] = entry;
        m_order.indexOf(entry) = quint32(index);
    }

    void siftUp(size_t index, const Entry &entry)
    {
        while (index > 0) {
            const size_t parent = (index - 1) / arity;
            if (!m_order.before(entry, m_entries[parent]))
                break;
            place(index, m_entries[parent]);
            index = parent;
        }
        place(index, entry);
    }

    size_t sinkHole(size_t index, const Entry &entry)
    {
        const size_t size = m_entries.size();
        for (size_t first = arity * index + 1; first < size; first = arity * index + 1) {
            size_t child = first;
            for (size_t other = first + 1; other < std::min(first + arity, size); ++other)
                child = m_order.before(m_entries[other], m_entries[child]) ? other : child;
            if (!m_order.before(m_entries[child], entry))
                break;
            place(index, m_entries[child]);
            index = child;
        }
        return index;
    }

    std::vector<Entry> m_entries;
    Order m_order;
};

} // namespace cue
