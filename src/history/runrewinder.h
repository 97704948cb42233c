#pragma once

#include "rundata.h"

namespace cue {

/// Undoes all that happened in a run after a moment.
class RunRewinder
{
public:
    RunRewinder(RunData &run, Time time) : m_run(run), m_time(time) {}

    void rewind();

private:
    void rewindTask(RecordedTask &task);
    void estimateStatistics();

    RunData &m_run;
    Time m_time;
};

} // namespace cue
