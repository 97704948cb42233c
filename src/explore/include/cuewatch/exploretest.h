#pragma once

// For a QtTest of your own. Link Cuewatch::Explore and Qt6::Test.

#include <cuewatch/detail/quietchecks.h>
#include <cuewatch/explore.h>
#include <cuewatch/testprinting.h>
#include <cuewatch/virtualtime.h>

#include <QRegularExpression>
#include <QTest>
#include <QTestEventLoop>

namespace cue {

namespace detail {

/// QtTest makes this object when the first check fails, and warns if that is on another thread.
inline const bool hasTestEventLoop = (qAddPreRoutine([] { QTestEventLoop::instance(); }), true);

/// The harness for the next search of the present test function. Its name tells it from the others.
inline Harness qtTestHarness(bool reports)
{
    // Qt only warns if the body starts a timer that was made outside it, and the timer never fires.
    static const QRegularExpression outside(
        QStringLiteral("Timers cannot be started from another thread"));
    QTest::failOnWarning(outside);

    Harness harness{&QTest::currentTestFailed, reports, {}, {}};
    if (!reports)
        return harness;
    static QString lastName;
    static int count = 0;
    static const QRegularExpression unsafe(QStringLiteral("[^A-Za-z0-9_]+"));
    QString name = QString::fromUtf8(QTest::currentTestFunction());
    if (const QString tag = QString::fromUtf8(QTest::currentDataTag()); !tag.isEmpty())
        name += u'-' + tag;
    count = std::exchange(lastName, name) == name ? count + 1 : 1;
    name.replace(unsafe, QStringLiteral("-"));
    if (count > 1)
        name += u'.' + QString::number(count);
    harness.recording = QStringLiteral("cuewatch-%1.jsonl").arg(name);
    harness.tokenPrefix = name + u':';
    return harness;
}

inline void failTest(const QString &summary, const TrialFailure &failure, const char *file,
                     int line)
{
    QStringList lines{summary};
    if (!failure.isReported && !failure.problem.isEmpty())
        lines.append(failure.problem);
    lines += failure.story;
    if (!failure.recording.isEmpty())
        lines.append(QStringLiteral("Open it with: cuewatch ") + failure.recording);
    if (!failure.token.isEmpty())
        lines.append(QStringLiteral("Replay it with: CUEWATCH_REPLAY=") + failure.token);
    if (failure.line > 0) {
        file = failure.file.constData();
        line = failure.line;
    }
    QTest::qFail(qUtf8Printable(lines.join(u"\n   ")), file, line);
}

} // namespace detail

/// Runs \a body under every order of faults that \a options allow, the fewest faults first, and
/// fails the test at the first run that fails. That run's story is printed and recorded in the
/// current directory. Otherwise it logs what was covered. Returns whether the test may go on.
///
/// If the environment variable CUEWATCH_REPLAY holds a token that this search has printed, it makes
/// only that run. \a body is called on a thread of its own; see withVirtualTime().
inline bool explore(const TrialBody &body, const SearchOptions &options = {},
                    const char *file = __builtin_FILE(), int line = __builtin_LINE())
{
    const detail::Harness harness = detail::qtTestHarness(true);
    const QString token = qEnvironmentVariable("CUEWATCH_REPLAY");
    const bool isReplay = token.startsWith(harness.tokenPrefix);
    const Exploration found =
        isReplay ? detail::replay(body, options, harness, token.sliced(harness.tokenPrefix.size()))
                 : detail::explore(body, options, harness);
    const QString summary = isReplay && found.error.isEmpty()
                                ? QStringLiteral("One run was replayed, and nothing was searched.")
                                : found.summary();
    if (!found.passed())
        detail::failTest(summary, found.failure, file, line);
    else if (isReplay || found.limit != SearchResult::Limit::None)
        qWarning("%s", qUtf8Printable(summary));
    else
        qInfo("%s", qUtf8Printable(summary));
    return found.passed();
}

/// The same search, which only returns what it found. Use it to show that a bug is there.
[[nodiscard]] inline Exploration findFailure(const TrialBody &body,
                                             const SearchOptions &options = {})
{
    return detail::explore(body, options, detail::qtTestHarness(false));
}

/// Runs \a body under the faults of a scenario, with each of \a seeds or else with the file's own,
/// and fails the test at the first run that fails. Of the scenario's steps, only those that act on
/// the control apply. The seed also says when the actions come. Returns whether the test may go on.
inline bool runUnder(const QString &scenarioFile, const TrialBody &body,
                     std::optional<Seeds> seeds = {}, const char *file = __builtin_FILE(),
                     int line = __builtin_LINE())
{
    const Sampling found = detail::sample(scenarioFile, body, seeds, detail::qtTestHarness(true));
    for (const QString &warning : found.warnings)
        qInfo("%s: %s", qUtf8Printable(scenarioFile), qUtf8Printable(warning));
    if (!found.error.isEmpty()) {
        detail::failTest(found.error, {}, file, line);
    } else if (found.firstFailedSeed) {
        detail::failTest(QStringLiteral("The run with seed %1 fails.").arg(*found.firstFailedSeed),
                         found.failure, file, line);
    }
    return found.error.isEmpty() && !found.firstFailedSeed;
}

/// The same runs, which are all made and only counted. Only a Sampling::error fails the test.
[[nodiscard]] inline Sampling sample(const QString &scenarioFile, const TrialBody &body,
                                     Seeds seeds, const char *file = __builtin_FILE(),
                                     int line = __builtin_LINE())
{
    Sampling found = detail::sample(scenarioFile, body, seeds, detail::qtTestHarness(false));
    if (!found.error.isEmpty())
        detail::failTest(found.error, {}, file, line);
    return found;
}

} // namespace cue
