#pragma once

#include <cuewatch/recording.h>

namespace cue {

/// What a report says about a run that its events cannot tell.
struct ReportFacts
{
    enum class Verdict : quint8 { NotJudged, NothingExpected, Undecided, Passed, Failed };

    RecordingHeader header;
    Verdict verdict = Verdict::NotJudged;
    QStringList problems{};   ///< Each unmet expectation, with what happened instead.
    QList<TaskId> suspects{}; ///< The tasks that did not meet an expectation.
    QStringList warnings{};   ///< The faults and commands that reached nothing.
};

/// Describes \a run in Markdown, in a page or two however long it is: the verdict, the Summary, the
/// outages, and the stories of the first five \a tasks. Without \a tasks, it chooses those that had
/// the most trouble. Any thread may call this.
QString markdownReport(const RunRecord &run, const ReportFacts &facts,
                       const std::vector<TaskId> &tasks = {});

} // namespace cue
