#include "feedinbox.h"

#include "tap.h"

#include <algorithm>

namespace cue {

Time FeedInbox::now() const
{
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - m_start);
}

std::shared_ptr<Feed> FeedInbox::addFeed(const QString &name)
{
    constexpr qsizetype longestName = 100;
    const QString stem = name.isEmpty() ? QStringLiteral("queue") : name.left(longestName);
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_feeds, [](const auto &feed) { return feed.expired(); });
    QString unique = stem;
    const auto hasName = [&unique](const std::weak_ptr<Feed> &other) {
        const auto feed = other.lock();
        return feed && feed->name() == unique;
    };
    for (int number = 2; std::ranges::any_of(m_feeds, hasName); ++number)
        unique = stem + u' ' + QString::number(number);
    auto feed = std::make_shared<Feed>(shared_from_this(), unique);
    m_feeds.push_back(feed);
    return feed;
}

void FeedInbox::addSource(EventSource &source, const QString &name,
                          const std::function<void(Tap &)> &onTapped)
{
    QMetaObject::invokeMethod(&source, [&source, feed = addFeed(name), onTapped] {
        const QPointer<Tap> tap = Tap::install(source, feed);
        if (tap && onTapped)
            onTapped(*tap);
    });
}

std::vector<std::shared_ptr<Feed>> FeedInbox::feeds() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<std::shared_ptr<Feed>> feeds;
    for (const std::weak_ptr<Feed> &entry : m_feeds) {
        if (auto feed = entry.lock())
            feeds.push_back(std::move(feed));
    }
    return feeds;
}

void FeedInbox::push(const Feed &feed, const Event &event, Time offset)
{
    std::unique_lock lock(m_mutex);
    m_emptied.wait(lock,
                   [this] { return m_capacity == 0 || m_contents.items.size() < m_capacity; });
    if (!m_wake)
        return;
    m_contents.items.emplace_back(feed, event, offset);
    wake();
}

void FeedInbox::post(Call call)
{
    const std::lock_guard lock(m_mutex);
    if (!m_wake)
        return;
    m_contents.calls.push_back(std::move(call));
    // A reply waits for the call, so the first one wakes the merger even if its timer is running.
    if (m_contents.calls.size() == 1)
        m_isAwake = false;
    wake();
}

void FeedInbox::retire(const std::shared_ptr<Feed> &feed)
{
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_feeds, [&feed](const auto &entry) { return entry.lock() == feed; });
    if (!m_wake)
        return;
    m_contents.retired.push_back(feed);
    wake();
}

void FeedInbox::wake()
{
    if (!std::exchange(m_isAwake, true))
        m_wake();
}

void FeedInbox::open(Call wake)
{
    const std::lock_guard lock(m_mutex);
    m_wake = std::move(wake);
}

void FeedInbox::take(Contents &contents)
{
    const std::lock_guard lock(m_mutex);
    std::swap(contents, m_contents);
    m_isAwake = !contents.isEmpty();
    m_emptied.notify_all();
}

void FeedInbox::close()
{
    open({});
    Contents unread;
    take(unread);
    for (const std::shared_ptr<Feed> &feed : feeds())
        feed->close();
}

} // namespace cue
