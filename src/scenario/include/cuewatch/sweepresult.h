#pragma once

#include <cuewatch/judge.h>

#include <QHash>

#include <array>

namespace cue {

struct RunResult;

/// Counts times to four significant digits, so its size does not grow with their number.
class TimeHistogram
{
public:
    /// Counts one time.
    void add(Milliseconds time);
    /// Counts all the times of \a other.
    void merge(const TimeHistogram &other);
    /// The least time that \a percent of all are no longer than; nothing if there are none.
    std::optional<Milliseconds> percentile(int percent) const;

private:
    QHash<qint64, qint64> m_counts;
};

/// A share, with its 95 % confidence interval.
struct Rate
{
    double value = 0;
    double low = 0;
    double high = 1;

    /// Such as "4.67 % (4.49-4.86)".
    QString toString() const;
    /// The same without the interval.
    QString percentText() const;
};

/// Such as "450 ms", "12.5 s" or "11.9 h"; or "-" for nothing.
QString durationText(std::optional<Milliseconds> time);

/// Counts the tasks of many runs that ended in one way.
struct TaskCount
{
    qint64 total = 0;
    // Sums over the runs, for the variance between them.
    quint64 squared = 0;
    quint64 timesTasks = 0; ///< Each run's count, times the number of all its tasks.
};

/// How much larger one share is than another, with its 95 % confidence interval.
struct Difference
{
    enum class Finding : quint8 {
        Same,   ///< No seed told the two apart.
        TooFew, ///< Fewer than six seeds did, which chance can always explain.
        Chance, ///< The interval holds zero.
        Better,
        Worse,
    };

    /// Such as "better by 3.20 points (2.10 to 4.30), more than chance", in the user's language.
    QString toString() const;

    Finding finding = Finding::Same;
    double value = 0;
    double low = -1;
    double high = 1;
};

/// Sums over pairs of runs with one seed, for their covariance.
struct PairedCounts
{
    /// Counts \a run, and the run of the \a baseline with the same seed.
    void add(const RunResult &run, const RunResult &baseline);

    qint64 differing = 0; ///< The pairs whose shares of succeeded tasks differ.
    /// The run's succeeded tasks and all its tasks, each times both of those of the baseline.
    std::array<quint64, 4> products{};
};

/// What many runs of one combination of values came to. Sums are whole numbers, so the order in
/// which runs are added makes no difference.
struct SweepResult
{
    /// Counts one run, but not the times of its tasks.
    void add(const RunResult &run);
    /// Counts all the runs of \a other.
    void merge(const SweepResult &other);

    /// Failed if any run failed.
    Verdict verdict() const;
    /// With Wilson's interval.
    Rate runFailureRate() const;
    /// The share of all tasks that \a count is, such as tasksSucceeded. Its interval is Wilson's,
    /// widened by as much as the tasks of one run tend to end alike.
    Rate shareOf(const TaskCount &count) const;
    /// The figure by which to compare settings.
    Rate taskSuccessRate() const { return shareOf(tasksSucceeded); }
    /// Tasks that are dropped, cancelled or unfinished have not failed.
    Rate taskFailureRate() const { return shareOf(tasksFailed); }
    /// How many more of the tasks succeed than with \a baseline, whose runs \c paired has counted.
    Difference successOver(const SweepResult &baseline) const;
    /// Zero if there are no tasks.
    double attemptsPerTask() const;

    QStringList values; ///< One for each dimension of the sweep.
    qint64 runs = 0;
    qint64 runsFailed = 0; ///< Those with an unmet expectation.
    qint64 runsPassed = 0;
    std::optional<qint64> firstFailedSeed;
    TaskCount tasks;
    TaskCount tasksSucceeded;
    TaskCount tasksFailed;
    TaskCount tasksDropped;
    TaskCount tasksCancelled;
    TaskCount tasksUnfinished;
    std::optional<qint64> firstSeedWithFailedTask;
    qint64 attempts = 0;
    TimeHistogram taskTimes; ///< From a task's submission to its end.
    TimeHistogram runTimes;  ///< When a run's last task ended.
    PairedCounts paired;
    /// Against the first of the compared settings, with the same values. Nothing for that one.
    std::optional<Difference> difference;
};

} // namespace cue
