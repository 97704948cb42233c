#include "effectchecker.h"
#include "stepkeys.h"
#include "workerthreads.h"

#include <cuewatch/runner.h>
#include <cuewatch/settingkeys.h>
#include <cuewatch/sweep.h>

#include <QThread>

#include <atomic>
#include <mutex>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

QList<QStringList> combinationsOf(const QList<Variation> &variations)
{
    QList<QStringList> combinations{{}};
    for (const Variation &variation : variations) {
        for (const QStringList &start : std::exchange(combinations, {})) {
            for (const QString &value : variation.values)
                combinations.append(start + QStringList(value));
        }
    }
    return combinations;
}

// The keys and values of one combination. The last of its values may be missing.
std::map<QString, QString> assignmentsOf(const Sweep &sweep, const QStringList &values)
{
    std::map<QString, QString> all;
    if (values.size() > sweep.variations.size())
        all = std::ranges::find(sweep.compared, values.last(), &NamedSettings::name)->values;
    for (qsizetype i = 0; i < std::min(values.size(), sweep.variations.size()); ++i)
        all[sweep.variations[i].key] = values[i];
    return all;
}

QString whyNotAValue(const QString &key, const QString &value)
{
    Settings changed;
    if (const QString error = assignSetting(changed, key, value); !error.isEmpty())
        return key + ": "_L1 + error;
    const auto hasUrl = [](const auto &camera) { return camera.second.url.has_value(); };
    return changed.needsRealTime() || std::ranges::any_of(changed.cameras, hasUrl)
               ? Sweep::tr("a sweep needs the simulated control, not real streams")
               : QString();
}

bool submitsTask(const std::vector<Step> &steps)
{
    const Step *first = nullptr; // Of those that make a task or stop the run.
    for (const Step &step : steps) {
        if ((step.makesTask() || step.is<steps::Stop>())
            && (!first || std::tie(step.at, step.round) < std::tie(first->at, first->round)))
            first = &step;
    }
    return first && first->makesTask();
}

QString whyNotComparable(const Sweep &sweep)
{
    if (sweep.compared.size() == 1)
        return Sweep::tr("a comparison needs at least two named settings");
    QSet<QString> names;
    for (const NamedSettings &named : sweep.compared) {
        if (named.name.isEmpty() || names.contains(named.name))
            return Sweep::tr("each of the compared settings needs a name of its own");
        names.insert(named.name);
        for (const auto &[key, value] : named.values) {
            if (std::ranges::count(sweep.variations, key, &Variation::key) > 0)
                return Sweep::tr("%1 cannot be both varied and compared").arg(key);
            if (const QString error = whyNotAValue(key, value); !error.isEmpty())
                return named.name + ": "_L1 + error;
        }
    }
    return {};
}

// Values that are good by themselves can clash with one another, with the steps or with a limit.
QString whyAFileWouldRefuse(const Sweep &sweep)
{
    Scenario varied = *sweep.scenario;
    for (const QStringList &values : combinationsOf(sweep.dimensions())) {
        varied.settings = sweep.settingsFor(values);
        const QString problem = whyUnreadable(varied);
        if (problem.isEmpty())
            continue;
        QStringList assignments;
        for (const auto &[key, value] : assignmentsOf(sweep, values))
            assignments.append(key + " = "_L1 + value);
        return Sweep::tr("with %1: %2").arg(assignments.join(", "_L1), problem);
    }
    return {};
}

// Other varied keys can hide a key, so it is refused only if it has no effect in any combination.
QString whyNoEffect(const Sweep &sweep)
{
    QStringList keys;
    for (const Variation &variation : sweep.variations)
        keys += keysSetBy(variation.key, variation.values.first());
    for (const NamedSettings &named : sweep.compared) {
        for (const auto &[key, value] : named.values)
            keys += keysSetBy(key, value);
    }
    keys.removeDuplicates();
    QStringList ineffective = keys;
    QString reason;
    for (const QStringList &values : combinationsOf(sweep.dimensions())) {
        const EffectChecker checker(sweep.scenario->steps, sweep.settingsFor(values), keys);
        ineffective.removeIf(
            [&](const QString &key) { return checker.whyNoEffect(key).isEmpty(); });
        if (ineffective.isEmpty())
            return {};
        reason = checker.whyNoEffect(ineffective.first());
    }
    return Sweep::tr("varying %1 can have no effect: %2").arg(ineffective.first(), reason);
}

