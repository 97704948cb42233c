#pragma once

#include <QLatin1StringView>
#include <QString>

namespace cue {

/// A mistake of a web page that the stand-in can see on the wire.
enum class Mistake : quint8 {
    StartBeforeInit,     ///< A start before init has succeeded.
    StopWhileOpening,    ///< A stop for a window whose start is unanswered.
    StaleRetry,          ///< Play A, then B, then the retry of A, all on one window.
    CameraInTwoWindows,  ///< A start in "any free window" for a camera that already has one.
    FutileRetry,         ///< The same call again, after a code that says that the call is wrong.
    DestroyBeforeCreate, ///< destroyWnd before createWnd.
};

/// The fixed word that reports use, such as "stale-retry". It is never translated.
QLatin1StringView word(Mistake mistake);
/// A few words for people, such as "A stale retry".
QString title(Mistake mistake);
/// The usual cure, in a sentence or two.
QString cure(Mistake mistake);

} // namespace cue
