#pragma once

#include "rundata.h"

namespace cue {

/// Undoes all that happened in a run after a moment.
class RunRewinder
{
public:
    RunRewinder(RunData &run, Moment moment) : m_run(run), m_moment(moment) {}

    void rewind();

private:
    void rewindTask(RecordedTask &task);
    void estimateStatistics();

    RunData &m_run;
    Moment m_moment;
};

} // namespace cue
