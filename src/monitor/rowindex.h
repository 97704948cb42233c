#pragma once

#include "taskfilter.h"
#include "taskorder.h"

#include <cuewatch/progress.h>

namespace cue {

/// The tasks that pass a filter, in order. Keeping it up to date costs a binary search for each
/// task that comes, goes or moves, and one shift of the rows for all of them together.
class RowIndex
{
public:
    struct Row
    {
        SortKey key;
        quint32 place = 0;
    };
    /// A task that moves is among both.
    struct Changes
    {
        std::vector<quint32> leaving; ///< Places.
        std::vector<Row> coming;
    };

    RowIndex() = default;
    /// An empty index.
    RowIndex(TaskFilter filter, TaskOrder order) : m_filter(std::move(filter)), m_order(order) {}

    /// About how long fill() takes, in units of the work for one row that is sorted by number.
    qint64 costOfFilling(const RunRecord &run) const;
    /// Puts the tasks of \a run into an empty index. If it is cancelled, the index stays empty.
    void fill(const RunRecord &run, const ProgressReport &progress = {});

    /// What has to change now that the tasks at \a places have; nothing if it is cancelled.
    Changes changesFor(const RunRecord &run, const std::vector<quint32> &places,
                       const ProgressReport &progress = {}) const;
    void apply(Changes changes);

    int size() const { return int(m_places.size()); }
    quint32 placeAt(int row) const { return m_places[row]; }
    const SortKey &keyAt(int row) const { return m_keys[m_places[row]]; }
    TaskId taskAt(int row) const { return TaskId(keyAt(row).number); }
    /// The first row that does not come before \a key.
    int lowerBound(const SortKey &key) const;
    /// The row of the task \a id, which is or was stored at \a place; -1 if it has none.
    int rowOf(TaskId id, quint32 place) const;

private:
    bool hasRow(quint32 place) const { return place < m_keys.size() && m_keys[place].number != 0; }
    void remove(const std::vector<quint32> &places);
    void insert(std::vector<Row> rows);

    TaskFilter m_filter;
    TaskOrder m_order;
    std::vector<quint32> m_places; ///< By row.
    /// By place, as of the last update, since the record cannot say where a task stood before it
    /// changed. The number is zero where a task has no row.
    std::vector<SortKey> m_keys;
};

} // namespace cue
