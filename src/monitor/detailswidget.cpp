#include "detailswidget.h"

#include "cellheader.h"
#include "detailsdelegate.h"
#include "timeaxis.h"
#include "ui_detailswidget.h"

#include <cuewatch/eventwording.h>
#include <cuewatch/export.h>
#include <cuewatch/wording.h>

namespace cue {

using namespace Qt::StringLiterals;

DetailsWidget::DetailsWidget(QWidget *parent) : QWidget(parent), m_ui(new Ui::DetailsWidget)
{
    m_ui->setupUi(this);
    QTableView *table = m_ui->attemptTable;
    table->setHorizontalHeader(new CellHeader(table));
    table->setModel(&m_model);
    table->setItemDelegate(new DetailsDelegate(&m_model, this));
    resetColumnWidths();
    // The header signals before its length has changed.
    connect(table->horizontalHeader(), &QHeaderView::sectionResized, this, &DetailsWidget::fitNotes,
            Qt::QueuedConnection);
}

DetailsWidget::~DetailsWidget()
{
    delete m_ui->attemptTable;
}

void DetailsWidget::resetColumnWidths()
{
    QTableView *table = m_ui->attemptTable;
    const QStringList samples{u"00000000000000"_s, u"00:00:00.000"_s, u"0000 ms"_s,
                              Wording::outcome(Outcome::Timeout)};
    for (int column = 0; column < samples.size(); ++column) {
        const bool hasSymbol = column == DetailsModel::Result;
        table->setColumnWidth(
            column, CellPainter::sizeFor(fontMetrics(), samples[column], hasSymbol).width());
    }
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(CellPainter::rowHeight(fontMetrics()) - 2);
}

void DetailsWidget::setStartedAt(const std::optional<QDateTime> &startedAt)
{
    m_model.setStartedAt(startedAt);
    m_shown.reset();
}

QString DetailsWidget::factsOf(const RunRecord &run, const RecordedTask &task) const
{
    const TaskOptions &options = run.options(task);
    const auto length = [](std::chrono::milliseconds time) {
        return Wording::duration(
            std::min<std::chrono::milliseconds>(time, std::chrono::years(100)));
    };
    QStringList facts{
        tr("Submitted at %1").arg(EventWording::time(task.submittedAt, m_model.startedAt()))};
    if (task.endedAt != notYet)
        facts << tr("ended at %1").arg(shortTime(task.endedAt, m_model.startedAt()));
    if (task.copyOf != 0)
        facts << tr("repeats #%1").arg(task.copyOf);
    if (options.timeout.count() > 0)
        facts << tr("time-out %1").arg(length(options.timeout));
    if (options.retry.count == RetryPolicy::unlimited)
        facts << tr("retries for ever");
    else if (options.retry.count > 0)
        facts << tr("retries %1").arg(options.retry.count);
    if (options.retry.count > 0 && options.retry.backoff.count() > 0)
        facts << tr("backoff %1").arg(length(options.retry.backoff));
    if (options.timeToLive.count() > 0)
        facts << tr("time to live %1").arg(length(options.timeToLive));
    if (options.deadline.count() > 0)
        facts << tr("deadline %1").arg(length(options.deadline));
    if (!options.group.isEmpty())
        facts << tr("group %1").arg(options.group);
    if (options.priority != 0)
        facts << tr("priority %1").arg(options.priority);
    return facts.join(u" · ");
}

void DetailsWidget::showTask(const RunRecord &run, const RecordedTask *task, Time now,
                             const QString &keysTitle)
{
    Version shown;
    if (task) {
        const QString why = Wording::why(run, *task, now);
        const QString heading =
            u"#%1 %2 — %3"_s.arg(QString::number(task->id.number()),
                                 Wording::title(run.options(*task)), Wording::state(task->state));
        m_ui->headingLabel->setText(why.isEmpty() ? heading : tr("%1: %2").arg(heading, why));
        shown = {run.runId(), task->id.number(), task->revision(), task->state, task->changedAt};
    } else {
        m_ui->headingLabel->setText(tr("No task is selected"));
    }
    const bool isAnother = !m_shown || m_shown->task != shown.task;
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_ui->factsLabel->setText(task ? factsOf(run, *task)
                                   : tr("Select a task to see each of its attempts."));
    if (isAnother) {
        m_ui->attemptTable->clearSelection();
        m_ui->attemptTable->scrollToTop();
    }
    if (m_model.showTask(run, task, keysTitle))
        fitNotes();
}

void DetailsWidget::fitNotes()
{
    QTableView *table = m_ui->attemptTable;
    table->clearSpans();
    for (const int row : std::exchange(m_noteRows, {}))
        table->setRowHeight(row, table->verticalHeader()->defaultSectionSize());
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const DetailsModel::Entry &entry = m_model.entry(row); entry.isNote) {
            m_noteRows.append(row);
            table->setSpan(row, 0, 1, DetailsModel::ColumnCount);
            table->setRowHeight(row,
                                DetailsDelegate::heightOfNote(entry, table->font(),
                                                              table->horizontalHeader()->length()));
        }
    }
}

QString DetailsWidget::toText() const
{
    const QItemSelectionModel *selection = m_ui->attemptTable->selectionModel();
    QStringList lines{m_ui->headingLabel->text(), m_ui->factsLabel->text()};
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (selection->hasSelection() && !selection->rowIntersectsSelection(row))
            continue;
        QStringList cells;
        for (int column = 0; column < DetailsModel::ColumnCount; ++column)
            cells.append(withoutFormula(m_model.index(row, column).data().toString()));
        lines.append(cells.join(u'\t'));
    }
    return lines.join(u'\n') + u'\n';
}

void DetailsWidget::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_shown.reset();
    }
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange)
        resetColumnWidths();
    QWidget::changeEvent(event);
}

} // namespace cue
