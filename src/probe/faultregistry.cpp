#include "faultregistry.h"

#include <algorithm>

namespace cue {

void FaultRegistry::allowControl()
{
    m_allowsControl = true;
    ++m_revision;
}

void FaultRegistry::noteChange()
{
    m_hasFaults = !m_faults.isEmpty();
    ++m_revision;
}

QList<wire::Fault> FaultRegistry::faults() const
{
    const std::lock_guard lock(m_mutex);
    return m_faults;
}

bool FaultRegistry::setFault(const wire::Fault &fault)
{
    const std::lock_guard lock(m_mutex);
    m_faults.removeIf([&](const wire::Fault &other) { return fault.replaces(other); });
    if (!fault.isHarmless()) {
        if (m_faults.size() == wire::maxFaults)
            return false;
        m_faults.prepend(fault);
        std::stable_partition(m_faults.begin(), m_faults.end(),
                              [](const wire::Fault &other) { return other.count > 0; });
    }
    noteChange();
    return true;
}

void FaultRegistry::clearFaults()
{
    const std::lock_guard lock(m_mutex);
    m_faults.clear();
    noteChange();
}

std::optional<wire::Fault> FaultRegistry::takeFault(const QString &queue,
                                                    const TaskOptions &options)
{
    const std::lock_guard lock(m_mutex);
    const auto found =
        std::find_if(m_faults.begin(), m_faults.end(), [&](const wire::Fault &fault) {
            return (fault.queue.isEmpty() || fault.queue == queue)
                   && (fault.kind.isEmpty() || fault.kind == options.kind)
                   && (fault.subject.isEmpty() || options.subjects.contains(fault.subject));
        });
    if (found == m_faults.end())
        return std::nullopt;
    wire::Fault fault = *found;
    if (fault.count > 0) {
        if (--found->count == 0)
            m_faults.erase(found);
        noteChange();
    }
    return fault;
}

std::vector<FaultRegistry::Held> FaultRegistry::held() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<Held> oldest;
    for (auto entry = m_held.begin();
         entry != m_held.end() && std::ssize(oldest) < wire::maxListedAttempts; ++entry)
        oldest.push_back(entry->second);
    return oldest;
}

std::shared_ptr<Feed> FaultRegistry::feedOf(qint64 call) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_held.find(call);
    return found == m_held.end() ? nullptr : found->second.feed;
}

std::shared_ptr<Feed> FaultRegistry::pageFeed() const
{
    const std::lock_guard lock(m_mutex);
    return m_pageFeed.lock();
}

void FaultRegistry::setPageFeed(const std::shared_ptr<Feed> &feed)
{
    const std::lock_guard lock(m_mutex);
    m_pageFeed = feed;
}

void FaultRegistry::setHeld(Held held)
{
    const std::lock_guard lock(m_mutex);
    const qint64 call = held.attempt.call;
    m_held[call] = std::move(held);
    noteChange();
}

void FaultRegistry::removeHeld(qint64 call)
{
    const std::lock_guard lock(m_mutex);
    if (m_held.erase(call) > 0)
        noteChange();
}

} // namespace cue
