#pragma once

#include "bannerwidget.h"
#include "slicedwork.h"
#include "tasktableview.h"

#include <cuewatch/report.h>

namespace cue {

/// Takes what the table shows to files and to the clipboard, and reports in a banner.
class RowExporter : public QObject
{
    Q_OBJECT

public:
    RowExporter(TaskTableView *table, BannerWidget *banner, QObject *parent);

    QFuture<QString> exportCsv(const QString &path);
    QFuture<QString> exportTrace(const QString &path);
    /// These ask for a file first.
    void askAndExportCsv();
    void askAndExportTrace();
    void copySelection();
    /// Copies the report of \a run, with the stories of the selected tasks.
    void copyReport(const RunRecord &run, const ReportFacts &facts);

private:
    using Export = QFuture<QString> (RowExporter::*)(const QString &);
    using Writer = std::function<QString(const RunRecord &, const ProgressReport &)>;

    void askForFile(const QString &title, const QString &filter, const QString &suffix,
                    Export then);
    QFuture<QString> write(const QString &path, const Writer &writer);

    TaskTableView *m_table;
    BannerWidget *m_banner;
    SlicedWork m_copying;
};

} // namespace cue
