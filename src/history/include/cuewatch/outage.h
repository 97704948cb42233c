#pragma once

#include <cuewatch/moment.h>

namespace cue {

/// A time in which no task could start, because the connection was lost or init had failed.
struct Outage
{
    Moment start;
    Time end = Time::max(); ///< When init succeeded, if it has.
    QString error;          ///< The first one.
    QString queue;          ///< Empty unless several queues are watched together.

    bool operator==(const Outage &) const = default;
};

} // namespace cue
