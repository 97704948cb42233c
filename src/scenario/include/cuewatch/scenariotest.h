#pragma once

// For a QtTest of your own. Link Cuewatch::Scenario and Qt6::Test.

#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>

#include <QTest>

namespace cue {

/// What is wrong with a scenario file or with its run, one line each; empty if all is well.
inline QString scenarioProblems(const QString &fileOrName, const RunOptions &options = {})
{
    const ReadResult read = readScenario(fileOrName);
    if (!read.scenario)
        return read.error.toString();
    const RunResult result = runScenario(read.scenario, options);
    if (result.passed())
        return {};
    return QStringLiteral("%1, with seed %2:\n  %3")
        .arg(fileOrName, QString::number(result.seed), result.problems.join(u"\n  "));
}

} // namespace cue

/// Runs a scenario, and fails the test with its unmet expectations. Takes the arguments of
/// cue::scenarioProblems().
#define CUEWATCH_VERIFY_SCENARIO(...)                                                              \
    do {                                                                                           \
        const QString cuewatchProblems = cue::scenarioProblems(__VA_ARGS__);                       \
        if (!cuewatchProblems.isEmpty())                                                           \
            QFAIL(qUtf8Printable(cuewatchProblems));                                               \
    } while (false)
