#pragma once

#include "keymemo.h"

#include <cuewatch/runrecord.h>
#include <cuewatch/taskfilter.h>

namespace cue {

/// Holds the tasks of a run against a filter, in one pass over at most \c taskCount of them.
class TaskMatcher
{
public:
    TaskMatcher(const TaskFilter &filter, const RunRecord &run, size_t taskCount);

    bool matches(const RecordedTask &task)
    {
        const TaskTraits traits = traitsOf(task);
        return (!m_filter.chips || m_filter.chips.testAnyFlags(traits))
               && (m_filter.terms.isEmpty() || meetsTerms(task, traits));
    }

private:
    using TermBits = quint32; ///< One bit for each term that is met.

    bool meetsTerms(const RecordedTask &task, TaskTraits traits);
    template<typename Test>
    TermBits termsThat(Test test) const;

    const TaskFilter &m_filter;
    const RunRecord &m_run;
    KeyMemo<TermBits> m_byOptions;
    KeyMemo<TermBits> m_byError;
    KeyMemo<TermBits> m_byTraits{1024};
    TermBits m_wanted;
    bool m_hasNumbers;
};

} // namespace cue
