#include "arguments.h"
#include "console.h"
#include "reports.h"

#include <cuewatch/export.h>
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

// Numbers and flags keep their type.
static QJsonValue settingToJson(const QString &text)
{
    const QJsonArray typed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return typed.isEmpty() ? QJsonValue(text) : typed.first();
}

static QJsonObject toJson(const std::map<QString, QString> &settings)
{
    QJsonObject object;
    for (const auto &[key, text] : settings)
        object[key] = settingToJson(text);
    return object;
}

static QJsonValue toJson(const std::optional<Difference> &difference)
{
    constexpr std::array findings{"same"_L1, "too_few"_L1, "chance"_L1, "better"_L1, "worse"_L1};
    if (!difference)
        return {};
    return QJsonObject{{u"finding"_s, findings[size_t(difference->finding)]},
                       {u"value"_s, difference->value},
                       {u"low"_s, difference->low},
                       {u"high"_s, difference->high}};
}

static void printSweepJson(const Sweep &sweep, const QList<SweepResult> &results)
{
    QJsonArray entries;
    for (const SweepResult &result : results) {
        QJsonObject values;
        for (qsizetype i = 0; i < sweep.variations.size(); ++i)
            values[sweep.variations[i].key] = settingToJson(result.values[i]);
        entries.append(
            QJsonObject{{u"values"_s, values},
                        {u"name"_s, sweep.compared.isEmpty() ? QJsonValue() : result.values.last()},
                        {u"difference"_s, toJson(result.difference)},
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
    QJsonArray compared;
    for (const NamedSettings &named : sweep.compared) {
        compared.append(QJsonObject{{u"name"_s, named.name},
                                    {u"values"_s, toJson(named.values)},
                                    {u"inherited"_s, toJson(sweep.inheritedBy(named))}});
    }
    const QJsonObject all{{u"results"_s, entries}, {u"compared"_s, compared}};
    printRaw(QJsonDocument(all).toJson().toStdString());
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

static QString assignmentsText(const std::map<QString, QString> &values)
{
    QStringList parts;
    for (const auto &[key, value] : values)
        parts.append(key + u'=' + value);
    return parts.isEmpty() ? u"nothing"_s : parts.join(", "_L1);
}

static QList<QStringList> tableOf(const Sweep &sweep, const QList<SweepResult> &results)
{
    QList<QStringList> rows(1);
    for (const Variation &dimension : sweep.dimensions())
        rows[0].append(dimension.key.isEmpty() ? u"settings"_s : dimension.key);
    rows[0] += QStringList{
        u"tasks succeeded"_s,   u"failed"_s,      u"dropped"_s,   u"cancelled"_s, u"unfinished"_s,
        u"seed of a failure"_s, u"attempts"_s,    u"task p50"_s,  u"p95"_s,       u"p99"_s,
        u"run p95"_s,           u"runs failed"_s, u"first seed"_s};
    std::ranges::transform(results, std::back_inserter(rows), cellsOf);
    return rows;
}

static QString saveSweepTable(const QString &path, const Sweep &sweep,
                              const QList<SweepResult> &results)
{
    QList<QStringList> rows = tableOf(sweep, results);
    if (sweep.compared.isEmpty())
        return exportTable(path, rows);
    rows[0] += {u"against the first"_s, u"sets"_s, u"inherits"_s};
    for (qsizetype i = 0; i < results.size(); ++i) {
        const NamedSettings &named = sweep.compared[i % sweep.compared.size()];
        const std::optional<Difference> &difference = results[i].difference;
        rows[i + 1] += {difference ? difference->toString() : QString(),
                        assignmentsText(named.values), assignmentsText(sweep.inheritedBy(named))};
    }
    return exportTable(path, rows);
}

static void printComparison(const Sweep &sweep, const QList<SweepResult> &results)
{
    printLine({});
    for (const NamedSettings &named : sweep.compared) {
        printLine(u"\"%1\" sets %2, and inherits %3."_s.arg(
            named.name, assignmentsText(named.values), assignmentsText(sweep.inheritedBy(named))));
    }
    printLine(u"Tasks that succeed, against \"%1\" on the same seeds:"_s.arg(
        sweep.compared.first().name));
    for (const SweepResult &result : results) {
        if (result.difference)
            printLine(
                u"  %1: %2"_s.arg(result.values.join(" / "_L1), result.difference->toString()));
    }
}

static void printSweepTable(const Sweep &sweep, const QList<SweepResult> &results)
{
    QList<QStringList> rows = tableOf(sweep, results);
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
    if (!sweep.compared.isEmpty())
        printComparison(sweep, results);
}

Status sweepCommand(const QStringList &arguments)
{
    const Arguments given(
        u"sweep"_s, u"FILE --seeds A..B"_s,
        u"Runs a scenario for each seed and each combination of values."_s,
        {{u"seeds"_s, u"The first and the last seed."_s, u"A..B"_s},
         {u"vary"_s, u"Values to try, as in queue.retries=1,3,5. May be given again."_s,
          u"KEY=V1,V2,..."_s},
         {u"compare"_s,
          u"Named settings, as in \"patient: timeout_ms=3000, retries=2\". Give it twice or more; each is held against the first."_s,
          u"NAME: KEY=V, ..."_s},
         {u"csv"_s, u"Also save the table as CSV."_s, u"OUT"_s},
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
    for (const QString &text : given.values(u"compare"_s)) {
        const auto named = NamedSettings::parse(text);
        if (!named)
            given.fail(
                u"--compare must be a name, a colon and settings, such as \"patient: timeout_ms=3000, retries=2\""_s);
        sweep.compared.append(*named);
    }
    const QString csv = given.output(u"csv"_s);
    sweep.scenario = requireScenario(file);
    if (const QString problem = sweep.problem(); !problem.isEmpty())
        given.fail(problem);

    QList<SweepResult> results;
    try {
        results = sweep.run(showProgress);
    } catch (const std::system_error &error) {
        given.fail(u"cannot start a thread, so try fewer --jobs: "_s
                   + QString::fromLocal8Bit(error.what()));
    }
    clearProgress();
    if (given.has(u"json"_s))
        printSweepJson(sweep, results);
    else
        printSweepTable(sweep, results);
    if (!csv.isEmpty())
        exitOnError(saveSweepTable(csv, sweep, results));
    const auto hasFailed = [](const SweepResult &result) { return result.runsFailed > 0; };
    return std::ranges::any_of(results, hasFailed) ? Status::Failed : Status::Ok;
}

} // namespace cue::cli
