#pragma once

#include "fault.h"
#include "timing.h"

#include <cuewatch/streamstatistics.h>

#include <condition_variable>
#include <mutex>

namespace cue::streams {

/// All that a stream's worker and its owner share. It holds one frame, and its lock is only ever
/// held to copy a few values, so neither side waits for the other.
class Mailbox
{
public:
    struct Status
    {
        bool hasStarted = false; ///< The first frame has come, now or earlier.
        bool hasNewFrame = false;
        Fault fault;
    };

    /// \a notify is called on the worker when the status changes, and not again before collect().
    explicit Mailbox(std::function<void()> notify) : m_notify(std::move(notify)) {}

    /// \name For the owner
    ///@{
    Status collect();
    QImage frame() const;
    StreamStatistics statistics() const;
    void setViewSize(QSize size);
    /// Tells the worker to stop. No notification comes once this has returned.
    void close();
    ///@}

    /// \name For the worker
    ///@{
    QSize viewSize() const;
    bool isClosed() const;
    /// Returns at \a moment, or as soon as the mailbox is closed.
    void sleepUntil(Moment moment);
    /// \a picture is null if nobody watches.
    void putFrame(QImage picture, QSize resolution, const QString &codec);
    /// A frame came but was not decoded. It \a isDropped if that was for lack of time.
    void countSkippedFrame(bool isDropped);
    void putFault(const Fault &fault);
    ///@}

private:
    void notify();

    const Moment m_created = std::chrono::steady_clock::now();
    mutable std::mutex m_mutex;
    std::condition_variable m_closing;
    std::function<void()> m_notify; // Empty once closed.
    bool m_notified = false;
    Status m_status;
    QSize m_viewSize;
    QImage m_frame;
    StreamStatistics m_statistics;
    RateMeter m_rate;
    Moment m_latestFrame;
};

} // namespace cue::streams
