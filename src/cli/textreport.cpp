#include "console.h"
#include "reports.h"

#include <cuewatch/sweepresult.h>

using namespace Qt::StringLiterals;

namespace cue::cli {

static QString counted(qint64 count, QLatin1StringView noun)
{
    return u"%1 %2%3"_s.arg(QString::number(count), noun, count == 1 ? ""_L1 : "s"_L1);
}

static void printFirstLines(const QString &prefix, const QStringList &lines)
{
    constexpr qsizetype most = 10;
    for (const QString &line : lines.mid(0, most))
        printLine("     "_L1 + prefix + line);
    if (lines.size() > most)
        printLine(u"     %1and %2 more, which --json lists"_s.arg(prefix).arg(lines.size() - most));
}

void printSummary(const FileReport &report)
{
    const RunResult &result = *report.result;
    const RunExpectation &outcome = result.outcome;
    const QString title = report.title.isEmpty() ? QString() : ": "_L1 + report.title;
    const Verdict verdict = result.verdict();
    const QLatin1StringView label = verdict == Verdict::Passed   ? "PASS"_L1
                                    : verdict == Verdict::Failed ? "FAIL"_L1
                                                                 : "RAN "_L1;
    printLine(u"%1 %2%3 (seed %4)"_s.arg(label, report.file, title, QString::number(result.seed)));

    QStringList ends;
    for (const auto &[count, name] :
         {std::pair(*outcome.succeeded, "succeeded"_L1), std::pair(*outcome.failed, "failed"_L1),
          std::pair(*outcome.cancelled, "cancelled"_L1), std::pair(*outcome.dropped, "dropped"_L1),
          std::pair(*outcome.unfinished, "unfinished"_L1)}) {
        if (count > 0)
            ends.append(QString::number(count) + u' ' + name);
    }
    QString line = "     "_L1 + counted(result.tasks(), "task"_L1);
    if (!ends.isEmpty())
        line += ": "_L1 + ends.join(", "_L1);
    line += "; "_L1 + counted(result.attempts, "attempt"_L1);
    if (*outcome.repairs > 0)
        line += ", "_L1 + counted(*outcome.repairs, "repair"_L1);
    if (outcome.ended)
        line += "; ended at "_L1 + durationText(*outcome.ended);
    if (outcome.gate != GateState::Open)
        line += "; gate "_L1 + word(*outcome.gate);
    printLine(line);

    if (verdict == Verdict::NothingExpected) {
        printLine(result.tasks() == 0 ? u"     no task was submitted, so nothing was tested"_s
                                      : u"     nothing was expected, so nothing was tested"_s);
    }
    printFirstLines({}, result.problems);
    printFirstLines(u"warning: "_s, result.warnings);
}

} // namespace cue::cli
