#include "effectchecker.h"

#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>
#include <cuewatch/settingkeys.h>
#include <cuewatch/sweep.h>

#include <QScopeGuard>
#include <QThread>

#include <future>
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

// Values that are good by themselves can clash with one another, with the steps or with a limit.
QString whyAFileWouldRefuse(const Sweep &sweep)
{
    Scenario varied = *sweep.scenario;
    for (const QStringList &values : combinationsOf(sweep.variations)) {
        varied.settings = sweep.settingsFor(values);
        const ReadResult read = parseScenario(formatScenario(varied, varied.directory).toUtf8());
        if (read.scenario)
            continue;
        QStringList assignments;
        for (qsizetype i = 0; i < values.size(); ++i)
            assignments.append(sweep.variations[i].key + " = "_L1 + values[i]);
        return Sweep::tr("with %1: %2").arg(assignments.join(", "_L1), read.error.message);
    }
    return {};
}

// A key is in vain only if it is so in every combination, since other varied keys can hide it.
QString whyNoEffect(const Sweep &sweep)
{
    QStringList keys;
    for (const Variation &variation : sweep.variations) {
        Settings alone;
        assignSetting(alone, variation.key, variation.values.first());
        for (const auto &[key, value] : settingValues(alone))
            keys.append(key);
    }
    QStringList inVain = keys;
    QString reason;
    for (const QStringList &values : combinationsOf(sweep.variations)) {
        const EffectChecker checker(sweep.scenario->steps, sweep.settingsFor(values), keys);
        inVain.removeIf([&](const QString &key) { return checker.whyNoEffect(key).isEmpty(); });
        if (inVain.isEmpty())
            return {};
        reason = checker.whyNoEffect(inVain.first());
    }
    return Sweep::tr("varying %1 can have no effect: %2").arg(inVain.first(), reason);
}

/// Measures each task from its submission to its end, in one run after another.
class TaskTimer final : public EventObserver
{
public:
    explicit TaskTimer(TimeHistogram &times) : m_times(times) {}

    void observe(const Event &event) override
    {
        if (const auto *start = std::get_if<TaskSubmitted>(&event)) {
            m_submitted.resize(size_t(start->task.number()));
            m_submitted.back() = start->at;
        } else if (const auto *end = std::get_if<TaskEnded>(&event)) {
            const Time taken = end->at - m_submitted[size_t(end->task.number() - 1)];
            m_times.add(std::chrono::duration_cast<Milliseconds>(taken));
        }
    }

private:
    TimeHistogram &m_times;
    std::vector<Time> m_submitted;
};

/// What the threads of one sweep share.
class SweepWork
{
public:
    explicit SweepWork(const Sweep &sweep)
        : m_sweep(sweep), m_seeds(sweep.lastSeed - sweep.firstSeed + 1)
    {
        for (const QStringList &values : combinationsOf(sweep.variations))
            m_results.push_back({.values = values});
    }

    qint64 runCount() const { return m_seeds * std::ssize(m_results); }
    double shareDone() const { return std::min(double(m_next) / double(runCount()), 1.0); }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    QList<SweepResult> results() const
    {
        const std::lock_guard lock(m_mutex);
        return {m_results.begin(), m_results.end()};
    }

    void work()
    {
        SweepResult sum;
        TaskTimer timer(sum.taskTimes);
        RunOptions options{.session = {.findsWarnings = false}};
        options.keepGoing = [this] { return !m_cancelled; };
        options.watch = [&timer](TaskQueue &queue) {
            queue.addObserver(&timer, EventKinds::of<TaskSubmitted, TaskEnded>());
        };

        SweepResult *result = nullptr;
        for (qint64 run = m_next++; run < runCount() && !m_cancelled; run = m_next++) {
            if (SweepResult *due = &m_results[size_t(run / m_seeds)]; due != result) {
                addTo(std::exchange(result, due), std::exchange(sum, {}));
                options.session.settings = m_sweep.settingsFor(due->values);
            }
            options.session.seed = m_sweep.firstSeed + run % m_seeds;
            sum.add(runScenario(m_sweep.scenario, options));
        }
        addTo(result, sum);
    }

private:
    void addTo(SweepResult *result, const SweepResult &sum)
    {
        const std::lock_guard lock(m_mutex);
        if (result)
            result->merge(sum);
    }

