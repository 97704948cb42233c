#pragma once

#include <functional>

namespace cue::streams {

/// Runs \a work on a new thread that its caller never waits for: a name look-up cannot be
/// interrupted. Returns false if the system has no thread to give.
///
/// When the application ends, \a stop is called and all workers together get half a second, which
/// lets healthy streams send TEARDOWN. Those that take longer are left behind.
[[nodiscard]] bool startWorker(std::function<void()> work, std::function<void()> stop);

} // namespace cue::streams
