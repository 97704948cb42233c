#include "eventview.h"

#include "cellpainter.h"

#include <QHeaderView>
#include <QScrollBar>

#include <algorithm>

namespace cue {

EventView::EventView(QWidget *parent)
    : CellTableView(parent), m_analysis([this](const Chronicle &chronicle) {
          showChronicle(chronicle, m_model.hasOnlyProblems());
          takePendingStep();
      })
{
    setModel(&m_model);
    horizontalHeader()->hide();
    connect(this, &CellTableView::rowChosen, this,
            [this](int row) { choose(m_model.chronicleRow(row)); });
}

void EventView::showRun(const RunRecord &run, std::optional<Moment> moment)
{
    const bool hasMoved = std::exchange(m_moment, moment) != moment;
    m_isMomentRevealed &= !hasMoved;
    m_analysis.update(run, hasMoved && moment > m_model.chronicle().run().lastMoment());
    if (hasMoved)
        revealMoment();
    setPlaceholder(!m_analysis.isCurrent(run)  ? tr("Putting the events in order…")
                   : m_model.hasOnlyProblems() ? tr("Nothing has gone wrong.")
                                               : tr("Nothing has happened yet."));
}

void EventView::setStartedAt(const std::optional<QDateTime> &startedAt)
{
    m_model.setStartedAt(startedAt);
    showChronicle(m_model.chronicle(), m_model.hasOnlyProblems());
}

void EventView::setOnlyProblems(bool only)
{
    m_isMomentRevealed = false;
    showChronicle(m_model.chronicle(), only);
}

bool EventView::isAtEnd() const
{
    return verticalScrollBar()->value() == verticalScrollBar()->maximum();
}

void EventView::showChronicle(const Chronicle &chronicle, bool onlyProblems)
{
    // Evictions remove rows from the top, so the event in the first row on screen is kept there.
    std::optional<Moment> top;
    if (m_model.rowCount() > 0 && (m_moment || !isAtEnd()) && chronicle.size() > 0)
        top = m_model.chronicle().moment(m_model.chronicleRow(std::max(rowAt(0), 0)));
    m_model.show(chronicle, onlyProblems);
    const QString latest = m_model.timeText(chronicle.run().endTime()) + u'0';
    setColumnWidth(EventModel::At, CellPainter::sizeFor(fontMetrics(), latest).width());
    updateGeometries();
    verticalScrollBar()->setValue(top ? m_model.rowAt(*top) : verticalScrollBar()->maximum());
    revealMoment();
}

void EventView::revealMoment()
{
    const int row = m_moment ? m_model.rowAt(*m_moment) : -1;
    highlightRow(row);
    if (m_isMomentRevealed)
        return;
    m_isMomentRevealed = !m_moment || m_moment->at <= m_model.chronicle().run().endTime();
    const QModelIndex index = m_model.index(std::max(row, 0), 0);
    if (!m_moment)
        scrollToBottom();
    else if (const int margin = rowHeight(0);
             !viewport()->rect().contains(visualRect(index).adjusted(0, -margin, 0, margin)))
        scrollTo(index, PositionAtCenter);
}

void EventView::step(const RunRecord &run, Direction direction, bool toProblem)
{
    m_analysis.update(run, true);
    const RunRecord &known = m_model.chronicle().run();
    if (m_analysis.isCurrent(run)
        || (m_moment && known.runId() == run.runId() && *m_moment < known.lastMoment()))
        takeStep(direction, toProblem);
    else
        m_pendingStep = Step{direction, toProblem, run.runId(), run.lastMoment()};
}

void EventView::takePendingStep()
{
    const RunRecord &known = m_model.chronicle().run();
    if (!m_pendingStep)
        return;
    const Step step = *m_pendingStep;
    if (known.runId() == step.runId && known.lastMoment() < step.askedAt)
        return;
    m_pendingStep.reset();
    if (known.runId() == step.runId)
        takeStep(step.direction, step.toProblem);
}

void EventView::takeStep(Direction direction, bool toProblem)
{
    const Chronicle &chronicle = m_model.chronicle();
    const bool isBack = direction == Direction::Back;
    const qsizetype current = m_moment ? chronicle.rowAt(*m_moment) : chronicle.size() - 1;
    if (toProblem || m_model.hasOnlyProblems()) {
        // The search goes round, as in a text editor.
        const std::vector<qsizetype> &problems = chronicle.problems();
        const auto next =
            std::ranges::upper_bound(problems, isBack && m_moment ? current - 1 : current);
        if (problems.empty())
            return;
        if (isBack)
            choose(next == problems.begin() ? problems.back() : *(next - 1));
        else
            choose(next == problems.end() ? problems.front() : *next);
    } else if (!isBack && current + 1 == chronicle.size()) {
        Q_EMIT presentReached();
    } else if (!isBack) {
        choose(current + 1);
    } else if (current > 0) {
        // One event can have two rows, if it also ends an attempt. Both rows are passed.
        const auto [at, serial] = chronicle.moment(current);
        choose(std::max<qsizetype>(chronicle.rowAt({at, serial - 1}), 0));
    }
}

void EventView::choose(qsizetype chronicleRow)
{
    const Chronicle &chronicle = m_model.chronicle();
    Q_EMIT eventChosen(chronicle.moment(chronicleRow), chronicle.task(chronicleRow));
}

void EventView::resizeEvent(QResizeEvent *event)
{
    const bool follows = !m_moment && isAtEnd();
    CellTableView::resizeEvent(event);
    if (follows)
        scrollToBottom();
}

} // namespace cue
