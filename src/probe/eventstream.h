#pragma once

#include <cuewatch/runrecord.h>

#include <string>

namespace cue {

/// Writes the events of a run for one watcher. While that is too slow it writes nothing and only
/// counts, and afterwards it makes up for the gap from the run's record.
class EventStream
{
public:
    /// The watcher knows nothing of \a record yet, so call catchUp() next.
    explicit EventStream(const RunRecord &record);

    bool isBehind() const { return m_isBehind; }
    /// Takes the event that \a record has just taken. With \a isCongested, a gap begins.
    void add(std::string &out, const Event &event, const RunRecord &record, bool isCongested);
    /// Ends the gap. It writes how many tasks the watcher will never see, and all else that it
    /// lacks.
    void catchUp(std::string &out, const RunRecord &record);

private:
    TasksMissed missedTasks(const RunRecord &record) const;

    bool m_isBehind = true;
    // The watcher has every task up to this number, and every event up to this time.
    qint64 m_lastNumber = 0;
    Time m_lastTime{-1};
    TaskCounts m_unseen;           ///< The tasks that both began and ended in the gap.
    std::vector<TaskEnded> m_ends; ///< Of tasks that the watcher has, and the record may forget.
};

} // namespace cue
