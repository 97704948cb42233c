#pragma once

#include "feed.h"

#include <cuewatch/eventsource.h>

#include <atomic>
#include <condition_variable>
#include <vector>

namespace cue {

/// Where the feeds of all threads leave their events for one SourceMerger. All of it is
/// thread-safe, and safe to use after the merger has gone.
class FeedInbox : public std::enable_shared_from_this<FeedInbox>
{
public:
    struct Item
    {
        Item(const Feed &feed, const Event &event, Time offset)
            : feed(&feed), offset(offset), event(event)
        {}

        const Feed *feed;
        Time offset;
        Event event;
    };
    using Call = std::function<void()>;
    struct Contents
    {
        std::vector<Item> items;
        std::vector<std::shared_ptr<Feed>> retired;
        std::vector<Call> calls;

        bool isEmpty() const { return items.empty() && retired.empty() && calls.empty(); }
    };

    /// With a \a capacity, push() waits while that many events are unread. The merger must then
    /// have a thread to itself.
    explicit FeedInbox(size_t capacity = 0) : m_capacity(capacity) {}

    /// The time on the merger's clock.
    Time now() const;

    /// A feed for events that the caller pushes itself. Keep it for as long as the merger lives. If
    /// \a name is in use, a number is added to it.
    std::shared_ptr<Feed> addFeed(const QString &name);
    /// Adds a feed with the events of \a source, which may live on any thread. \a onTapped is
    /// called on that thread.
    void addSource(EventSource &source, const QString &name,
                   const std::function<void(Tap &)> &onTapped = {});
    std::vector<std::shared_ptr<Feed>> feeds() const;

    /// Whether taps keep the recipes of tasks that did not succeed, so that these can be retried.
    std::atomic<bool> keepsRecipes = false;

    /// Adds \a event, whose times are on the merger's clock once \a offset is added.
    void push(const Feed &feed, const Event &event, Time offset = {});
    /// Runs \a call on the merger's thread, after the events that were pushed before.
    void post(Call call);
    /// Makes the merger emit drained(), even if no event has come.
    void requestDrain()
    {
        post([] {});
    }
    /// Says that the source of \a feed has gone, which frees its name.
    void retire(const std::shared_ptr<Feed> &feed);

    // The rest is for the merger.
    /// \a wake is called when something comes after a take() that found nothing.
    void open(Call wake);
    /// Swaps the contents into \a contents, which must be empty.
    void take(Contents &contents);
    void close();

private:
    void wake();

    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    const size_t m_capacity;
    mutable std::mutex m_mutex;
    std::condition_variable m_emptied;
    std::vector<std::weak_ptr<Feed>> m_feeds;
    Contents m_contents;
    Call m_wake; ///< Empty unless the inbox is open.
    bool m_isAwake = false;
};

} // namespace cue
