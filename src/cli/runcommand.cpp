#include "arguments.h"
#include "console.h"
#include "reports.h"

#include <cuewatch/backends.h>
#include <cuewatch/demos.h>
#include <cuewatch/recorder.h>

#include <QDeadlineTimer>
#include <QElapsedTimer>

using namespace Qt::StringLiterals;

namespace cue::cli {

namespace {

struct RunRequest
{
    std::optional<qint64> seed;
    bool asJson = false;
    QString recording;
};

Status runFile(const RunRequest &request, FileReport &report)
{
    QElapsedTimer timer;
    timer.start();
    const ReadResult read = openScenario(report.file);
    if (!read.scenario) {
        printError(report.error = read.error.toString());
        return Status::BadInput;
    }
    report.title = read.scenario->title;
    printDestinations(report.file, *read.scenario);

    History history;
    history.setCapacity(History::unbounded);
    history.setKeepsRecipes(false);
    Recorder recorder;
    RunOptions options{.session = {.seed = request.seed,
                                   .createControl = builtInBackend(read.scenario->settings)}};
    options.watch = [&](EventSource &source) {
        if (request.asJson)
            QObject::connect(&source, &EventSource::happened, &history, &History::append);
        const RecordingHeader header{report.title, request.seed.value_or(read.scenario->seed)};
        if (!request.recording.isEmpty() && !recorder.start(request.recording, header, &source))
            throw Exit{Status::BadInput, recorder.errorString()};
    };
    report.result = runScenario(read.scenario, options);
    report.error.clear();
    report.seconds = double(timer.elapsed()) / 1000;

    if (request.asJson)
        printJson(report, history.record());
    else
        printSummary(report);
    flushOutput();
    if (!recorder.finish()) {
        printError(report.error = recorder.errorString());
        return Status::BadInput;
    }
    return statusOf(*report.result);
}

void printTotals(const QList<FileReport> &reports)
{
    const auto count = [&](Verdict verdict) {
        return std::ranges::count_if(reports, [verdict](const FileReport &report) {
            return report.result && report.result->verdict() == verdict;
        });
    };
    const qsizetype passed = count(Verdict::Passed);
    const qsizetype untested = count(Verdict::NothingExpected);
    const QString line =
        u"%1 passed, %2 failed"_s.arg(passed).arg(reports.size() - passed - untested);
    printLine(untested == 0 ? line : u"%1, %2 expected nothing"_s.arg(line).arg(untested));
}

} // namespace

Status runCommand(const QStringList &arguments)
{
    const Arguments given(
        u"run"_s, u"FILE..."_s, u"Runs scenarios, and checks their expectations."_s,
        {{u"seed"_s, u"Use this seed in place of each file's."_s, u"N"_s},
         {u"json"_s, u"Print each run in full, as one line of JSON."_s},
         {u"junit"_s, u"Write a JUnit XML report, with a test case for each file."_s, u"OUT"_s},
         {u"record"_s, u"Record the run, for the window to open."_s, u"OUT"_s}},
        arguments);
    const RunRequest request{given.number(u"seed"_s, 0, std::numeric_limits<qint64>::max()),
                             given.has(u"json"_s), given.output(u"record"_s)};
    const QString junit = given.output(u"junit"_s);
    const QStringList files = given.files(1, arguments.size());
    if (!request.recording.isEmpty() && files.size() > 1)
        given.fail(u"--record takes one scenario only"_s);
    given.requireDifferentOutputs(u"junit"_s, u"record"_s);

    QList<FileReport> reports;
    for (const QString &file : files)
        reports.append(
            {.file = file, .error = u"the run was interrupted before this file was done"_s});

    // The JUnit report is saved before each file. With many files that would take quadratic time,
    // so it is then saved once a second.
    constexpr qsizetype fewFiles = 50;
    QDeadlineTimer nextSave;
    Status status = Status::Ok;
    for (FileReport &report : reports) {
        if (reports.size() <= fewFiles || nextSave.hasExpired()) {
            saveJUnitSoFar(junit, reports);
            nextSave.setRemainingTime(std::chrono::seconds(1));
        }
        status = std::max(status, runFile(request, report));
    }
    if (!request.asJson && files.size() > 1)
        printTotals(reports);
    saveJUnit(junit, reports);
    return status;
}

} // namespace cue::cli
