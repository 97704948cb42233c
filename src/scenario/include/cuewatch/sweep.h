#pragma once

#include <cuewatch/scenario.h>
#include <cuewatch/sweepresult.h>

#include <QCoreApplication>

namespace cue {

/// A setting, and the values to try for it.
struct Variation
{
    /// Reads "KEY=V1,V2,...". A comma inside brackets, braces or quotes does not split values, and
    /// a key without a dot is one of `[queue]`.
    static std::optional<Variation> parse(const QString &text);

    QString key;
    QStringList values;
};

/// Some settings under a name, to compare with others.
struct NamedSettings
{
    /// Reads "NAME: KEY=VALUE, KEY=VALUE", with keys and commas as for a Variation. "NAME:" alone
    /// changes nothing.
    static std::optional<NamedSettings> parse(const QString &text);

    QString name;
    std::map<QString, QString> values; ///< By dotted key.
};

/// Runs a scenario once for each seed and each combination of values.
struct Sweep
{
    Q_DECLARE_TR_FUNCTIONS(cue::Sweep)

public:
    static constexpr qint64 maxCombinations = 10'000;
    static constexpr qint64 maxRuns = 1'000'000'000;
    static constexpr int maxJobs = 1024;

    /// Why it cannot run, or an empty string. A value that a file would refuse is a problem, and so
    /// is a varied key that can have no effect.
    QString problem() const;
    /// The variations, and then the names of the compared settings as one more.
    QList<Variation> dimensions() const;
    /// One result for each combination, the last dimension changing fastest; or none if \a
    /// progress, which is called on this thread with the share that is done, returned false. There
    /// must be no problem().
    QList<SweepResult> run(const std::function<bool(double)> &progress = {}) const;
    /// The scenario's settings with one value for each dimension.
    Settings settingsFor(const QStringList &values) const;
    /// What \a named takes from the scenario or the defaults: the limit, time-out, retries and
    /// backoff, and each key that other compared settings give.
    std::map<QString, QString> inheritedBy(const NamedSettings &named) const;

    std::shared_ptr<const Scenario> scenario;
    qint64 firstSeed = 1;
    qint64 lastSeed = 1;
    QList<Variation> variations;
    std::optional<Settings> settings; ///< In place of the scenario's.
    int jobs = 0;                     ///< Threads. Zero: one for each core.
    /// Each runs on the same seeds, and is compared with the first.
    QList<NamedSettings> compared;
};

} // namespace cue
