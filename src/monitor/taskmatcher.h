#pragma once

#include "taskfilter.h"

#include <cuewatch/runrecord.h>

#include <QHash>

namespace cue {

/// Tests the tasks of a run against a filter, and searches each distinct text only once. Do not
/// use it after the run has changed, because a new text may then have the index of an old one.
class TaskMatcher
{
public:
    TaskMatcher(const TaskFilter &filter, const RunRecord &run);

    bool matches(const RecordedTask &task);

private:
    using TermBits = quint32; ///< One bit for each term that is met.

    template<typename Test>
    TermBits termsThat(Test test) const;
    TermBits termsMetByOptions(const RecordedTask &task);
    TermBits termsMetByErrors(const RecordedTask &task);
    TermBits termsMetByError(Outcome outcome, const QString &error);

    const TaskFilter &m_filter;
    const RunRecord &m_run;
    TermBits m_wanted;
    bool m_readsErrors;
    QHash<quint32, std::optional<TermBits>> m_byOptions;
    QHash<std::pair<int, QString>, std::optional<TermBits>> m_byError;
};

} // namespace cue
