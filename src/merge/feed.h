#pragma once

#include <cuewatch/events.h>

#include <functional>
#include <memory>
#include <mutex>

namespace cue {

class FeedInbox;
class Tap;

/// The link between one source's thread and a SourceMerger. All of it is thread-safe.
class Feed
{
public:
    Feed(std::shared_ptr<FeedInbox> inbox, QString name)
        : m_inbox(std::move(inbox)), m_name(std::move(name))
    {}

    const QString &name() const { return m_name; }
    FeedInbox &inbox() const { return *m_inbox; }

    /// Makes \a call later on the source's thread. Returns false if the feed has no tap.
    bool post(std::function<void(Tap &)> call);
    /// Returns false, and sets nothing, once the feed is closed.
    bool setTap(Tap *tap);
    /// Deletes the tap, after the calls that were posted before.
    void close();

private:
    const std::shared_ptr<FeedInbox> m_inbox;
    const QString m_name;
    std::mutex m_mutex;
    Tap *m_tap = nullptr;
    bool m_isClosed = false;
};

} // namespace cue
