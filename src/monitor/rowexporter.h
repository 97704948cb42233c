#pragma once

#include "slicedwork.h"
#include "tasktableview.h"

#include <cuewatch/bannerwidget.h>

namespace cue {

/// Takes what the table shows to files and to the clipboard, and reports in a banner.
class RowExporter : public QObject
{
    Q_OBJECT

public:
    RowExporter(TaskTableView *table, BannerWidget *banner, QObject *parent = nullptr);

    QFuture<QString> exportCsv(const QString &path);
    QFuture<QString> exportTrace(const QString &path);
    /// These ask for a file first.
    void askAndExportCsv();
    void askAndExportTrace();
    void copySelection();

private:
    using Export = QFuture<QString> (RowExporter::*)(const QString &);

    void askForFile(const QString &title, const QString &filter, const QString &suffix,
                    Export then);
    QFuture<QString> follow(const QString &path, const QFuture<QString> &work);

    TaskTableView *m_table;
    BannerWidget *m_banner;
    SlicedWork m_copying;
};

} // namespace cue
