#include "arguments.h"
#include "console.h"
#include "reports.h"

#include <cuewatch/recorder.h>
#include <cuewatch/scenariofile.h>

#include <QElapsedTimer>
#include <QFileInfo>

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
    const ReadResult read = readScenario(report.file);
    if (!read.scenario) {
        printError(report.inputError = read.error.toString());
        return Status::BadInput;
    }
    report.title = read.scenario->title;

    History history;
    history.setCapacity(History::unbounded);
    history.setKeepsRecipes(false);
    Recorder recorder;
    RunOptions options{.session = {.seed = request.seed}};
    options.watch = [&](EventSource &source) {
        if (request.asJson)
            QObject::connect(&source, &EventSource::happened, &history, &History::append);
        const RecordingHeader header{report.title, request.seed.value_or(read.scenario->seed)};
        if (!request.recording.isEmpty() && !recorder.start(request.recording, header, &source))
            throw Exit{Status::BadInput, recorder.error()};
    };
    report.result = runScenario(read.scenario, options);
    report.seconds = double(timer.elapsed()) / 1000;

    if (request.asJson)
        printJson(report, history.record());
    else
        printSummary(report);
    recorder.finish();
    if (!recorder.error().isEmpty()) {
        printError(recorder.error());
        return Status::BadInput;
    }
    return report.result->passed() ? Status::Passed : Status::Failed;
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
    if (!junit.isEmpty() && !request.recording.isEmpty()
        && QFileInfo(junit).absoluteFilePath() == QFileInfo(request.recording).absoluteFilePath())
        given.fail(u"--junit and --record need a file each"_s);

    Status status = Status::Passed;
    qsizetype passed = 0;
    QList<FileReport> reports;
    for (const QString &file : files) {
        const Status own = runFile(request, reports.emplace_back(FileReport{file}));
        passed += own == Status::Passed;
        status = std::max(status, own);
    }
    if (!request.asJson && files.size() > 1)
        printLine(u"%1 passed, %2 failed"_s.arg(passed).arg(files.size() - passed));
    if (const QString error = junit.isEmpty() ? junit : saveJUnit(junit, reports); !error.isEmpty())
        throw Exit{Status::BadInput, error};
    return status;
}

} // namespace cue::cli
