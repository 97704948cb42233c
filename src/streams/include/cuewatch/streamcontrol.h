#pragma once

#include <cuewatch/camerasecrets.h>
#include <cuewatch/streamstatistics.h>
#include <cuewatch/videocontrol.h>

#include <QImage>
#include <QMap>

#include <memory>
#include <optional>

// The CMake package defines this for the programs that use it, wherever it has been moved to.
#ifndef CUEWATCH_DECODER_DIR
#define CUEWATCH_DECODER_DIR ""
#endif

namespace cue {

/// A control that plays real cameras and video files, each on a thread of its own.
///
/// A play succeeds on its first clean frame, and an aborted one stops and never answers. Init, Work
/// and Close succeed at once. No call waits for the network or a thread, and neither does the
/// destructor. When the application ends, the streams get half a second to send TEARDOWN.
///
/// No error text, signal or log holds a password. One that a camera has rejected is not sent again
/// by a repair or a retry, only by a new play. A login goes to the camera's own server alone, and
/// nothing goes over TLS until the certificate is verified or accepted.
class StreamControl : public VideoControl
{
    Q_OBJECT

public:
    /// FFmpeg is in a module that the first play loads. It is looked for in \a decoderDirectory,
    /// beside the program, and where Cuewatch installs it.
    explicit StreamControl(QObject *parent = nullptr,
                           const char *decoderDirectory = CUEWATCH_DECODER_DIR);
    /// Stops every stream, without answers or signals.
    ~StreamControl() override;

    /// Adds or changes a camera for later plays. The built-in clips are
    /// `:/cuewatch/clips/NAME.mp4`, for door, till, yard and entrance.
    void setCamera(const QString &name, const CameraSource &source);
    QMap<QString, CameraSource> cameras() const;
    /// Where relative paths start. By default, the working directory.
    void setBaseDirectory(const QString &path);

    /// How long later plays may go without a frame before they are broken. The default is 10 s,
    /// and zero means for ever. A stream whose own pace is slow gets longer.
    void setStallTimeout(std::chrono::milliseconds timeout);
    /// How long later plays wait for their first frame, unless aborted sooner. The default is 30 s.
    void setOpenTimeout(std::chrono::milliseconds timeout);

    /// Asks for the frames of \a window, scaled to fit \a size in device pixels with their aspect
    /// kept. An empty size, the default, says that nobody watches. The stream is then read but
    /// hardly decoded, and its picture returns with the first keyframe after it is watched again.
    void setViewSize(int window, QSize size);
    /// The latest frame; null if the window is empty or unwatched. Cheap, and safe to keep.
    QImage frame(int window) const;
    /// Nothing for an empty window.
    std::optional<StreamStatistics> statistics(int window) const;

    void call(const Call &call, const Attempt &attempt) override;
    void dropConnection() override;
    void release(int window) override;

Q_SIGNALS:
    /// frame() is new, or null because the window was emptied. Frames never queue up: a busy thread
    /// hears only of the latest.
    void frameChanged(int window);
    /// A play of \a camera has failed for lack of something that a person can give. It is emitted
    /// from the event loop, after the play's answer.
    void cameraNeeds(const QString &camera, const cue::CameraNeed &need);

private:
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace cue
