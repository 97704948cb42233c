#include "mailbox.h"

#include <utility>

namespace cue::streams {

Mailbox::Status Mailbox::collect()
{
    const std::scoped_lock lock(m_mutex);
    Status status = m_status;
    m_status.hasNewFrame = false;
    m_notified = false;
    return status;
}

QImage Mailbox::frame() const
{
    const std::scoped_lock lock(m_mutex);
    return m_viewSize.isEmpty() ? QImage() : m_frame;
}

StreamStatistics Mailbox::statistics() const
{
    const std::scoped_lock lock(m_mutex);
    StreamStatistics statistics = m_statistics;
    statistics.sinceLastFrame =
        duration_cast<Duration>(std::chrono::steady_clock::now() - m_latestFrame);
    return statistics;
}

void Mailbox::setViewSize(QSize size)
{
    const std::scoped_lock lock(m_mutex);
    m_viewSize = size;
}

void Mailbox::close()
{
    const std::scoped_lock lock(m_mutex);
    m_notify = {};
    m_closing.notify_all();
}

QSize Mailbox::viewSize() const
{
    const std::scoped_lock lock(m_mutex);
    return m_viewSize;
}

bool Mailbox::isClosed() const
{
    const std::scoped_lock lock(m_mutex);
    return !m_notify;
}

void Mailbox::sleepUntil(Moment moment)
{
    std::unique_lock lock(m_mutex);
    m_closing.wait_until(lock, moment, [this] { return !m_notify; });
}

void Mailbox::putFrame(QImage picture, QSize resolution, const QString &codec)
{
    const Moment now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(m_mutex);
    m_frame.swap(picture); // The old one is freed outside the lock.
    m_statistics.resolution = resolution;
    m_statistics.frameRate = m_rate.count(now);
    m_latestFrame = now;
    ++m_statistics.decodedFrames;
    if (!std::exchange(m_status.hasStarted, true)) {
        m_statistics.codec = codec;
        m_statistics.timeToFirstFrame = std::chrono::duration_cast<Duration>(now - m_created);
        notify();
    }
    if (m_frame.isNull())
        return;
    if (std::exchange(m_status.hasNewFrame, true))
        ++m_statistics.droppedFrames;
    notify();
}

void Mailbox::countSkippedFrame(bool isDropped)
{
    const std::scoped_lock lock(m_mutex);
    m_latestFrame = std::chrono::steady_clock::now();
    if (isDropped)
        ++m_statistics.droppedFrames;
    else
        m_statistics.frameRate = m_rate.count(m_latestFrame);
    // When the window is watched again, it must not show an old picture as if it were live.
    if (m_viewSize.isEmpty())
        m_frame = {};
}

void Mailbox::putFault(const Fault &fault)
{
    const std::scoped_lock lock(m_mutex);
    m_status.fault = fault;
    notify();
}

void Mailbox::notify()
{
    if (m_notify && !std::exchange(m_notified, true))
        m_notify();
}

} // namespace cue::streams
