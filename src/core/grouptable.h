#pragma once

#include "readyqueue.h"

#include <cuewatch/clock.h>
#include <cuewatch/events.h>

#include <unordered_map>

namespace cue {

/// The groups of a queue, each with its ready tasks, its slots and its breaker. It says which task
/// starts next. The tasks without a group form one that has a breaker and no limit.
class GroupTable
{
public:
    /// What the table needs of its scheduler.
    struct Host
    {
        Clock *clock;
        /// Hears that a group's status has changed. The tasks without a group have an empty name.
        std::function<void(const GroupChanged &)> report;
        /// Makes a call that comes from the clock as one change of the queue.
        std::function<void(const std::function<void()> &)> change;
    };

    explicit GroupTable(Host host) : m_host(std::move(host)), m_ungrouped(*this, {}) {}

    /// The first task that is ready and whose group lets it start, or null.
    TaskRecord *next() const
    {
        return firstOf(m_ungrouped.candidate(),
                       m_candidates.empty() ? nullptr : *m_candidates.begin(), ByPlace());
    }

    /// Each task is added when it is submitted and removed when it ends.
    void add(const TaskRecord &task);
    void remove(const TaskRecord &task);
    void setReady(TaskRecord &task, bool ready);

    /// Takes a slot of the task's group.
    void attemptStarted(TaskRecord &task, Time now);
    /// Tells the breaker. The slot stays taken until freeSlot().
    void attemptEnded(TaskRecord &task, Outcome outcome);
    void freeSlot(const QString &group);

    int limit() const { return m_limit; }
    int breakerFailures() const { return m_breakerFailures; }
    std::chrono::milliseconds breakerCoolDown() const { return m_coolDown; }
    /// These return whether they changed anything.
    bool setLimit(int limit);
    bool setBreaker(int failures, std::chrono::milliseconds coolDown);

    const GroupChanged &statusOfUngrouped() const { return m_ungrouped.status; }
    /// The groups that are full or whose breaker is not closed, by name.
    std::vector<GroupChanged> restrictedGroups() const;

private:
    using Candidates = std::set<TaskRecord *, ByPlace, PoolAllocator<TaskRecord *>>;

    struct Group
    {
        Group(GroupTable &table, const QString &name);

        /// The task that this group would start now, or null.
        TaskRecord *candidate() const
        {
            if (status.isFull || status.breaker == BreakerState::Open || latestTrial != 0)
                return nullptr;
            return status.breaker == BreakerState::Closed ? ready.first() : ready.leastTried();
        }

        GroupChanged status;
        ReadyQueue ready;
        std::optional<Candidates::iterator> entry; ///< Its candidate, among those of all groups.
        qsizetype tasks = 0;
        int slotsTaken = 0;
        int failuresInARow = 0;
        qint64 latestTrial = 0; ///< The task whose trial keeps others from trying, or zero.
        Alarm coolDown;         ///< Times an open breaker, and then each trial.
    };

    Group &groupOf(const QString &name) { return name.isEmpty() ? m_ungrouped : namedGroup(name); }
    Group &namedGroup(const QString &name);
    std::vector<Group *> namedGroups();
    void setBreakerState(Group &group, BreakerState state);
    void endCoolDown(Group &group);
    /// Follows every change to a group, and may destroy it.
    void update(Group &group)
    {
        if (&group != &m_ungrouped)
            updateNamed(group);
    }
    void updateNamed(Group &group);

    Host m_host;
    Group m_ungrouped;
    /// A group is forgotten when nothing about it differs from a new one.
    std::unordered_map<QString, Group> m_groups;
    Candidates m_candidates;
    int m_limit = 0;
    int m_breakerFailures = 0;
    std::chrono::milliseconds m_coolDown{0};
};

} // namespace cue
