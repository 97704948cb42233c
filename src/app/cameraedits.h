#pragma once

#include "runsetup.h"

namespace cue {

/// Renames a camera wherever \a test names it. \a setup keeps its password under the new name.
void renameCamera(Scenario &test, RunSetup &setup, const QString &from, const QString &to);
/// Removes a camera, with its faults and the steps that are only about it.
void removeCamera(Scenario &test, RunSetup &setup, const QString &name);

/// Why \a source can never be played, or an empty string. A missing secret is no such reason,
/// because the window asks for it when the camera is played.
QString whyUnplayable(const CameraSource &source);

} // namespace cue
