#pragma once

#include <QEventLoop>

namespace cue::cli {

/// From now on, Ctrl+C and the like end execUntilInterrupted(), and not the program.
void catchInterrupts();
/// Runs \a loop until it quits or the program is interrupted.
void execUntilInterrupted(QEventLoop &loop);

} // namespace cue::cli
