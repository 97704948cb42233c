#pragma once

#include <cuewatch/virtualclock.h>

namespace cue {

/// Calls \a body on a thread whose event loop is the clock that it is given, and waits for it.
///
/// Advancing that clock fires the QTimers of the objects that \a body makes, delivers their queued
/// signals and continuations, and carries out deleteLater(). A QEventLoop, such as that of
/// QSignalSpy::wait(), advances the clock itself. A TaskQueue or a Gate that is given no clock
/// takes this one. Widgets, sockets, other threads and QElapsedTimer stay outside, and so do
/// objects that were made before the call.
///
/// Returns what \a body used that cannot run on virtual time, which is also logged as a warning; or
/// an empty string. What \a body throws is thrown again here.
QString withVirtualTime(const std::function<void(VirtualClock &clock)> &body);

} // namespace cue
