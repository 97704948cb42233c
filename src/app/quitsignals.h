#pragma once

namespace cue {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop with the status 128 plus the signal's
/// number, so that files are finished. The same signal again ends the program at once. Unix only.
void exitOnQuitSignals();

} // namespace cue
