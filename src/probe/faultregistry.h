#pragma once

#include "merge/feed.h"
#include "wire.h"

#include <atomic>
#include <map>
#include <mutex>

namespace cue {

/// The faults that watchers have set and the attempts that wait for them, for all of a probe's
/// queues. All of it is thread-safe.
class FaultRegistry
{
public:
    struct Held
    {
        std::shared_ptr<Feed> feed;
        wire::HeldAttempt attempt; ///< With the feed's own task id.
    };

    void allowControl();
    bool allowsControl() const { return m_allowsControl; }
    /// Rises with each change.
    quint64 revision() const { return m_revision; }

    bool hasFaults() const { return m_hasFaults.load(std::memory_order_relaxed); }
    QList<wire::Fault> faults() const;
    /// Removes the fault that \a fault replaces, and adds \a fault unless it is harmless. Returns
    /// false if there are too many.
    bool setFault(const wire::Fault &fault);
    void clearFaults();
    /// The fault for an attempt that is starting. Faults with a count come first, and a newer fault
    /// comes before an older one.
    std::optional<wire::Fault> takeFault(const QString &queue, const TaskOptions &options);

    qint64 nextCall() { return ++m_lastCall; }
    /// The oldest held attempts, up to wire::maxListedAttempts.
    std::vector<Held> held() const;
    /// The feed that holds \a call, or null.
    std::shared_ptr<Feed> feedOf(qint64 call) const;
    void setHeld(Held held);
    void removeHeld(qint64 call);

    /// The feed of the source that serves web pages, or null.
    std::shared_ptr<Feed> pageFeed() const;
    void setPageFeed(const std::shared_ptr<Feed> &feed);

private:
    void noteChange();

    std::atomic<bool> m_allowsControl = false;
    std::atomic<bool> m_hasFaults = false;
    std::atomic<quint64> m_revision = 0;
    std::atomic<qint64> m_lastCall = 0;
    mutable std::mutex m_mutex;
    QList<wire::Fault> m_faults; ///< In the order in which they are tried.
    std::map<qint64, Held> m_held;
    std::weak_ptr<Feed> m_pageFeed;
};

} // namespace cue
