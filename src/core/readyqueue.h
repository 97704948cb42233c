#pragma once

#include "taskrecord.h"

#include <set>

namespace cue {

/// The tasks of one group that are ready to start. A task's place and its number of attempts must
/// not change while it is in here.
///
/// Most tasks become ready in the order of their places and have not been tried. Those stand in a
/// list, at O(1) each. The others stand in sets, at O(log n).
class ReadyQueue
{
public:
    TaskRecord *first() const { return firstOf(m_inSequence.first(), front(m_others), ByPlace()); }
    /// The first of those with the fewest attempts.
    TaskRecord *leastTried() const
    {
        return firstOf(m_inSequence.first(), front(m_othersByAttempts), ByAttempts());
    }

    void add(TaskRecord &task)
    {
        Q_ASSERT(task.readiness == Readiness::NotReady);
        const TaskRecord *last = m_inSequence.last();
        if (task.attempts == 0 && (!last || ByPlace()(last, &task))) {
            task.readiness = Readiness::InSequence;
            m_inSequence.append(&task);
        } else {
            task.readiness = Readiness::OutOfSequence;
            m_others.insert(&task);
            m_othersByAttempts.insert(&task);
        }
    }

    void remove(TaskRecord &task)
    {
        if (std::exchange(task.readiness, Readiness::NotReady) == Readiness::InSequence)
            return m_inSequence.remove(&task);
        [[maybe_unused]] const size_t found =
            m_others.erase(&task) + m_othersByAttempts.erase(&task);
        Q_ASSERT(found == 2);
    }

private:
    using Readiness = TaskRecord::Readiness;
    struct ByAttempts
    {
        bool operator()(const TaskRecord *a, const TaskRecord *b) const
        {
            return a->attempts != b->attempts ? a->attempts < b->attempts : ByPlace()(a, b);
        }
    };
    template<typename Order>
    using Set = std::set<TaskRecord *, Order, PoolAllocator<TaskRecord *>>;

    template<typename Order>
    static TaskRecord *front(const Set<Order> &set)
    {
        return set.empty() ? nullptr : *set.begin();
    }

    IntrusiveList<TaskRecord, &TaskRecord::inSequence> m_inSequence;
    Set<ByPlace> m_others;
    Set<ByAttempts> m_othersByAttempts;
};

} // namespace cue
