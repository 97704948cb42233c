#include "arguments.h"
#include "console.h"

#include <cuewatch/scenariofile.h>
#include <cuewatch/scenariosearch.h>
#include <cuewatch/sweep.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace cue::cli {

static void printExplorationJson(const ScenarioExploration &found)
{
    using Limit = SearchResult::Limit;
    const QJsonValue limit = found.limit == Limit::None   ? QJsonValue()
                             : found.limit == Limit::Time ? QJsonValue(u"time"_s)
                                                          : QJsonValue(u"runs"_s);
    QJsonObject object{{u"passed"_s, found.passed()},
                       {u"runs"_s, found.runs()},
                       {u"complete_faults"_s, found.completeFaults},
                       {u"complete_runs"_s, found.completeRuns},
                       {u"random_runs"_s, found.randomRuns},
                       {u"stopped_by"_s, limit},
                       {u"summary"_s, found.summary()}};
    if (found.faults) {
        QJsonArray story;
        for (const QString &line : found.story)
            story.append(line.simplified());
        object[u"faults"_s] = *found.faults;
        object[u"smallest"_s] = found.isSmallest();
        object[u"story"_s] = story;
        object[u"problems"_s] = QJsonArray::fromStringList(found.problems);
    }
    printRaw(QJsonDocument(object).toJson().toStdString());
}

static void printExploration(const QString &file, const ScenarioExploration &found)
{
    const bool isPartial = found.passed() && found.limit != SearchResult::Limit::None;
    printLine((found.passed() ? "PASS "_L1 : "FAIL "_L1) + file
              + (isPartial ? " (not all runs were tried)"_L1 : ""_L1));
    printLine("  "_L1 + found.summary());
    for (const QString &line : found.story)
        printLine(line);
    for (const QString &problem : found.problems)
        printLine("  "_L1 + problem);
}

Status exploreCommand(const QStringList &arguments)
{
    SearchOptions options{.faults = usualScenarioFaults, .timeLimit = std::chrono::minutes(1)};
    const Arguments given(
        u"explore"_s, u"FILE"_s,
        u"Adds faults to a scenario in every order, and finds the fewest that make it end wrong."_s,
        {{u"faults"_s, u"The most faults to add to one run. By default, 2."_s, u"N"_s},
         {u"seconds"_s, u"How long to search at most. By default, 60."_s, u"N"_s},
         {u"runs"_s, u"How many runs to try before random ones. By default, 1000000."_s, u"N"_s},
         {u"jobs"_s, u"How many threads to use. By default, one for each core."_s, u"N"_s},
         {u"save"_s, u"Write the run that fails as a scenario."_s, u"OUT"_s},
         {u"json"_s, u"Print JSON in place of text."_s}},
        arguments);
    const QString file = given.files(1, 1).constFirst();
    options.faults = int(given.number(u"faults"_s, 0, 1000).value_or(options.faults));
    options.maxRuns = given.number(u"runs"_s, 1, Sweep::maxRuns).value_or(options.maxRuns);
    if (const auto seconds = given.number(u"seconds"_s, 1, 1'000'000))
        options.timeLimit = std::chrono::seconds(*seconds);
    const auto jobs = int(given.number(u"jobs"_s, 1, Sweep::maxJobs).value_or(0));
    const QString out = given.scenarioOutput(u"save"_s);

    const ScenarioExploration found =
        exploreScenario(*requireScenario(file), options, jobs, showProgress);
    clearProgress();
    if (!found.error.isEmpty())
        throw Exit{Status::BadInput, file + ": "_L1 + found.error};
    if (given.has(u"json"_s))
        printExplorationJson(found);
    else
        printExploration(file, found);
    if (found.failing && !out.isEmpty())
        exitOnError(saveScenario(*found.failing, out));
    return found.passed() ? Status::Ok : Status::Failed;
}

} // namespace cue::cli
