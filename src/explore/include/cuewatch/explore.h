#pragma once

// The search through a test's body, without QtTest. A QtTest includes <cuewatch/exploretest.h>.

#include <cuewatch/search.h>
#include <cuewatch/sweepresult.h>
#include <cuewatch/trial.h>

namespace cue {

/// A run of a body that failed.
struct TrialFailure
{
    QString problem;   ///< The check that failed, with its values; or that the run never ends.
    QByteArray file;   ///< Of that check, if there is one.
    int line = 0;      ///< Likewise.
    QStringList story; ///< What happened, a line for each event.
    QString token;     ///< Names the run, for replay.
    QString recording; ///< The file that the run was written to, if any.
    bool isReported = false; ///< The test framework has printed the check already.
};

/// What a search through a body came to.
struct Exploration : SearchResult
{
    TrialFailure failure; ///< If there are SearchResult::faults.
};

/// The seeds of a scenario to run with, both included.
struct Seeds
{
    qint64 first = 1;
    qint64 last = first;
};

/// What the runs of a body under a scenario's faults came to.
struct Sampling
{
    qint64 runs = 0;
    qint64 runsFailed = 0;
    std::optional<qint64> firstFailedSeed;
    TrialFailure failure; ///< That of the first failed seed.
    QStringList warnings; ///< The scenario's faults and steps that reached nothing in any run.
    QString error;        ///< Why the runs could not be made, or cannot be trusted.

    /// The share of runs that failed, with Wilson's 95 % interval.
    Rate failureRate() const;
};

namespace detail {

/// What the checks of the present run have found.
struct Checks
{
    bool isQuiet = false; ///< A check that fails is only noted here, and is not reported.
    bool hasFailed = false;
    TrialFailure failure;
};

/// Null outside a body.
Checks *currentChecks();

/// How a test framework takes part.
struct Harness
{
    std::function<bool()> hasFailed; ///< Whether the framework holds the test to have failed.
    bool reports = false;            ///< A failure is to fail the test.
    QString recording;               ///< Where to write a failed run. Empty: nowhere.
    QString tokenPrefix;
};

Exploration explore(const TrialBody &body, const SearchOptions &options, const Harness &harness);
/// \a token is without its prefix.
Exploration replay(const TrialBody &body, const SearchOptions &options, const Harness &harness,
                   QStringView token);
/// Stops at the first failure if the harness reports.
Sampling sample(const QString &scenarioFile, const TrialBody &body, std::optional<Seeds> seeds,
                const Harness &harness);

} // namespace detail

} // namespace cue
