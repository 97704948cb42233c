#pragma once

#include "timeaxis.h"

#include <cuewatch/runrecord.h>

class QPainter;

namespace cue {

/// Paints the life of \a task across \a area: hollow while it waits, solid for each attempt, with a
/// symbol for each failure and late answer.
void paintTimeline(QPainter *painter, const QRect &area, const TimeAxis &axis, const RunRecord &run,
                   const RecordedTask &task, Time now);

} // namespace cue
