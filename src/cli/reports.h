#pragma once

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
    QString inputError;              ///< Why it was not run.
    std::optional<RunResult> result; ///< If it was.
    double seconds = 0;
};

/// Prints a few lines, however long the run was.
void printSummary(const FileReport &report);
/// Prints one line of JSON, with every task of \a record.
void printJson(const FileReport &report, const RunRecord &record);
/// Returns why the file could not be written, or an empty string.
QString saveJUnit(const QString &path, const QList<FileReport> &reports);

} // namespace cue::cli