    const Sweep &m_sweep;
    qint64 m_seeds;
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
    Variation variation{text.first(equals).trimmed(), {QString()}};
    if (!variation.key.contains(u'.'))
        variation.key.prepend("queue."_L1);
    int depth = 0;
    bool inQuotes = false;
    for (const QChar c : QStringView(text).sliced(equals + 1)) {
        inQuotes ^= c == u'"';
        if (!inQuotes)
            depth += int(c == u'[' || c == u'{') - int(c == u']' || c == u'}');
        if (c == u',' && depth == 0 && !inQuotes)
            variation.values.emplace_back();
        else
            variation.values.last() += c;
    }
    for (QString &value : variation.values)
        value = value.trimmed();
    return variation.values.contains(QString()) ? std::nullopt : std::optional(variation);
}

QString Sweep::problem() const
{
    if (firstSeed < 0 || lastSeed < firstSeed)
        return tr("the first seed must be 0 or more, and the last no smaller");
    QString notSimulated = tr("a sweep needs the simulated control, not real streams");
    const Settings base = settingsFor({});
    if (base.needsRealTime())
        return notSimulated;
    if (const QString camera = base.cameraWithoutBackend(); !camera.isEmpty()) {
        return tr("camera \"%1\" has a url, but a sweep is simulated: in [control], set backend = "
                  "\"simulated\"")
            .arg(camera);
    }

    qint64 combinations = 1;
    QStringList keys;
    for (const Variation &variation : variations) {
        if ((combinations *= variation.values.size()) > maxCombinations)
            return tr("too many combinations: the limit is %L1").arg(maxCombinations);
        if (keys.contains(variation.key) || variation.values.isEmpty())
            return tr("%1 must be varied once, with all its values").arg(variation.key);
        keys.append(variation.key);
        for (const QString &value : variation.values) {
            Settings changed;
            if (const QString error = assignSetting(changed, variation.key, value);
                !error.isEmpty())
                return variation.key + ": "_L1 + error;
            const auto hasUrl = [](const auto &camera) { return camera.second.url.has_value(); };
            if (changed.needsRealTime() || std::ranges::any_of(changed.cameras, hasUrl))
                return notSimulated;
        }
    }
    if (lastSeed - firstSeed >= maxRuns / combinations)
        return tr("too many runs: the limit is %L1").arg(maxRuns);
    if (variations.isEmpty())
        return {};
    const QString clash = whyAFileWouldRefuse(*this);
    return clash.isEmpty() ? whyNoEffect(*this) : clash;
}

Settings Sweep::settingsFor(const QStringList &values) const
{
    Settings varied = settings ? *settings : scenario->settings;
    for (qsizetype i = 0; i < values.size(); ++i)
        assignSetting(varied, variations[i].key, values[i]);
    return varied;
}

QList<SweepResult> Sweep::run(const std::function<bool(double)> &progress) const
{
    SweepWork shared(*this);
    const qint64 wanted = jobs > 0 ? std::min(jobs, maxJobs) : QThread::idealThreadCount();
    std::vector<std::future<void>> workers(size_t(std::min(wanted, shared.runCount())));
    // If a thread throws or cannot start, the others must not be waited for to the end.
    const auto stopOthers = qScopeGuard([&shared] { shared.cancel(); });
    for (std::future<void> &worker : workers)
        worker = std::async(std::launch::async, &SweepWork::work, &shared);
    for (std::future<void> &worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            if (progress && !progress(shared.shareDone()))
                shared.cancel();
        }
        worker.get();
    }
    return shared.isCancelled() ? QList<SweepResult>() : shared.results();
}

} // namespace cue
