#include "arguments.h"
#include "console.h"
#include "reports.h"

#include <cuewatch/sweep.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <system_error>

using namespace Qt::StringLiterals;

namespace cue::cli {

static QJsonValue toJson(std::optional<qint64> number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

static QJsonObject toJson(const Rate &rate)
{
    return {{u"value"_s, rate.value}, {u"low"_s, rate.low}, {u"high"_s, rate.high}};
}

static QJsonObject toJson(const TimeHistogram &times)
{
    QJsonObject percentiles;
    for (const int percent : {50, 90, 95, 99, 100}) {
        const auto time = times.percentile(percent);
        percentiles[percent == 100 ? u"max"_s : u"p%1"_s.arg(percent)] =
            time ? QJsonValue(qint64(time->count())) : QJsonValue();
    }
    return percentiles;
}

static void printSweepJson(const Sweep &sweep, const QList<SweepResult> &results)
{
    QJsonArray entries;
    for (const SweepResult &result : results) {
        QJsonObject values;
        for (qsizetype i = 0; i < result.values.size(); ++i) {
            // Numbers and flags keep their type.
            const QString &text = result.values[i];
            const QJsonArray typed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
            values[sweep.variations[i].key] = typed.isEmpty() ? QJsonValue(text) : typed.first();
        }
        entries.append(
            QJsonObject{{u"values"_s, values},
                        {u"verdict"_s, verdictWord(result.verdict())},
                        {u"runs"_s, result.runs},
                        {u"runs_failed"_s, result.runsFailed},
                        {u"run_failure_rate"_s, toJson(result.runFailureRate())},
                        {u"first_failed_seed"_s, toJson(result.firstFailedSeed)},
                        {u"tasks"_s, result.tasks.total},
                        {u"tasks_succeeded"_s, result.tasksSucceeded.total},
                        {u"task_success_rate"_s, toJson(result.taskSuccessRate())},
                        {u"tasks_dropped"_s, result.tasksDropped.total},
                        {u"tasks_cancelled"_s, result.tasksCancelled.total},
                        {u"tasks_unfinished"_s, result.tasksUnfinished.total},
                        {u"tasks_failed"_s, result.tasksFailed.total},
                        {u"task_failure_rate"_s, toJson(result.taskFailureRate())},
                        {u"first_seed_with_failed_task"_s, toJson(result.firstSeedWithFailedTask)},
                        {u"attempts"_s, result.attempts},
                        {u"attempts_per_task"_s, result.attemptsPerTask()},
                        {u"task_ms"_s, toJson(result.taskTimes)},
                        {u"run_ms"_s, toJson(result.runTimes)}});
    }
    printRaw(QJsonDocument(QJsonObject{{u"results"_s, entries}}).toJson().toStdString());
}

static QStringList cellsOf(const SweepResult &result)
{
    const auto seedText = [](std::optional<qint64> seed) {
        return seed ? QString::number(*seed) : u"-"_s;
    };
    return result.values
           + QStringList{result.taskSuccessRate().toString(),
                         result.taskFailureRate().percentText(),
                         result.shareOf(result.tasksDropped).percentText(),
                         result.shareOf(result.tasksCancelled).percentText(),
                         result.shareOf(result.tasksUnfinished).percentText(),
                         seedText(result.firstSeedWithFailedTask),
                         QString::number(result.attemptsPerTask(), 'f', 2),
                         durationText(result.taskTimes.percentile(50)),
                         durationText(result.taskTimes.percentile(95)),
                         durationText(result.taskTimes.percentile(99)),
                         durationText(result.runTimes.percentile(95)),
                         result.verdict() == Verdict::NothingExpected
                             ? u"-"_s
                             : result.runFailureRate().toString(),
                         seedText(result.firstFailedSeed)};
}

static void printSweepTable(const Sweep &sweep, const QList<SweepResult> &results)
{
    QList<QStringList> rows(1);
    for (const Variation &variation : sweep.variations)
        rows[0].append(variation.key);
    rows[0] += u"tasks succeeded,failed,dropped,cancelled,unfinished,seed of a "
               u"failure,attempts,task p50,p95,"
               "p99,run p95,runs failed,first seed"_s.split(u',');
    std::ranges::transform(results, std::back_inserter(rows), cellsOf);

    QList<qsizetype> widths(rows[0].size());
    for (const QStringList &row : std::as_const(rows)) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            row[i] = row[i].rightJustified(widths[i]);
        printLine(row.join("  "_L1));
    }
    printLine(u"%1 runs a row, with 95 % intervals. A run fails on an unmet expectation."_s.arg(
        results.first().runs));
    if (std::ranges::count(results, Verdict::NothingExpected, &SweepResult::verdict) > 0)
        printLine(u"Nothing was expected of the runs, but that every task ends."_s);
}

Status sweepCommand(const QStringList &arguments)
{
    const Arguments given(
        u"sweep"_s, u"FILE --seeds A..B"_s,
        u"Runs a scenario for each seed and each combination of values."_s,
        {{u"seeds"_s, u"The first and the last seed."_s, u"A..B"_s},
         {u"vary"_s, u"Values to try, as in queue.retries=1,3,5. May be given again."_s,
          u"KEY=V1,V2,..."_s},
         {u"jobs"_s, u"How many threads to use. By default, one for each core."_s, u"N"_s},
         {u"json"_s, u"Print JSON in place of a table."_s}},
        arguments);
    const QString file = given.files(1, 1).constFirst();

    Sweep sweep;
    const QStringList seeds = given.value(u"seeds"_s).split(".."_L1);
    bool isFirstGood = false;
    bool isLastGood = false;
    sweep.firstSeed = seeds.first().toLongLong(&isFirstGood);
    sweep.lastSeed = seeds.last().toLongLong(&isLastGood);
    if (seeds.size() > 2 || !isFirstGood || !isLastGood)
        given.fail(u"--seeds must be a range such as 1..1000"_s);
    sweep.jobs = int(given.number(u"jobs"_s, 1, Sweep::maxJobs).value_or(0));
    for (const QString &text : given.values(u"vary"_s)) {
        const auto variation = Variation::parse(text);
        if (!variation)
            given.fail(u"--vary must be a key and its values, such as queue.retries=1,3,5"_s);
        sweep.variations.append(*variation);
    }
    sweep.scenario = requireScenario(file);
    if (const QString problem = sweep.problem(); !problem.isEmpty())
        given.fail(problem);

    QList<SweepResult> results;
    try {
        results = sweep.run([](double share) {
            showProgress(share);
            return true;
        });
    } catch (const std::system_error &error) {
        given.fail(u"cannot start a thread, so try fewer --jobs: "_s
                   + QString::fromLocal8Bit(error.what()));
    }
    clearProgress();
    if (given.has(u"json"_s))
        printSweepJson(sweep, results);
    else
        printSweepTable(sweep, results);
    const auto hasFailed = [](const SweepResult &result) { return result.runsFailed > 0; };
    return std::ranges::any_of(results, hasFailed) ? Status::Failed : Status::Ok;
}

} // namespace cue::cli
