#pragma once

#include <cuewatch/step.h>

#include <vector>

namespace cue {

/// Settings, a script of steps, and what must come of them.
struct Scenario
{
    QString title;
    QString about;
    qint64 seed = 1;
    Settings settings;
    std::vector<Step> steps;
    RunExpectation expect;
    QString directory; ///< What cameras' files are relative to.

    /// Whether it names the back end of real streams.
    bool usesStreams() const { return settings.control.backend == Backend::Streams; }
};

/// What a scenario may hold, and a run may do.
namespace limits {
constexpr qint64 fileBytes = 64 << 20;
constexpr qint64 values = 8'000'000;
constexpr int nesting = 32;
constexpr int dottedKeys = 50'000;
constexpr qint64 tasks = 10'000'000;
constexpr qint64 taskKeys = 40'000'000; ///< The windows and keys of all tasks together.
constexpr qint64 attempts = 100'000'000;
constexpr int retries = 1'000'000;
constexpr int initTries = 100'000;
constexpr int streamWindows = 25;
constexpr Milliseconds time{1'000'000'000'000};
constexpr Milliseconds runTime{1'000'000'000'000'000};
} // namespace limits

} // namespace cue
