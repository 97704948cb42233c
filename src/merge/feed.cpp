#include "feed.h"

#include "tap.h"

#include <utility>

namespace cue {

bool Feed::post(std::function<void(Tap &)> call)
{
    const std::lock_guard lock(m_mutex);
    if (!m_tap)
        return false;
    return QMetaObject::invokeMethod(
        m_tap, [tap = m_tap, call = std::move(call)] { call(*tap); }, Qt::QueuedConnection);
}

bool Feed::setTap(Tap *tap)
{
    const std::lock_guard lock(m_mutex);
    m_tap = m_isClosed ? nullptr : tap;
    return !m_isClosed;
}

void Feed::close()
{
    const std::lock_guard lock(m_mutex);
    m_isClosed = true;
    if (m_tap)
        std::exchange(m_tap, nullptr)->deleteLater();
}

} // namespace cue
