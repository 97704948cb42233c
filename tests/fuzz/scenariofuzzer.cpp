#include "fuzzing.h"

#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>

using namespace cue;

// What is read must be written so that it reads the same, and must run.
static void fuzz(const QByteArray &input)
{
    const auto scenario = parseScenario(input).scenario;
    if (!scenario)
        return;
    const QString text = formatScenario(*scenario, scenario->directory);
    const ReadResult again = parseScenario(text.toUtf8());
    if (!again.scenario)
        qFatal("%s\n%s", qUtf8Printable(again.error.toString()), qUtf8Printable(text));
    if (again.scenario->steps.size() != scenario->steps.size())
        qFatal("Steps were lost:\n%s", qUtf8Printable(text));

    const auto isSmall = [](const Step &step) { return step.submission().repeat <= 20; };
    if (!scenario->usesStreams() && std::ranges::all_of(scenario->steps, isSmall))
        runScenario(scenario, {.keepGoing = [left = 10]() mutable { return --left > 0; }});
}
