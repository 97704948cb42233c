#pragma once

// For a QtTest of your own. Link Cuewatch::Scenario and Qt6::Test, and Cuewatch::Streams if a
// scenario plays real streams.

#include <cuewatch/backends.h>
#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>

#include <QTest>

namespace cue {

/// What is wrong with a scenario file or with its run, one line each; empty if the run passes. A
/// scenario that expects nothing cannot pass. Faults and commands that reached nothing are logged.
static inline QString scenarioProblems(const QString &file, RunOptions options = {})
{
    const ReadResult read = readScenario(file);
    if (!read.scenario)
        return read.error.toString();
    SessionOptions &session = options.session;
    if (!session.createControl)
        session.createControl = builtInBackend(session.settings.value_or(read.scenario->settings));
    const RunResult result = runScenario(read.scenario, options);
    for (const QString &warning : result.warnings)
        qInfo("%s: %s", qUtf8Printable(file), qUtf8Printable(warning));
    if (result.verdict() == Verdict::Passed)
        return {};
    if (result.verdict() == Verdict::NothingExpected)
        return QStringLiteral("%1: nothing was expected, so nothing was tested").arg(file);
    return QStringLiteral("%1, with seed %2:\n  %3")
        .arg(file, QString::number(result.seed), result.problems.join(u"\n  "));
}

} // namespace cue

/// Runs a scenario, and fails the test unless the run passes. Takes the arguments of
/// cue::scenarioProblems().
#define CUEWATCH_VERIFY_SCENARIO(...)                                                              \
    do {                                                                                           \
        const QString cuewatchProblems = cue::scenarioProblems(__VA_ARGS__);                       \
        if (!cuewatchProblems.isEmpty())                                                           \
            QFAIL(qUtf8Printable(cuewatchProblems));                                               \
    } while (false)
