#pragma once

#include "indexedheap.h"
#include "taskrecord.h"

namespace cue {

/// Lower comes first. No two tasks of a Ranking have the same.
struct Rank
{
    qint64 high = 0;
    qint64 low = 0;

    bool operator<(const Rank &other) const
    {
        return high != other.high ? high < other.high : low < other.low;
    }
};

/// Tasks by rank, of which any can be removed. \c index is where a task keeps its position.
///
/// Most tasks stand in a sorted run, where those that come in order cost O(1), and where the next
/// ones can be fetched into the cache ahead of their turn. The others wait in a heap, until there
/// are enough of them to pay for a merge.
template<quint32 TaskRecord::*index>
class Ranking
{
public:
    struct Entry
    {
        Rank rank;
        TaskRecord *task; ///< Null for a gap in the run.
    };

    static bool has(const TaskRecord &task) { return task.*index != notInHeap; }
    bool isEmpty() const { return m_live == 0 && m_heap.isEmpty(); }
    const Entry &first() const
    {
        const bool isInRun =
            m_heap.isEmpty() || (m_live > 0 && m_run[m_head].rank < m_heap.top().rank);
        return isInRun ? m_run[m_head] : m_heap.top();
    }

    Rank rankOf(const TaskRecord &task) const
    {
        return (task.*index & inRun ? m_run[task.*index ^ inRun] : m_heap.at(task.*index)).rank;
    }
    /// For a change that leaves the order as it is.
    void rerank(const TaskRecord &task, Rank rank)
    {
        (task.*index & inRun ? m_run[task.*index ^ inRun] : m_heap.at(task.*index)).rank = rank;
    }

    void add(TaskRecord &task, Rank rank)
    {
        if (m_live == 0 || m_run.back().rank < rank) {
            task.*index = inRun | quint32(m_run.size());
            m_run.push_back({rank, &task});
            ++m_live;
        } else {
            m_heap.push({rank, &task});
        }
        if (m_heap.size() > few + m_live / 4 || m_run.size() > few + 2 * m_live)
            merge();
    }

    void remove(TaskRecord &task)
    {
        if (!(task.*index & inRun))
            return m_heap.remove(task.*index);
        const size_t position = std::exchange(task.*index, notInHeap) ^ inRun;
        m_run[position].task = nullptr;
        if (--m_live == 0) {
            m_run.clear();
            m_head = 0;
        } else if (position == m_head) {
            while (!m_run[m_head].task)
                ++m_head;
            if (m_live > few)
                lookAhead();
        } else {
            while (!m_run.back().task)
                m_run.pop_back();
        }
    }

private:
    static constexpr quint32 inRun = 1U << 31;
    static constexpr size_t few = 256;

    struct Order
    {
        static bool before(const Entry &a, const Entry &b) { return a.rank < b.rank; }
        static quint32 &indexOf(const Entry &entry) { return entry.task->*index; }
    };

    /// Also closes the gaps.
    Q_NEVER_INLINE void merge()
    {
        const auto isBefore = [](const Entry &a, const Entry &b) { return a.rank < b.rank; };
        std::vector<Entry> others = m_heap.takeAll();
        std::ranges::sort(others, isBefore);
        std::erase_if(m_run, [](const Entry &entry) { return !entry.task; });
        const auto middle = m_run.insert(m_run.end(), others.begin(), others.end());
        std::inplace_merge(m_run.begin(), middle, m_run.end(), isBefore);
        for (m_head = m_live = 0; m_live < m_run.size(); ++m_live)
            m_run[m_live].task->*index = inRun | quint32(m_live);
    }

    /// Each stage reads only what the one before has had time to fetch.
    Q_ALWAYS_INLINE void lookAhead() const
    {
        if (const TaskRecord *task = m_run[m_head + 12].task)
            prefetchObject(task);
        if (const TaskRecord *task = m_run[m_head + 8].task)
            task->prefetchLinks();
        if (const TaskRecord *task = m_run[m_head + 4].task)
            prefetchObject(task->job->options().get());
    }

    std::vector<Entry> m_run; ///< Ends on a task, and has one at m_head, unless it is empty.
    size_t m_head = 0;
    size_t m_live = 0;
    IndexedHeap<Entry, Order> m_heap;
};

} // namespace cue
