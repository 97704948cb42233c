#pragma once

#include <QSize>
#include <QString>

#include <chrono>

namespace cue {

/// What a playing stream has measured so far.
struct StreamStatistics
{
    QString codec;        ///< FFmpeg's short name, such as "h264".
    QSize resolution;     ///< Of the latest frame, before scaling.
    double frameRate = 0; ///< Frames per second, lately. Zero for the first second.
    std::chrono::microseconds timeToFirstFrame{0}; ///< From the call.
    std::chrono::microseconds sinceLastFrame{0};
    qint64 decodedFrames = 0; ///< Few are decoded while nobody watches.
    /// Frames that were skipped because decoding could not keep up, or that the next one replaced
    /// before the control's thread had time to announce them.
    qint64 droppedFrames = 0;

    /// Whether the stream has been quiet for so long that its picture must not pass for live.
    bool isStale() const { return sinceLastFrame >= std::chrono::seconds(3); }
};

} // namespace cue
