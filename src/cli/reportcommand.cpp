#include "arguments.h"
#include "console.h"
#include "reports.h"

#include <cuewatch/backends.h>
#include <cuewatch/history.h>
#include <cuewatch/report.h>

using namespace Qt::StringLiterals;

namespace cue::cli {

namespace {

struct ReportedRun
{
    RunRecord record;
    ReportFacts facts;
};

ReportedRun readForReport(const QString &path)
{
    const Recording recording = loadRecording(path);
    exitOnError(recording.error);
    if (!recording.notice.isEmpty())
        printError(recording.notice);
    return {recording.record, {recording.header}};
}

ReportedRun runForReport(const QString &file, std::optional<qint64> seed)
{
    const auto scenario = requireScenario(file);
    printDestinations(file, *scenario);
    History history;
    history.setCapacity(History::unbounded);
    history.setKeepsRecipes(false);
    RecordingHeader header{scenario->title, seed.value_or(scenario->seed)};
    RunOptions options{
        .session = {.seed = seed, .createControl = builtInBackend(scenario->settings)}};
    options.watch = [&](EventSource &source) {
        header.startedAt = startOf(*source.clock());
        for (const Event &event : source.snapshot())
            history.append(event);
        QObject::connect(&source, &EventSource::happened, &history, &History::append);
    };
    const RunResult result = runScenario(scenario, options);
    return {history.record(), reportFactsOf(result, header)};
}

} // namespace

Status reportCommand(const QStringList &arguments)
{
    const Arguments given(
        u"report"_s, u"FILE"_s, u"Describes the run of a scenario, or a recording, in Markdown."_s,
        {{u"seed"_s, u"Use this seed in place of the scenario's."_s, u"N"_s},
         {u"task"_s, u"Tell the story of this task. It can be given up to five times."_s, u"N"_s}},
        arguments);
    const QString file = given.files(1, 1).first();
    const auto seed = given.number(u"seed"_s, 0, std::numeric_limits<qint64>::max());
    const bool isRecorded = isMeantAsRecording(file);
    if (isRecorded && seed)
        given.fail(u"--seed applies to a scenario, and this is a recording"_s);
    const ReportedRun run = isRecorded ? readForReport(file) : runForReport(file, seed);

    std::vector<TaskId> tasks;
    for (const QString &number : given.values(u"task"_s)) {
        if (!run.record.find(tasks.emplace_back(number.toLongLong())))
            given.fail(u"the run has no task \"%1\""_s.arg(number));
    }
    printRaw(markdownReport(run.record, run.facts, tasks).toStdString());
    return run.facts.verdict == ReportFacts::Verdict::Failed ? Status::Failed : Status::Ok;
}

} // namespace cue::cli
