#pragma once

#include <cuewatch/progress.h>
#include <cuewatch/runrecord.h>

#include <QDateTime>

// Each export leaves the file as it was unless all goes well, and returns what went wrong or an
// empty string. It replaces only a file that has its usual suffix, or that the same export
// wrote. To export on another thread, give that thread a copy of the record.

namespace cue {

/// Writes \a tasks, in that order, as CSV that a spreadsheet opens with any script intact and never
/// runs as a formula. Tasks that \a run does not hold are left out. If the run's clock was at zero
/// at \a startedAt, a last column has the local date and time of each submission.
QString exportCsv(const QString &path, const RunRecord &run, const std::vector<TaskId> &tasks,
                  const ProgressReport &progress = {},
                  const std::optional<QDateTime> &startedAt = {});

/// Writes \a run as a Chrome trace, which Perfetto opens.
QString exportTrace(const QString &path, const RunRecord &run, const ProgressReport &progress = {});

/// \a text with an apostrophe in front if a spreadsheet would take it for a formula.
QString withoutFormula(const QString &text);

/// Writes \a rows of text as CSV, in the same way as exportCsv().
QString exportTable(const QString &path, const QList<QStringList> &rows);

} // namespace cue
