#include "rowexporter.h"

#include "background.h"
#include "plaintext.h"

#include <cuewatch/export.h>
#include <cuewatch/wording.h>

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QTimer>

namespace cue {

RowExporter::RowExporter(TaskTableView *table, BannerWidget *banner, QObject *parent)
    : QObject(parent), m_table(table), m_banner(banner)
{
    connect(table->tasks(), &TaskTableModel::runReplaced, &m_copying, &SlicedWork::cancel);
}

QFuture<QString> RowExporter::exportCsv(const QString &path)
{
    TaskTableModel *model = m_table->tasks();
    model->refresh();
    model->waitUntilFilled();
    std::vector<TaskId> tasks;
    tasks.reserve(model->rows().size());
    for (int row = 0; row < model->rows().size(); ++row)
        tasks.push_back(model->rows().taskAt(row));
    return write(path, [path, tasks, startedAt = model->startedAt()](
                           const RunRecord &run, const ProgressReport &progress) {
        return cue::exportCsv(path, run, tasks, progress, startedAt);
    });
}

QFuture<QString> RowExporter::exportTrace(const QString &path)
{
    return write(path, [path](const RunRecord &run, const ProgressReport &progress) {
        return cue::exportTrace(path, run, progress);
    });
}

void RowExporter::copyReport(const RunRecord &run, const ReportFacts &facts)
{
    const QFuture<QString> work = QtConcurrent::run(backgroundPool(), markdownReport, run, facts,
                                                    m_table->selection()->tasks());
    m_banner->showProgress(tr("Writing the report…"), QFuture<void>(work));
    whenDone(work, this, [this](const QString &report) {
        QGuiApplication::clipboard()->setText(report);
        const QString text = tr("The report is on the clipboard, in Markdown.");
        m_banner->showMessage(BannerWidget::Severity::Information, text);
        QTimer::singleShot(std::chrono::seconds(4), this, [this, text] {
            if (m_banner->text() == text)
                m_banner->dismiss();
        });
    });
}

QFuture<QString> RowExporter::write(const QString &path, const Writer &writer)
{
    const RunRecord &run = m_table->tasks()->run();
    const QString name = QDir::toNativeSeparators(path);
    QFuture<QString> work =
        QtConcurrent::run(backgroundPool(), [writer, run](QPromise<QString> &promise) {
            promise.addResult(writer(run, progressOf(promise)));
        });
    m_banner->showProgress(tr("Writing %1…").arg(name), QFuture<void>(work));
    whenDone(work, this, [this, name, omissions = Wording::omissions(run)](const QString &error) {
        if (!error.isEmpty())
            m_banner->showMessage(BannerWidget::Severity::Error, error);
        else if (!omissions.isEmpty())
            m_banner->showMessage(BannerWidget::Severity::Warning,
                                  tr("Wrote %1. %2").arg(name, omissions));
    });
    return work;
}

void RowExporter::askAndExportCsv()
{
    askForFile(tr("Export Shown Rows"), tr("CSV files (*.csv)"), QStringLiteral("csv"),
               &RowExporter::exportCsv);
}

void RowExporter::askAndExportTrace()
{
    askForFile(tr("Export Trace"), tr("Chrome traces (*.json)"), QStringLiteral("json"),
               &RowExporter::exportTrace);
}

void RowExporter::askForFile(const QString &title, const QString &filter, const QString &suffix,
                             Export then)
{
    auto *dialog = new QFileDialog(m_table, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, then](const QString &path) { (this->*then)(path); });
    dialog->open();
}

void RowExporter::copySelection()
{
    const TaskTableModel *model = m_table->tasks();
    QList<TaskColumn> columns;
    QStringList titles;
    for (int place = 0; place < taskColumnCount; ++place) {
        const int column = m_table->timeline()->logicalIndex(place);
        if (!m_table->isColumnHidden(column) && TaskColumn(column) != TaskColumn::Timeline) {
            columns.append(TaskColumn(column));
            titles.append(model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        }
    }
    const auto text = std::make_shared<QString>(titles.join(u'\t') + u'\n');
    std::vector<TaskId> tasks = m_table->selection()->tasks();
    const size_t count = tasks.size();
    text->reserve(qsizetype(count) * columns.size() * 12);
    const auto addRow = [model, columns, text, tasks = std::move(tasks)](size_t i) {
        const RecordedTask *task = model->run().find(tasks[i]);
        if (!task)
            return;
        for (const TaskColumn column : columns) {
            const QString cell = onOneLine(model->text(*task, column));
            *text += column == TaskColumn::Priority ? cell : withoutFormula(cell);
            *text += column == columns.last() ? u'\n' : u'\t';
        }
    };
    const QFuture<void> work =
        m_copying.start(count, addRow, [text] { QGuiApplication::clipboard()->setText(*text); });
    if (!work.isFinished())
        m_banner->showProgress(tr("Copying rows…"), work);
}

} // namespace cue
