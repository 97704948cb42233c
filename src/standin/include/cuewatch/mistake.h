#pragma once

#include <QLatin1StringView>
#include <QString>

namespace cue {

/// A mistake of a web page that the stand-in can see on the wire.
enum class Mistake : quint8 {
    StartBeforeInit,      ///< A start before init has succeeded.
    GhostVideo,           ///< A late start plays in a window that the page had stopped.
    WrongCamera,          ///< A late start replaced the video that the page asked for after it.
    LateStop,             ///< A late stop ended the video that the page asked for after it.
    StaleRetry,           ///< Play A, then B, then at once the retry of A, which replaces B.
    CameraInTwoWindows,   ///< A start in "any free window" plays what another window shows.
    FutileRetry,          ///< The same call again, after a code that says that the call is wrong.
    DestroyBeforeCreate,  ///< destroyWnd before createWnd.
    PlayerNeverDestroyed, ///< The page made further players in the place of one that it kept.
};

/// The fixed word that reports use, such as "stale-retry". It is never translated.
QLatin1StringView word(Mistake mistake);
/// A few words for people, such as "A stale retry".
QString title(Mistake mistake);
/// The usual cure, in a sentence or two, and the line of the example page's queue that applies it.
QString cure(Mistake mistake);

} // namespace cue
