#pragma once

#include "commands.h"

#include <cuewatch/runner.h>

namespace cue {
class RunRecord;
}

namespace cue::cli {

/// What came of one file.
struct FileReport
{
    QString file;
    QString title;
    QString error;                   ///< Why it was not run to its end, or not recorded.
    std::optional<RunResult> result; ///< If it was run.
    double seconds = 0;
};

/// A run that expected nothing has not passed, but is no reason for the program to fail.
inline Status statusOf(const RunResult &result)
{
    return result.verdict() == Verdict::Failed ? Status::Failed : Status::Ok;
}

/// The fixed word that JSON has for it.
QString verdictWord(Verdict verdict);

/// Prints a few lines, however long the run was.
void printSummary(const FileReport &report);
/// Prints one line of JSON, with every task of \a record.
void printJson(const FileReport &report, const RunRecord &record);
/// Does nothing if \a path is empty. Throws an Exit if the file cannot be written.
void saveJUnit(const QString &path, const QList<FileReport> &reports);
/// The same before the end, so that an interrupted run leaves no older report. It skips a pipe or a
/// device, which would get each version after the other.
void saveJUnitSoFar(const QString &path, const QList<FileReport> &reports);

} // namespace cue::cli
