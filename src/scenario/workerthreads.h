#pragma once

#include <QtGlobal>

#include <functional>

namespace cue {

/// Calls \a work on each of \a count new threads, and waits for them. Meanwhile it calls \a poll on
/// this thread every 50 ms. If a thread throws or cannot start, it calls \a stop, which must make
/// the others return soon, and then throws that exception.
void runOnWorkerThreads(qint64 count, const std::function<void()> &work,
                        const std::function<void()> &poll, const std::function<void()> &stop);

} // namespace cue
