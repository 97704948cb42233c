#include <cuewatch/runner.h>
#include <cuewatch/sweepresult.h>

#include <cmath>
#include <numeric>

using namespace std::chrono_literals;

namespace cue {

QString Rate::toString() const
{
    return QString::asprintf("%.2f %% (%.2f-%.2f)", value * 100, low * 100, high * 100);
}

QString Rate::percentText() const
{
    return QString::asprintf("%.2f %%", value * 100);
}

QString durationText(std::optional<Milliseconds> time)
{
    if (!time)
        return QStringLiteral("-");
    const auto count = double(time->count());
    return *time < 1s   ? QString::asprintf("%g ms", count)
           : *time < 1h ? QString::asprintf("%.4g s", count / 1e3)
                        : QString::asprintf("%.1f h", count / 36e5);
}

void TimeHistogram::add(Milliseconds time)
{
    qint64 unit = 1;
    while (time.count() / unit >= 10'000)
        unit *= 10;
    ++m_counts[(time.count() + unit / 2) / unit * unit];
}

void TimeHistogram::merge(const TimeHistogram &other)
{
    for (auto entry = other.m_counts.cbegin(); entry != other.m_counts.cend(); ++entry)
        m_counts[entry.key()] += *entry;
}

std::optional<Milliseconds> TimeHistogram::percentile(int percent) const
{
    QList<qint64> times = m_counts.keys();
    std::ranges::sort(times);
    const qint64 total = std::accumulate(m_counts.cbegin(), m_counts.cend(), qint64(0));
    qint64 seen = 0;
    for (const qint64 time : std::as_const(times)) {
        seen += m_counts.value(time);
        if (seen * 100 >= total * percent)
            return Milliseconds(time);
    }
    return std::nullopt;
}

static void keepLeast(std::optional<qint64> &least, std::optional<qint64> seed)
{
    if (seed && (!least || seed < least))
        least = seed;
}

// Each count of a sweep, with the same count of one run.
constexpr std::array countsByEnd{
    std::pair(&SweepResult::tasksSucceeded, &RunExpectation::succeeded),
    std::pair(&SweepResult::tasksFailed, &RunExpectation::failed),
    std::pair(&SweepResult::tasksDropped, &RunExpectation::dropped),
    std::pair(&SweepResult::tasksCancelled, &RunExpectation::cancelled),
    std::pair(&SweepResult::tasksUnfinished, &RunExpectation::unfinished)};

static void addCount(TaskCount &sum, const TaskCount &more)
{
    sum = {sum.total + more.total, sum.squared + more.squared, sum.timesTasks + more.timesTasks};
}

void SweepResult::add(const RunResult &run)
{
    const auto countOf = [all = run.tasks()](qint64 count) {
        return TaskCount{count, quint64(count * count), quint64(count * all)};
    };
    ++runs;
    runsFailed += run.verdict() == Verdict::Failed;
    runsPassed += run.verdict() == Verdict::Passed;
    attempts += run.attempts;
    addCount(tasks, countOf(run.tasks()));
    for (const auto &[sum, ofRun] : countsByEnd)
        addCount(this->*sum, countOf(*(run.outcome.*ofRun)));
    if (run.verdict() == Verdict::Failed)
        keepLeast(firstFailedSeed, run.seed);
    if (run.outcome.failed > 0)
        keepLeast(firstSeedWithFailedTask, run.seed);
    if (run.outcome.ended)
        runTimes.add(*run.outcome.ended);
}

void SweepResult::merge(const SweepResult &other)
{
    runs += other.runs;
    runsFailed += other.runsFailed;
    runsPassed += other.runsPassed;
    attempts += other.attempts;
    addCount(tasks, other.tasks);
    for (const auto &[sum, ofRun] : countsByEnd)
        addCount(this->*sum, other.*sum);
    keepLeast(firstFailedSeed, other.firstFailedSeed);
    keepLeast(firstSeedWithFailedTask, other.firstSeedWithFailedTask);
    taskTimes.merge(other.taskTimes);
    runTimes.merge(other.runTimes);
    paired.differing += other.paired.differing;
    for (size_t i = 0; i < paired.products.size(); ++i)
        paired.products[i] += other.paired.products[i];
}

void PairedCounts::add(const RunResult &run, const RunResult &baseline)
{
    const std::array own{*run.outcome.succeeded, run.tasks()};
    const std::array other{*baseline.outcome.succeeded, baseline.tasks()};
    differing += own[0] * std::max<qint64>(other[1], 1) != other[0] * std::max<qint64>(own[1], 1);
    for (size_t i = 0; i < products.size(); ++i)
        products[i] += quint64(own[i / 2] * other[i % 2]);
}

// The sum, over the runs, of the squared difference between a run's count and its expected count.
static double spreadOf(const TaskCount &count, const TaskCount &tasks, double share)
{
    return double(count.squared) - 2 * share * double(count.timesTasks)
           + share * share * double(tasks.squared);
}

// The 97.5th percentile of Student's t, by its series around the normal distribution.
static double studentsT(double degrees)
{
    return 1.959964 + (2.372272 + (2.822499 + 2.555849 / degrees) / degrees) / degrees;
}

// A paired test with the seed as its unit. Shares are ratios, since repairs add to the tasks, so
// the variance is that of their linear approximation.
Difference SweepResult::successOver(const SweepResult &baseline) const
{
    using enum Difference::Finding;
    const double own = taskSuccessRate().value;
    const double other = baseline.taskSuccessRate().value;
    constexpr qint64 leastDifferingSeeds = 6;
    if (paired.differing < leastDifferingSeeds || tasks.total == 0 || baseline.tasks.total == 0)
        return {paired.differing == 0 && own == other ? Same : TooFew, own - other};
    const auto ownAll = double(tasks.total);
    const auto otherAll = double(baseline.tasks.total);
    const auto &sums = paired.products;
    const double covariance = double(sums[0]) - other * double(sums[1]) - own * double(sums[2])
                              + own * other * double(sums[3]);
    const double variance =
        spreadOf(tasksSucceeded, tasks, own) / (ownAll * ownAll)
        + spreadOf(baseline.tasksSucceeded, baseline.tasks, other) / (otherAll * otherAll)
        - 2 * covariance / (ownAll * otherAll);
    // Seeds on which both settings did the same say little about the variance, so only the others
    // count as degrees of freedom.
    const double margin = studentsT(double(paired.differing - 1))
                          * std::sqrt(std::max(variance, 0.0) * double(runs) / double(runs - 1));
    const double value = own - other;
    return {value > margin    ? Better
            : value < -margin ? Worse
                              : Chance,
            value, value - margin, value + margin};
}

QString Difference::toString() const
{
    const auto points = [](double share) { return QString::number(share * 100, 'f', 2); };
    switch (finding) {
    case Finding::Same:
        return QCoreApplication::translate("cue::Difference", "the same on every seed");
    case Finding::TooFew:
        return QCoreApplication::translate("cue::Difference", "too few seeds differ to tell");
    case Finding::Chance:
        return QCoreApplication::translate("cue::Difference", "may be chance (%1 to %2 points)")
            .arg(points(low), points(high));
    case Finding::Better:
        return QCoreApplication::translate("cue::Difference",
                                           "better by %1 points (%2 to %3), more than chance")
            .arg(points(value), points(low), points(high));
    case Finding::Worse:
        break;
    }
    return QCoreApplication::translate("cue::Difference",
                                       "worse by %1 points (%2 to %3), more than chance")
        .arg(points(-value), points(-high), points(-low));
}

static Rate wilson(double share, double count)
{
    constexpr double z = 1.959964;
    const double correction = z * z / count;
    const double centre = (share + correction / 2) / (1 + correction);
    const double margin =
        z * std::sqrt((share * (1 - share) + correction / 4) / count) / (1 + correction);
    return {share, std::clamp(centre - margin, 0.0, share),
            std::clamp(centre + margin, share, 1.0)};
}

Rate SweepResult::runFailureRate() const
{
    return runs > 0 ? wilson(double(runsFailed) / double(runs), double(runs)) : Rate();
}

Rate SweepResult::shareOf(const TaskCount &count) const
{
    if (tasks.total == 0)
        return {};
    const auto all = double(tasks.total);
    const double share = double(count.total) / all;
    // The design effect: the variance between runs, over that of independent tasks.
    const double spread = spreadOf(count, tasks, share);
    const double independent = all * share * (1 - share);
    return wilson(share, independent > 0 ? all / std::max(spread / independent, 1.0) : all);
}

double SweepResult::attemptsPerTask() const
{
    return tasks.total > 0 ? double(attempts) / double(tasks.total) : 0;
}

Verdict SweepResult::verdict() const
{
    return verdictOf(runsFailed > 0, runsPassed > 0);
}

} // namespace cue
