#include "searcher.h"
#include "trialrun.h"

#include <cuewatch/explore.h>
#include <cuewatch/recording.h>
#include <cuewatch/scenariofile.h>

#include <QFileInfo>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

thread_local detail::Checks *checksOfThread = nullptr;

/// Makes the runs of one body, on the thread that has virtual time.
class TrialRunner
{
public:
    struct Result
    {
        bool hasFailed = false;
        /// A check that cannot be made quiet has failed. The test framework now reports the test as
        /// failed whatever later runs do, so they cannot be judged.
        bool hasBypassedChecks = false;
        TrialFailure failure;
        int calls = 0;
        QStringList warnings;
    };

    TrialRunner(const TrialBody &body, const detail::Harness &harness, FaultKinds kinds)
        : setup{.kinds = kinds, .passesRealTime = true}, m_body(body), m_harness(harness)
    {}

    /// Calls \a work on that thread. With \a isWatched, a run that blocks ends the program.
    void onThread(bool isWatched, const std::function<void()> &work);
    Result run(Chooser &chooser, bool reportsFailure, TrialRecorder *recorder = nullptr);
    /// Makes a failed run again, to record its story. Sets the error unless it fails again.
    TrialFailure reproduce(const Plan &plan, const Result &first);
    TrialFailure withStory(TrialFailure failure, const Plan &plan,
                           const TrialRecorder &recorder) const;
    void explainDifference(const Plan &plan);

    TrialRun::Setup setup; ///< Each run resets its passesRealTime.
    QString error;         ///< The first.

private:
    void watch();

    const TrialBody &m_body;
    const detail::Harness &m_harness;
    VirtualDispatcher *m_dispatcher = nullptr;
    std::atomic<const Chooser *> m_current = nullptr;
    std::atomic<int> m_secondsInRun = 0;
};

void TrialRunner::onThread(bool isWatched, const std::function<void()> &work)
{
    const auto start = [&](VirtualDispatcher &dispatcher) {
        m_dispatcher = &dispatcher;
        work();
    };
    const QString outside = VirtualDispatcher::runOnThread(start, [&] {
        if (isWatched)
            watch();
    });
    if (!outside.isEmpty())
        error = outside;
}

// A thread cannot be stopped safely, so a stuck run ends the program. Its plan no longer changes,
// so this thread may read it.
void TrialRunner::watch()
{
    constexpr int mostSeconds = 30;
    if (const Chooser *chooser = m_current; chooser && ++m_secondsInRun > mostSeconds) {
        qFatal("The run never ends: it has not returned for %d s. It loops, or blocks as "
               "QFuture::waitForFinished() does. Replay it with CUEWATCH_REPLAY=%s",
               mostSeconds, qUtf8Printable(m_harness.tokenPrefix + planToText(chooser->plan())));
    }
}

TrialRunner::Result TrialRunner::run(Chooser &chooser, bool reportsFailure, TrialRecorder *recorder)
{
    m_secondsInRun = 0;
    m_current = &chooser;
    const auto leave = qScopeGuard([this] { m_current = nullptr; });
    detail::Checks checks{.isQuiet = !reportsFailure};
    const QScopedValueRollback current(checksOfThread, &checks);
    const bool hadFailed = m_harness.hasFailed();

    setup.recorder = recorder;
    TrialRun trial(*m_dispatcher, chooser, setup);
    setup.passesRealTime = false;
    trial.perform(m_body);

    Result result{.failure = std::move(checks.failure), .calls = trial.calls().count()};
    result.failure.isReported = !hadFailed && m_harness.hasFailed();
    result.hasBypassedChecks = result.failure.isReported && !checks.hasFailed;
    const bool hasFailedCheck = checks.hasFailed || result.hasBypassedChecks;
    if (!hasFailedCheck)
        result.failure.problem = trial.problem();
    // A check that fails before Trial::run() leaves the body early, which is no error.
    if (error.isEmpty() && !hasFailedCheck)
        error = trial.errorString();
    result.hasFailed = hasFailedCheck || !trial.problem().isEmpty() || !error.isEmpty();
    result.warnings = trial.warnings();
    return result;
}

TrialFailure TrialRunner::reproduce(const Plan &plan, const Result &first)
{
    TrialRecorder recorder;
    Chooser chooser(plan);
    setup.passesRealTime = true;
    Result again = run(chooser, false, &recorder);
    if ((!again.hasFailed && !first.hasBypassedChecks) || chooser.plan() != plan)
        explainDifference(plan);
    again.failure.isReported = first.failure.isReported;
    return error.isEmpty() ? withStory(std::move(again.failure), plan, recorder) : TrialFailure();
}

TrialFailure TrialRunner::withStory(TrialFailure failure, const Plan &plan,
                                    const TrialRecorder &recorder) const
{
    failure.story = recorder.story().lines();
    failure.token = m_harness.tokenPrefix + planToText(plan);
    if (const QString &path = m_harness.recording; !path.isEmpty()) {
        const RecordingHeader header{.title = QFileInfo(path).completeBaseName()};
        if (const QString why = saveRecording(path, recorder.record(), header); why.isEmpty())
            failure.recording = QFileInfo(path).absoluteFilePath();
        else
            failure.story.append(u"The run could not be recorded: "_s + why);
    }
    return failure;
}

