#pragma once

#include <cuewatch/runrecord.h>

#include <string>

namespace cue {

/// Writes the events of a run for one watcher. If the watcher is too slow, a gap begins, in which
/// events are only counted. Afterwards the gap is filled from the run's record.
class EventStream
{
public:
    /// The watcher knows nothing of \a record yet, so call catchUp() next.
    explicit EventStream(const RunRecord &record);

    bool isBehind() const { return m_isBehind; }
    /// \a event has just been added to \a record. If \a isCongested, a gap begins.
    void add(std::string &out, const Event &event, const RunRecord &record, bool isCongested);
    /// Ends the gap. It writes the events that the record still has, and the number of tasks that
    /// the record has dropped meanwhile.
    void catchUp(std::string &out, const RunRecord &record);

private:
    void write(std::string &out, const Event &event);
    TasksMissed missedTasks(const RunRecord &record) const;

    bool m_isBehind = true;
    // The watcher has every task up to this number, and every event up to this time.
    qint64 m_lastNumber = 0;
    Time m_lastTime{-1};
    TaskCounts m_unseen; ///< The tasks that both began and ended in the gap.
    /// The ends, in the gap, of tasks that the watcher knows. The record may drop those tasks.
    std::vector<TaskEnded> m_ends;
};

} // namespace cue
