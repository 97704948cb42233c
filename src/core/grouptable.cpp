#include "grouptable.h"

#include "after.h"

namespace cue {

GroupTable::Group::Group(GroupTable &table, const QString &name)
    : status{.group = name}, coolDown(table.m_host.clock, Phase::Deadline, [&table, this] {
          const auto change = table.m_host.change; // A handler may delete the table meanwhile.
          change([&] { table.endCoolDown(*this); });
      })
{}

GroupTable::Group &GroupTable::namedGroup(const QString &name)
{
    return m_groups.try_emplace(name, *this, name).first->second;
}

// They are sorted so that one seed gives the same events everywhere.
std::vector<GroupTable::Group *> GroupTable::namedGroups()
{
    std::vector<Group *> groups;
    groups.reserve(m_groups.size());
    for (auto &entry : m_groups)
        groups.push_back(&entry.second);
    std::ranges::sort(groups, {}, [](const Group *group) { return group->status.group; });
    return groups;
}

std::vector<GroupChanged> GroupTable::restrictedGroups() const
{
    std::vector<GroupChanged> restricted;
    for (const auto &[name, group] : m_groups) {
        if (group.status.isFull || group.status.breaker != BreakerState::Closed)
            restricted.push_back(group.status);
    }
    std::ranges::sort(restricted, {}, &GroupChanged::group);
    return restricted;
}

void GroupTable::add(const TaskRecord &task)
{
    ++groupOf(task.options().group).tasks;
}

void GroupTable::remove(const TaskRecord &task)
{
    Group &group = groupOf(task.options().group);
    --group.tasks;
    update(group);
}

void GroupTable::setReady(TaskRecord &task, bool ready)
{
    if (ready == (task.readiness != TaskRecord::Readiness::NotReady))
        return;
    Group &group = groupOf(task.options().group);
    if (ready)
        group.ready.add(task);
    else
        group.ready.remove(task);
    update(group);
}

void GroupTable::attemptStarted(TaskRecord &task, Time now)
{
    Group &group = groupOf(task.options().group);
    ++group.slotsTaken;
    task.isTrial = group.status.breaker == BreakerState::HalfOpen;
    if (task.isTrial) {
        group.latestTrial = task.number;
        group.coolDown.start(after(now, m_coolDown));
    }
    update(group);
}

void GroupTable::attemptEnded(TaskRecord &task, Outcome outcome)
{
    if (m_breakerFailures == 0)
        return;
    Group &group = groupOf(task.options().group);
    const bool failed = outcome == Outcome::Error || outcome == Outcome::Timeout;
    if (group.status.breaker == BreakerState::Closed) {
        group.failuresInARow = failed ? group.failuresInARow + 1 : 0;
        if (group.failuresInARow >= m_breakerFailures)
            setBreakerState(group, BreakerState::Open);
    } else if (group.status.breaker == BreakerState::HalfOpen && task.isTrial) {
        if (failed || outcome == Outcome::Ok) {
            setBreakerState(group, failed ? BreakerState::Open : BreakerState::Closed);
        } else if (task.number == group.latestTrial) {
            group.latestTrial = 0;
            group.coolDown.stop();
        }
    }
    update(group);
}

void GroupTable::freeSlot(const QString &name)
{
    Group &group = groupOf(name);
    Q_ASSERT(group.slotsTaken > 0);
    --group.slotsTaken;
    update(group);
}

bool GroupTable::setLimit(int limit)
{
    limit = std::max(limit, 0);
    if (std::exchange(m_limit, limit) == limit)
        return false;
    for (Group *group : namedGroups())
        update(*group);
    return true;
}

bool GroupTable::setBreaker(int failures, std::chrono::milliseconds coolDown)
{
    failures = std::max(failures, 0);
    coolDown = std::max(coolDown, {});
    if (failures == m_breakerFailures && coolDown == m_coolDown)
        return false;
    m_breakerFailures = failures;
    m_coolDown = coolDown;
    if (failures == 0) {
        setBreakerState(m_ungrouped, BreakerState::Closed);
        for (Group *group : namedGroups()) {
            setBreakerState(*group, BreakerState::Closed);
            update(*group);
        }
    }
    return true;
}

void GroupTable::setBreakerState(Group &group, BreakerState state)
{
    group.failuresInARow = 0;
    group.latestTrial = 0;
    group.coolDown.stop();
    if (state == BreakerState::Open) {
        group.status.breakerUntil = after(m_host.clock->now(), m_coolDown);
        group.coolDown.start(group.status.breakerUntil);
    }
    if (std::exchange(group.status.breaker, state) != state)
        m_host.report(group.status);
}

// This also lets another task try when a trial has outlasted a cool-down.
void GroupTable::endCoolDown(Group &group)
{
    setBreakerState(group, BreakerState::HalfOpen);
    update(group);
}

void GroupTable::updateNamed(Group &group)
{
    const bool isFull = m_limit > 0 && group.slotsTaken >= m_limit;
    if (std::exchange(group.status.isFull, isFull) != isFull)
        m_host.report(group.status);

    if (const auto entry = std::exchange(group.entry, std::nullopt))
        m_candidates.erase(*entry);
    if (TaskRecord *candidate = group.candidate())
        group.entry = m_candidates.insert(candidate).first;

    if (group.tasks == 0 && group.slotsTaken == 0 && group.failuresInARow == 0
        && group.status.breaker == BreakerState::Closed)
        m_groups.erase(QString(group.status.group));
}

} // namespace cue