// Splits a list at its commas, but not at those inside brackets, braces or quotes.
QStringList splitAtCommas(QStringView text)
{
    QStringList parts{QString()};
    int depth = 0;
    bool inQuotes = false;
    for (const QChar c : text) {
        inQuotes ^= c == u'"';
        if (!inQuotes)
            depth += int(c == u'[' || c == u'{') - int(c == u']' || c == u'}');
        if ((c == u',' || c == u'，') && depth == 0 && !inQuotes)
            parts.emplace_back();
        else
            parts.last() += c;
    }
    for (QString &part : parts)
        part = part.trimmed();
    return parts;
}

/// Measures each task from its submission to its end, in one run after another.
class TaskTimer final : public EventObserver
{
public:
    void countIn(TimeHistogram &times) { m_times = &times; }

    void observe(const Event &event) override
    {
        if (const auto *start = std::get_if<TaskSubmitted>(&event)) {
            m_submitted.resize(size_t(start->task.number()));
            m_submitted.back() = start->at;
        } else if (const auto *end = std::get_if<TaskEnded>(&event)) {
            const Time taken = end->at - m_submitted[size_t(end->task.number() - 1)];
            m_times->add(std::chrono::duration_cast<Milliseconds>(taken));
        }
    }

private:
    TimeHistogram *m_times = nullptr;
    std::vector<Time> m_submitted;
};

/// What the threads of one sweep share. A thread takes a seed with all the compared settings at
/// once, so that it can pair their runs.
class SweepWork
{
public:
    explicit SweepWork(const Sweep &sweep)
        : m_sweep(sweep), m_seeds(sweep.lastSeed - sweep.firstSeed + 1),
          m_groupSize(std::max<size_t>(size_t(sweep.compared.size()), 1))
    {
        for (const QStringList &values : combinationsOf(sweep.dimensions()))
            m_results.push_back({.values = values});
    }

    /// A run here is one seed of one group of compared settings.
    qint64 runCount() const { return m_seeds * qint64(m_results.size() / m_groupSize); }
    double shareDone() const { return std::min(double(m_next) / double(runCount()), 1.0); }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    QList<SweepResult> results() const
    {
        const std::lock_guard lock(m_mutex);
        QList<SweepResult> all(m_results.begin(), m_results.end());
        for (size_t i = 0; i < m_results.size(); ++i) {
            if (i % m_groupSize != 0)
                all[qsizetype(i)].difference =
                    m_results[i].successOver(m_results[i - i % m_groupSize]);
        }
        return all;
    }

    void work()
    {
        TaskTimer timer;
        RunOptions common{.session = {.findsWarnings = false}};
        common.keepGoing = [this] { return !m_cancelled; };
        common.watch = [&timer](TaskQueue &queue) {
            queue.addObserver(&timer, EventKinds::of<TaskSubmitted, TaskEnded>());
        };

        std::vector<RunOptions> options(m_groupSize, common);
        std::vector<SweepResult> sums;
        size_t first = 0; // The index in m_results that sums[0] belongs to.
        for (qint64 run = m_next++; run < runCount() && !m_cancelled; run = m_next++) {
            // A thread adds up its own runs, and hands the sums over when it comes to a new group.
            const size_t firstOfRun = size_t(run / m_seeds) * m_groupSize;
            if (sums.empty() || firstOfRun != first) {
                addTo(first, sums);
                first = firstOfRun;
                sums.assign(m_groupSize, {});
                for (size_t i = 0; i < m_groupSize; ++i)
                    options[i].session.settings = m_sweep.settingsFor(m_results[first + i].values);
            }
            RunResult baseline;
            for (size_t i = 0; i < m_groupSize; ++i) {
                options[i].session.seed = m_sweep.firstSeed + run % m_seeds;
                timer.countIn(sums[i].taskTimes);
                RunResult result = runScenario(m_sweep.scenario, options[i]);
                sums[i].add(result);
                if (i == 0)
                    baseline = std::move(result);
                else
                    sums[i].paired.add(result, baseline);
            }
        }
        addTo(first, sums);
    }

private:
    void addTo(size_t first, const std::vector<SweepResult> &sums)
    {
        const std::lock_guard lock(m_mutex);
        for (size_t i = 0; i < sums.size(); ++i)
            m_results[first + i].merge(sums[i]);
    }

    const Sweep &m_sweep;
    qint64 m_seeds;
    size_t m_groupSize; ///< How many results one seed adds to.
    mutable std::mutex m_mutex;
    std::vector<SweepResult> m_results;
    std::atomic<bool> m_cancelled = false;
    std::atomic<qint64> m_next = 0;
};

} // namespace

std::optional<Variation> Variation::parse(const QString &text)
{
    const qsizetype equals = text.indexOf(u'=');
    if (equals <= 0)
        return std::nullopt;
    Variation variation{text.first(equals).trimmed(), splitAtCommas(text.sliced(equals + 1))};
    if (!variation.key.contains(u'.'))
        variation.key.prepend("queue."_L1);
    return variation.values.contains(QString()) ? std::nullopt : std::optional(variation);
}

