#pragma once

#include "keyring.h"
#include "leakchecker.h"
#include "probe/faultinjector.h"
#include "tasktracker.h"
#include "wallregistry.h"

namespace cue::standin {

/// What all pages share.
struct Services
{
    Services(VideoControl &videoControl, Clock &clock)
        : control(videoControl), journal(clock), walls(videoControl, journal), leaks(journal)
    {}

    VideoControl &control;
    Journal journal;
    WallRegistry walls;
    LeakChecker leaks;
    KeyRing keys;
    TryCounts triesOfClosedPages;
    QPointer<FaultInjector> faults; ///< Null until the stand-in is added to a probe.
};

} // namespace cue::standin
