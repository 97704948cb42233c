#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>
#include <cuewatch/settingkeys.h>
#include <cuewatch/sweep.h>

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
class SweepCrew
{
public:
    explicit SweepCrew(const Sweep &sweep)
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
                handIn(std::exchange(sum, {}), std::exchange(result, due));
                options.session.settings = m_sweep.settingsFor(due->values);
            }
            options.session.seed = m_sweep.firstSeed + run % m_seeds;
            sum.add(runScenario(m_sweep.scenario, options));
        }
        handIn(sum, result);
    }

private:
    void handIn(const SweepResult &sum, SweepResult *result)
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
    alignas(64) std::atomic<qint64> m_next = 0;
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
    if (scenario->settings.needsRealTime())
        return notSimulated;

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
    return {};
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
    SweepCrew crew(*this);
    const qint64 wanted = jobs > 0 ? std::min(jobs, maxJobs) : QThread::idealThreadCount();
    std::vector<std::future<void>> workers(size_t(std::min(wanted, crew.runCount())));
    for (std::future<void> &worker : workers)
        worker = std::async(std::launch::async, &SweepCrew::work, &crew);
    for (std::future<void> &worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            if (progress && !progress(crew.shareDone()))
                crew.cancel();
        }
        worker.get();
    }
    return crew.isCancelled() ? QList<SweepResult>() : crew.results();
}

} // namespace cue
