#pragma once

// The built-in scenarios of the two programs. This library is not installed.

#include <cuewatch/scenariofile.h>

namespace cue {

/// The names of the built-in scenarios that this build can run, in the order of a menu.
QStringList builtInScenarios();

/// Reads a file; or, if there is no such file, the built-in scenario of that name. A scenario whose
/// back end this build lacks is an error.
ReadResult openScenario(const QString &fileOrName, const ReadProgress &progress = {});

} // namespace cue
