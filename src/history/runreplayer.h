#pragma once

#include "rundata.h"

namespace cue {

/// Turns a run back into its events, in the order in which they happened.
class RunReplayer
{
public:
    /// Says where the run stores an event. It is a quarter of the size of the event.
    struct EventRef
    {
        /// What is stored for one event comes in this order.
        enum class Kind : quint8 {
            EvictedCondition,
            Condition,
            Submission,
            AttemptEnd,
            RetryAtOnce,
            Entry,
            Progress,
            End,
        };

        Moment moment;
        Kind kind = Kind::Entry;
        quint32 place = noIndex; ///< Of its task, if it has one.
        quint32 entry = noIndex;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
        auto operator<=>(const EventRef &) const = default;
    };

    explicit RunReplayer(const RunData &run);

    /// See RunRecord::replay().
    void replay(const std::function<bool(const Event &, double)> &sink) const;

    const std::vector<EventRef> &refs() const { return m_refs; }
    Event eventOf(const EventRef &ref) const;
    template<typename Test>
    void removeIf(Test test)
    {
        std::erase_if(m_refs, test);
    }

private:
    void addEventsOf(const RecordedTask &task);
    Event taskEventOf(const EventRef &ref) const;

    const RunData &m_run;
    std::vector<Event> m_evictedConditions;
    std::vector<EventRef> m_refs; ///< Sorted.
};

} // namespace cue