std::optional<NamedSettings> NamedSettings::parse(const QString &text)
{
    const qsizetype colon = text.section(u'=', 0, 0).replace(u'：', u':').lastIndexOf(u':');
    if (colon <= 0)
        return std::nullopt;
    NamedSettings named{text.first(colon).trimmed()};
    for (const QString &part : splitAtCommas(text.sliced(colon + 1))) {
        if (part.isEmpty())
            continue;
        const auto one = Variation::parse(part);
        if (!one || !named.values.emplace(one->key, one->values.first()).second)
            return std::nullopt;
    }
    return named;
}

QList<Variation> Sweep::dimensions() const
{
    Variation names;
    for (const NamedSettings &named : compared)
        names.values.append(named.name);
    return compared.isEmpty() ? variations : variations + QList{names};
}

std::map<QString, QString> Sweep::inheritedBy(const NamedSettings &named) const
{
    QStringList keys{u"queue.limit"_s, u"queue.timeout_ms"_s, u"queue.retries"_s,
                     u"queue.backoff_ms"_s};
    for (const NamedSettings &other : compared) {
        for (const auto &[key, value] : other.values)
            keys += keysSetBy(key, value);
    }
    Settings own = settingsFor({});
    for (const auto &[key, value] : named.values) {
        assignSetting(own, key, value);
        for (const QString &given : keysSetBy(key, value))
            keys.removeAll(given);
    }
    for (const Variation &variation : variations)
        keys.removeAll(variation.key);

    const auto full = settingValues(own.withDefaults());
    std::map<QString, QString> inherited;
    for (const QString &key : std::as_const(keys)) {
        const QString outer = key.startsWith("queue."_L1) ? "queue."_L1 + key.section(u'.', -1)
                                                          : "control."_L1 + key.section(u'.', -2);
        if (const auto found = full.find(full.contains(key) ? key : outer); found != full.end())
            inherited.emplace(key, found->second);
    }
    return inherited;
}

QString Sweep::problem() const
{
    if (firstSeed < 0 || lastSeed < firstSeed)
        return tr("the first seed must be 0 or more, and the last no smaller");
    const Settings base = settingsFor({});
    if (base.needsRealTime())
        return tr("a sweep needs the simulated control, not real streams");
    if (const QString camera = base.cameraWithoutBackend(); !camera.isEmpty()) {
        return tr("camera \"%1\" has a url, but a sweep is simulated: in [control], set backend = "
                  "\"simulated\"")
            .arg(camera);
    }
    if (!submitsTask(scenario->steps))
        return tr("the scenario submits no task, so a sweep has nothing to measure");

    if (QString error = whyNotComparable(*this); !error.isEmpty())
        return error;
    qint64 combinations = std::max<qint64>(compared.size(), 1);
    QStringList keys;
    for (const Variation &variation : variations) {
        if ((combinations *= variation.values.size()) > maxCombinations)
            return tr("too many combinations: the limit is %L1").arg(maxCombinations);
        if (keys.contains(variation.key) || variation.values.isEmpty())
            return tr("%1 must be varied once, with all its values").arg(variation.key);
        keys.append(variation.key);
        for (const QString &value : variation.values) {
            if (QString error = whyNotAValue(variation.key, value); !error.isEmpty())
                return error;
        }
    }
    if (lastSeed - firstSeed >= maxRuns / combinations)
        return tr("too many runs: the limit is %L1").arg(maxRuns);
    if (variations.isEmpty() && compared.isEmpty())
        return {};
    const QString clash = whyAFileWouldRefuse(*this);
    return clash.isEmpty() ? whyNoEffect(*this) : clash;
}

Settings Sweep::settingsFor(const QStringList &values) const
{
    Settings varied = settings ? *settings : scenario->settings;
    for (const auto &[key, value] : assignmentsOf(*this, values))
        assignSetting(varied, key, value);
    return varied;
}

QList<SweepResult> Sweep::run(const std::function<bool(double)> &progress) const
{
    SweepWork shared(*this);
    const qint64 wanted = jobs > 0 ? std::min(jobs, maxJobs) : QThread::idealThreadCount();
    const auto reportProgress = [&] {
        if (progress && !progress(shared.shareDone()))
            shared.cancel();
    };
    runOnWorkerThreads(
        std::min(wanted, shared.runCount()), [&shared] { shared.work(); }, reportProgress,
        [&shared] { shared.cancel(); });
    return shared.isCancelled() ? QList<SweepResult>() : shared.results();
}

} // namespace cue
