#pragma once

#include "chooser.h"

#include <cuewatch/search.h>

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <atomic>
#include <functional>

namespace cue {

/// Looks for the run with the fewest faults that fails. It knows runs only by their choices.
///
/// Runs form a tree: the children of a run each add one deviation after its last. The tree is
/// walked depth first, once for each number of faults, so memory does not grow with the runs.
class Searcher
{
public:
    /// Makes one run from the start, and returns whether it failed.
    using Run = std::function<bool(Chooser &)>;
    /// Is told the share that is done. Returning false cancels the search.
    using Progress = std::function<bool(double)>;

    struct Found
    {
        SearchResult result;
        Plan plan;                   ///< The run that failed, or that did not repeat itself.
        bool isUnrepeatable = false; ///< The same choices gave another run.
    };

    /// With \a threads, runs are made on that many others, and \a progress is called on this one.
    /// Only the time limit can make the result depend on their number.
    Searcher(Run run, const SearchOptions &options, int threads = 0, Progress progress = {});

    Found search();

private:
    /// The result of one part of the runs. One thread makes them, in a fixed order.
    struct Part
    {
        qint64 runs = 0;
        std::optional<Plan> failure; ///< It is the last of the runs.
        int faults = 0;
        bool isUnrepeatable = false;
        bool isCut = false; ///< A limit stopped it.
    };
    /// Says which part to search, and how many runs it may make at most.
    struct PartRequest
    {
        qint64 index = 0;
        qint64 maxRuns = 0;
    };

    Part searchLevel(const Chooser &root, int level, qint64 maxRuns);
    void visit(const Chooser &parent, Deviation deviation, int level, PartRequest request,
               Part &part);
    Part searchAtRandom(const Chooser &root, int leastFaults);
    Chooser replay(const Plan &plan);
    Plan keepingRanks(const Plan &plan, size_t leftOut);
    void shrink(Part &found);
    Part inParts(qint64 count, qint64 maxRuns, const std::function<Part(PartRequest)> &work);
    bool mustStop(PartRequest request) const;
    bool fails(Chooser &chooser);
    void reportProgress(double share);

    Run m_run;
    SearchOptions m_options;
    int m_threads;
    Progress m_progress;
    QElapsedTimer m_elapsed;
    QDeadlineTimer m_deadline;
    bool m_isLastLevel = false;
    double m_shareDone = 0;
    std::atomic<bool> m_mayShrink = true;
    std::atomic<qint64> m_lastUsefulPart = 0;
    std::atomic<bool> m_isCancelled = false;
    std::atomic<bool> m_hasSkippedTicks = false;
    std::atomic<bool> m_hasTriedFault = false;
};

} // namespace cue
