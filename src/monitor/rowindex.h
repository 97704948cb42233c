#pragma once

#include "taskorder.h"

#include <cuewatch/background.h>
#include <cuewatch/taskfilter.h>

namespace cue {

/// The tasks that pass a filter, in order. Keeping it up to date costs a binary search for each
/// task that comes, goes or moves, and one shift of the rows for all of them together.
class RowIndex
{
public:
    /// Where a task stands in the order.
    struct Position
    {
        qint64 key = 0;
        qint64 number = 0;
        QString text;
        quint32 place = 0;
    };
    /// A task that moves is among both.
    struct Changes
    {
        std::vector<quint32> leaving;
        std::vector<Position> coming;

        size_t size() const { return leaving.size() + coming.size(); }
    };

    RowIndex() = default;
    /// An empty index.
    RowIndex(TaskFilter filter, TaskOrder order) : m_filter(std::move(filter)), m_order(order) {}

    /// About how long fill() takes, in units of the work for one row.
    qint64 costOfFilling(const RunRecord &run) const;
    /// Puts the tasks of \a run into an empty index. If it is cancelled, the index is useless.
    void fill(const RunRecord &run, const ProgressReport &progress = {});

    /// What has to change now that the tasks at \a places have.
    Changes changesFor(const RunRecord &run, const std::vector<quint32> &places) const;
    /// Whether \a changes only add rows at the end.
    bool onlyAppends(const Changes &changes) const;
    void apply(Changes changes);

    int size() const { return int(m_rows.size()); }
    quint32 placeAt(int row) const { return m_rows[row]; }
    /// No task is shown from this place or a later one.
    quint32 placeCount() const { return quint32(m_numbers.size()); }
    /// The number of the task that is shown from \a place, or zero.
    qint64 numberAt(quint32 place) const { return place < m_numbers.size() ? m_numbers[place] : 0; }
    Position positionAt(int row) const { return positionOf(m_rows[row]); }
    /// The first row that does not come before \a position.
    int rowFrom(const Position &position) const { return lowerBound(position, 0); }
    /// The row of the task that is shown from \a place, or -1.
    int rowOf(quint32 place) const
    {
        return numberAt(place) != 0 ? rowFrom(positionOf(place)) : -1;
    }

private:
    struct Rank
    {
        qint64 key = 0;
        qint64 number = 0; ///< Zero: not shown.
    };

    Rank rankAt(quint32 place) const
    {
        const qint64 number = m_numbers[place];
        return {!m_keys.empty() ? m_keys[place] : m_order.isDescending ? -number : number, number};
    }
    void setRank(quint32 place, Rank rank)
    {
        m_numbers[place] = rank.number;
        if (!m_keys.empty())
            m_keys[place] = rank.key;
    }
    void makeRoom(size_t places);
    Position positionOf(quint32 place) const;
    bool precedes(Rank a, QStringView aText, Rank b, QStringView bText) const;
    bool precedes(quint32 place, const Position &position) const;
    int lowerBound(const Position &position, int first) const;
    void remove(const std::vector<quint32> &places);
    void insert(std::vector<Position> positions);

    TaskFilter m_filter;
    TaskOrder m_order;
    std::vector<quint32> m_rows; ///< Places.
    // By place, as of the last update: the record cannot say where a task stood before it changed.
    std::vector<qint64> m_numbers;
    std::vector<qint64> m_keys;   ///< Empty if the order is by number.
    std::vector<QString> m_texts; ///< Empty unless the order uses text.
};

} // namespace cue