void TrialRunner::explainDifference(const Plan &plan)
{
    const QRandomGenerator before = *QRandomGenerator::global();
    std::array<TrialRecorder, 2> recorders;
    setup.passesRealTime = true;
    for (TrialRecorder &recorder : recorders) {
        Chooser chooser(plan);
        run(chooser, false, &recorder);
    }
    if (!error.isEmpty())
        return;
    error = u"The code does not repeat itself: the same faults and actions gave different runs. "_s;
    if (const auto [one, other] = recorders[0].story().firstDifference(recorders[1].story());
        one != other)
        error += u"One has \"%1\" where another has \"%2\". "_s.arg(one, other);
    error += before != *QRandomGenerator::global()
                 ? u"It draws from QRandomGenerator::global(): give it a generator with a seed."_s
                 : u"Look for real time, randomness, threads, and state that outlives the body."_s;
}

} // namespace

Rate Sampling::failureRate() const
{
    return SweepResult{.runs = runs, .runsFailed = runsFailed}.runFailureRate();
}

detail::Checks *detail::currentChecks()
{
    return checksOfThread;
}

Exploration detail::explore(const TrialBody &body, const SearchOptions &options,
                            const Harness &harness)
{
    Exploration exploration;
    TrialRunner runner(body, harness, options.kinds);
    runner.onThread(true, [&] {
        TrialRunner::Result failed;
        bool hasCalls = false;
        const auto run = [&](Chooser &chooser) {
            const TrialRunner::Result result =
                runner.run(chooser, harness.reports && chooser.isLastIfFailing);
            hasCalls |= result.calls > 0;
            chooser.forbidsShrinking = result.hasBypassedChecks || !runner.error.isEmpty();
            if (result.hasFailed)
                failed = result;
            return result.hasFailed;
        };
        const Searcher::Found found = Searcher(run, options).search();
        static_cast<SearchResult &>(exploration) = found.result;
        if (!runner.error.isEmpty())
            return;
        if (found.isUnrepeatable) {
            runner.explainDifference(found.plan);
        } else if (exploration.faults) {
            exploration.failure = runner.reproduce(found.plan, failed);
        } else if (!hasCalls && (options.faults > 0 || exploration.runs() == 1)) {
            runner.error = u"The body made no call to its control and no fake call, so no fault "
                           "could be tried."_s;
        }
    });
    if (!runner.error.isEmpty()) {
        exploration.error = runner.error;
        exploration.faults.reset();
    }
    return exploration;
}

Exploration detail::replay(const TrialBody &body, const SearchOptions &options,
                           const Harness &harness, QStringView token)
{
    Exploration exploration;
    const std::optional<Plan> plan = planFromText(token);
    Chooser chooser(plan.value_or(Plan()));
    TrialRunner runner(body, harness, options.kinds);
    runner.onThread(false, [&] {
        TrialRecorder recorder;
        TrialRunner::Result result = runner.run(chooser, harness.reports, &recorder);
        exploration.furtherRuns = 1;
        if (result.hasFailed) {
            exploration.faults = chooser.faults();
            exploration.failure =
                runner.withStory(std::move(result.failure), chooser.plan(), recorder);
        }
    });
    exploration.error = runner.error;
    if (exploration.error.isEmpty() && chooser.plan() != plan)
        exploration.error = u"The token does not fit this body, which may have changed since."_s;
    return exploration;
}

Sampling detail::sample(const QString &scenarioFile, const TrialBody &body,
                        std::optional<Seeds> seeds, const Harness &harness)
{
    Sampling sampling;
    const ReadResult read = readScenario(scenarioFile);
    if (!read.scenario)
        return {.error = read.error.toString()};
    const qint64 first = seeds ? seeds->first : read.scenario->seed;
    const qint64 last = seeds ? seeds->last : first;
    if (first < 0 || last < first)
        return {.error = u"The first seed must be 0 or more, and the last no smaller."_s};

    TrialRunner runner(body, harness, {});
    runner.setup.scenario = read.scenario;
    runner.onThread(first != last, [&] {
        bool hasCalls = false;
        while (sampling.runs <= last - first && runner.error.isEmpty()) {
            const qint64 seed = runner.setup.seed = first + sampling.runs++;
            Chooser chooser(Random(quint64(seed), {3}), 0, 0);
            const TrialRunner::Result result = runner.run(chooser, harness.reports);
            hasCalls |= result.calls > 0;
            if (seed == first)
                sampling.warnings = result.warnings;
            sampling.warnings.removeIf(
                [&](const QString &warning) { return !result.warnings.contains(warning); });
            if (result.hasFailed && ++sampling.runsFailed == 1 && runner.error.isEmpty()) {
                sampling.firstFailedSeed = seed;
                sampling.failure = runner.reproduce(chooser.plan(), result);
                sampling.failure.token.clear();
            }
            if (result.hasBypassedChecks && !harness.reports) {
                runner.error =
                    u"A check other than QCOMPARE, QVERIFY, QVERIFY2 or QFAIL has failed "
                    "the test, so no rate can be measured."_s;
            }
            if (result.hasFailed && harness.reports)
                return;
        }
        if (!hasCalls && runner.error.isEmpty())
            runner.error = u"The body made no call, so the scenario's faults tested nothing."_s;
    });
    sampling.error = runner.error;
    return sampling;
}

} // namespace cue
