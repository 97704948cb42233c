#include "summaryview.h"

#include "cellpainter.h"
#include "timeaxis.h"

#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace cue {

SummaryView::SummaryView(QWidget *parent)
    : CellTableView(parent), m_analysis([this](const Summary &summary) {
          m_summary = summary;
          showSummary();
          if (summary.cameras.isEmpty() && !summary.kinds.isEmpty())
              Q_EMIT noCamerasFound();
      })
{
    setModel(&m_model);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this,
            &SummaryView::highlightChosenRow);
    connect(this, &CellTableView::rowChosen, this, &SummaryView::choose);
}

void SummaryView::showRun(const RunRecord &run)
{
    m_analysis.update(run);
    const QStringList nothing{tr("No task names a camera."), tr("No tasks yet."),
                              tr("Nothing has failed."), tr("There has been no outage.")};
    setPlaceholder(m_analysis.isCurrent(run) ? nothing[int(m_topic)] : tr("Counting…"));
}

void SummaryView::setTopic(SummaryTable::Topic topic)
{
    m_topic = topic;
    m_chosenName.clear();
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    showSummary();
}

void SummaryView::setStartedAt(const std::optional<QDateTime> &startedAt)
{
    m_startedAt = startedAt;
    showSummary();
}

void SummaryView::showSummary()
{
    m_model.show({m_summary, m_topic, [this](Time at) { return shortTime(at, m_startedAt); }});
    highlightChosenRow();
    fitColumns();
}

void SummaryView::highlightChosenRow()
{
    int row = m_chosenName.isEmpty() ? -1 : m_model.rowCount() - 1;
    while (row >= 0 && nameOf(row) != m_chosenName)
        --row;
    highlightRow(row);
}

// The column of names takes the room that the figures leave.
void SummaryView::fitColumns()
{
    const SummaryTable &table = m_model.table();
    const QStringList titles = table.columns();
    int nameColumn = 0;
    int rest = viewport()->width();
    for (int column = 0; column < titles.size(); ++column) {
        if (table.isText(column)) {
            nameColumn = column;
            continue;
        }
        const int title = CellPainter::sizeFor(fontMetrics(), titles[column]).width();
        setColumnWidth(column, std::max(title, sizeHintForColumn(column)));
        rest -= columnWidth(column);
    }
    const int digit = fontMetrics().horizontalAdvance(u'0');
    setColumnWidth(nameColumn, std::max(rest, std::clamp(sizeHintForColumn(nameColumn), 9 * digit,
                                                         20 * digit)));
}

QString SummaryView::filterOf(int row) const
{
    const QString field =
        QStringList{u"camera"_s, u"kind"_s, u"error"_s}.value(int(m_model.table().topic()));
    const QString name = m_model.table().tally(m_model.tableRow(row)).name;
    if (name.isEmpty())
        return u"-%1:*"_s.arg(field);
    // A filter is one line, and has no way to write a quote. So only the start of such a name
    // is matched.
    const auto end = std::find_if(name.begin(), name.end(), [](QChar c) {
        return c == u'"' || c == u'“' || c == u'”' || c.category() == QChar::Other_Control;
    });
    const QString start = name.left(std::min<qsizetype>(end - name.begin(), 200));
    return u"%1:\"%2\""_s.arg(field, start == name ? name : start + u'*');
}

void SummaryView::choose(int row)
{
    m_chosenName = nameOf(row);
    if (m_topic == SummaryTable::Topic::Outages)
        Q_EMIT outageChosen(m_model.table().outage(m_model.tableRow(row)).start);
    else
        Q_EMIT filterChosen(filterOf(row));
}

void SummaryView::resizeEvent(QResizeEvent *event)
{
    CellTableView::resizeEvent(event);
    fitColumns();
}

} // namespace cue
