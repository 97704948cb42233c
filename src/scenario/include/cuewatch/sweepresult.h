#pragma once

#include <cuewatch/settings.h>

#include <QHash>

namespace cue {

struct RunResult;

/// Counts times to four significant digits, so its size does not grow with their number.
class TimeHistogram
{
public:
    void add(Milliseconds time);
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
};

/// Such as "450 ms", "12.5 s" or "11.9 h"; or "-" for nothing.
QString durationText(std::optional<Milliseconds> time);

/// What many runs of one combination of values came to. Sums are whole numbers, so the order in
/// which runs are added makes no difference.
struct SweepResult
{
    void add(const RunResult &run);
    void merge(const SweepResult &other);

    /// Wilson's interval.
    Rate runFailureRate() const;
    /// Wilson's interval, widened by as much as the tasks of one run tend to fail together.
    Rate taskFailureRate() const;
    double attemptsPerTask() const { return tasks > 0 ? double(attempts) / double(tasks) : 0; }

    QStringList values; ///< One for each variation.
    qint64 runs = 0;
    qint64 runsFailed = 0; ///< Those with an unmet expectation.
    std::optional<qint64> firstFailedSeed;
    qint64 tasks = 0;
    qint64 tasksFailed = 0;
    std::optional<qint64> firstSeedWithFailedTask;
    qint64 attempts = 0;
    TimeHistogram taskTimes; ///< From a task's submission to its end.
    TimeHistogram runTimes;  ///< When a run's last task ended.

    // Sums over the runs, for the variance.
    quint64 tasksSquared = 0;
    quint64 failedSquared = 0;
    quint64 tasksTimesFailed = 0;
};

} // namespace cue
