#include "tasktableview.h"

#include "plaintext.h"
#include "rowheader.h"
#include "taskdelegate.h"

#include <cuewatch/wording.h>

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace cue {

using namespace std::chrono_literals;

TaskTableView::TaskTableView(QWidget *parent)
    : QTableView(parent), m_model(new TaskTableModel(this)),
      m_selection(new TaskSelectionModel(m_model, this)), m_header(new TimelineHeader(this))
{
    connect(m_model, &TaskTableModel::aboutToUpdate, this, &TaskTableView::rememberScrollPosition);
    connect(m_model, &TaskTableModel::updated, this, &TaskTableView::restoreScrollPosition);
    setHorizontalHeader(m_header);
    setVerticalHeader(new RowHeader(*m_model, this));
    setModel(m_model);
    QItemSelectionModel *unused = selectionModel();
    setSelectionModel(m_selection);
    // A header that knows the selection walks every row to see if its whole column is selected.
    m_header->setSelectionModel(unused);
    verticalHeader()->hide();

    setItemDelegate(new TaskDelegate(m_model, m_header, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setTabKeyNavigation(false);
    m_header->setSortIndicator(int(TaskColumn::Number), Qt::AscendingOrder);
    setSortingEnabled(true);
    resetColumnWidths();
    for (int column = int(TaskColumn::Priority); column <= int(TaskColumn::Took); ++column)
        hideColumn(column);
    updateQueueColumn();

    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TaskTableView::onScrolled);
    connect(m_header, &QHeaderView::sectionResized, this, [this] {
        m_hasOwnWidths |= m_header->underMouse() && QGuiApplication::mouseButtons();
    });
    connect(m_header, &TimelineHeader::fittingChanged, this, &TaskTableView::fitToRows);
    connect(m_header, &TimelineHeader::axisChanged, this, [this] {
        viewport()->update();
        Q_EMIT viewChanged();
    });
    connect(m_model, &TaskTableModel::runReplaced, this, [this] {
        setFollowsTail(true);
        m_header->setFitting(true);
    });
}

void TaskTableView::resetColumnWidths()
{
    static constexpr std::array<int, taskColumnCount> digits{3, 19, 4, 0, 3,  24,
                                                             3, 11, 8, 8, 10, 8};
    const QFontMetrics metrics = fontMetrics();
    m_textWidths.clear();
    m_borrowedWidth = 0;
    for (int column = 0; column < taskColumnCount; ++column)
        setColumnWidth(column,
                       CellPainter::sizeFor(metrics, QString(digits[column], u'0')).width());
    widenToTitles();
    verticalHeader()->setDefaultSectionSize(CellPainter::rowHeight(metrics));
}

void TaskTableView::widenToTitles()
{
    const auto widen = [this](int column, const QString &text, bool hasSymbol) {
        const int width = CellPainter::sizeFor(fontMetrics(), text, hasSymbol).width();
        if (width > columnWidth(column) && !isColumnHidden(column))
            setColumnWidth(column, width);
    };
    for (int column = 0; column < taskColumnCount; ++column)
        // The room for a symbol serves for the sort arrow.
        widen(column, m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
              true);
    for (int state = 0; state <= int(TaskState::Dropped); ++state)
        widen(int(TaskColumn::State), Wording::state(TaskState(state)), true);
}

std::pair<int, int> TaskTableView::visibleRows() const
{
    const int top = verticalScrollBar()->value();
    const int count = viewport()->height() / verticalHeader()->defaultSectionSize();
    // At the end the last row is flush with the bottom, which brings in part of one more.
    const bool isAtEnd = top > 0 && top == verticalScrollBar()->maximum();
    return {top - isAtEnd, std::min(top + count, m_model->rowCount() - 1)};
}

// Only an order by time has an end at which new tasks appear.
std::optional<int> TaskTableView::tailPosition() const
{
    const TaskOrder order = m_model->order();
    if (!order.isByNumber())
        return {};
    return order.isDescending ? 0 : verticalScrollBar()->maximum();
}

void TaskTableView::setFollowsTail(bool follows)
{
    if (std::exchange(m_followsTail, follows) == follows)
        return;
    if (follows && !m_isAdjusting && m_model->rowCount() > 0) {
        if (!tailPosition())
            sortByColumn(int(TaskColumn::Number), Qt::AscendingOrder);
        verticalScrollBar()->setValue(tailPosition().value_or(0));
    }
    Q_EMIT followsTailChanged(m_followsTail);
}

void TaskTableView::rememberScrollPosition()
{
    m_isAdjusting = true;
    setAutoScroll(false);
    const int top = verticalScrollBar()->value();
    const bool isScrolled = top > 0 && top < m_model->rows().size();
    m_topRow = isScrolled ? std::optional(m_model->rows().keyAt(top)) : std::nullopt;
}

void TaskTableView::restoreScrollPosition()
{
    executeDelayedItemsLayout();
    updateGeometries();
    if (std::exchange(m_order, m_model->order()) != m_model->order()) {
        // A new order starts at its top, or at the current task.
        const int current = m_model->rowOf(m_selection->currentTask());
        verticalScrollBar()->setValue(current - verticalScrollBar()->pageStep() / 2);
        setFollowsTail(current < 0 && tailPosition());
    } else if (m_topRow) {
        verticalScrollBar()->setValue(m_model->rows().lowerBound(*m_topRow));
    }
    if (const auto tail = tailPosition(); tail && m_followsTail)
        verticalScrollBar()->setValue(*tail);
    setAutoScroll(true);
    m_isAdjusting = false;
    fitToRows();
}

void TaskTableView::onScrolled()
{
    if (m_isAdjusting)
        return;
    setFollowsTail(tailPosition() == verticalScrollBar()->value());
    fitToRows();
    Q_EMIT viewChanged();
}

void TaskTableView::updateQueueColumn()
{
    constexpr int column = int(TaskColumn::Queue);
    const bool isNeeded = !m_model->run().conditions().otherQueues.isEmpty();
    if (m_header->visualIndex(column) != 1)
        m_header->moveSection(m_header->visualIndex(column), 1);
    if (isColumnHidden(column) == isNeeded)
        setColumnHidden(column, !isNeeded);
}

void TaskTableView::fitToRows()
{
    updateQueueColumn();
    const auto [firstRow, lastRow] = visibleRows();
    m_selection->setVisibleRows(firstRow, lastRow);
    Time first = notYet;
    Time last{};
    qint64 highest = 0;
    for (int row = firstRow; row <= lastRow; ++row) {
        if (const RecordedTask *task = m_model->taskAt(row)) {
            first = std::min(first, task->submittedAt);
            last = std::max({last, task->changedAt, hasEnded(task->state) ? last : m_model->now()});
            highest = std::max(highest, task->id.number());
        }
    }
    m_header->setTimes(std::min(first, last), last, m_model->now());
    const int width = CellPainter::sizeFor(fontMetrics(), QString::number(highest)).width();
    if (width > columnWidth(int(TaskColumn::Number)))
        setColumnWidth(int(TaskColumn::Number), width);
    shareWidthOfWhy();
}

bool TaskTableView::canShareWidth() const
{
    return !m_hasOwnWidths && !isColumnHidden(int(TaskColumn::Task))
           && !isColumnHidden(int(TaskColumn::Why));
}

// A title that is cut off takes the room that Why does not use, and gives it back when Why needs
// it.
void TaskTableView::shareWidthOfWhy()
{
    constexpr int task = int(TaskColumn::Task);
    constexpr int why = int(TaskColumn::Why);
    if (!canShareWidth())
        return;
    const auto widestIn = [this](TaskColumn column) {
        int widest = 8 * fontMetrics().horizontalAdvance(u'0');
        const auto [firstRow, lastRow] = visibleRows();
        for (int row = firstRow; row <= lastRow; ++row) {
            const RecordedTask *shown = m_model->taskAt(row);
            const QString text = shown ? onOneLine(m_model->text(*shown, column)) : QString();
            if (!m_textWidths.contains(text))
                m_textWidths.insert(text,
                                    new int(CellPainter::sizeFor(fontMetrics(), text).width()));
            widest = std::max(widest, *m_textWidths.object(text));
        }
        return widest;
    };
    const int lacking = std::max(widestIn(TaskColumn::Task) - columnWidth(task), 0);
    if (lacking == 0 && m_borrowedWidth == 0)
        return;
    borrowWidth(
        std::clamp(columnWidth(why) - widestIn(TaskColumn::Why), -m_borrowedWidth, lacking));
}

void TaskTableView::borrowWidth(int width)
{
    m_borrowedWidth += width;
    for (const auto &[column, change] :
         {std::pair(TaskColumn::Task, width), {TaskColumn::Why, -width}})
        setColumnWidth(int(column), columnWidth(int(column)) + change);
}

QByteArray TaskTableView::saveColumns()
{
    const int borrowed = canShareWidth() ? m_borrowedWidth : 0;
    if (borrowed == 0)
        return m_header->saveState();
    borrowWidth(-borrowed);
    QByteArray state = m_header->saveState();
    borrowWidth(borrowed);
    return state;
}

bool TaskTableView::restoreColumns(const QByteArray &state)
{
    if (!m_header->restoreState(state))
        return false;
    m_borrowedWidth = 0;
    m_model->sort(m_header->sortIndicatorSection(), m_header->sortIndicatorOrder());
    // The widths may be those of another language.
    widenToTitles();
    return true;
}

Time TaskTableView::timeToNextChange() const
{
    const auto isShown = [this](TaskColumn column) { return !isColumnHidden(int(column)); };
    const TimeAxis &axis = m_header->axis();
    const Time now = m_model->now();
    const bool barsGrow =
        isShown(TaskColumn::Timeline) && (m_header->isFitting() || now <= axis.to());
    const Time pixel = axis.span / std::max(1, m_header->timelineRect().width());

    Time soonest = notYet;
    const auto [firstRow, lastRow] = visibleRows();
    for (int row = firstRow; row <= lastRow; ++row) {
        const RecordedTask *task = m_model->taskAt(row);
        if (!task || hasEnded(task->state))
            continue;
        if (barsGrow)
            soonest = std::min(soonest, pixel);
        if (isShown(TaskColumn::Waited) || isShown(TaskColumn::Took)
            || whyOf(m_model->run(), *task, now).hasCountdown())
            soonest = std::min<Time>(soonest, 100ms);
    }
    return soonest;
}

void TaskTableView::setPlaceholder(const QString &text)
{
    if (std::exchange(m_placeholder, text) == text)
        return;
    setAccessibleDescription(text);
    viewport()->update();
}

void TaskTableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (m_model->rowCount() == 0) {
        painter.setPen(quietTextColour(palette()));
        painter.drawText(viewport()->rect().adjusted(24, 8, -24, -8),
                         Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
        return;
    }
    if (hasFocus() && currentIndex().isValid()) {
        const int row = currentIndex().row();
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(QRectF(0, rowViewportPosition(row), viewport()->width(), rowHeight(row))
                             .adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void TaskTableView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        resetColumnWidths();
    else if (event->type() == QEvent::LanguageChange)
        widenToTitles();
}

void TaskTableView::focusInEvent(QFocusEvent *event)
{
    // The keyboard starts from a row on screen, and not from the first of a million. Scrolling all
    // of that row into view would leave the tail.
    setAutoScroll(false);
    if (!currentIndex().isValid())
        m_selection->setCurrentIndex(m_model->index(visibleRows().first, 0),
                                     QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
    QTableView::focusInEvent(event);
}

void TaskTableView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        // In a table these go to the ends of the row; here whole rows are what counts.
        const Qt::KeyboardModifiers modifiers = event->modifiers() & Qt::ShiftModifier;
        const QModelIndex target =
            m_model->index(key == Qt::Key_Home ? 0 : m_model->rowCount() - 1, 0);
        if (modifiers && currentIndex().isValid()) {
            m_selection->select(QItemSelection(currentIndex(), target),
                                QItemSelectionModel::Select);
            m_selection->setCurrentIndex(target, QItemSelectionModel::Select);
        } else {
            m_selection->setCurrentIndex(target, QItemSelectionModel::ClearAndSelect);
        }
        scrollTo(target);
    } else if (key == Qt::Key_Escape && m_selection->count() > 0) {
        m_selection->selectOnly({});
    } else {
        QTableView::keyPressEvent(event);
    }
    viewport()->update();
}

void TaskTableView::resizeEvent(QResizeEvent *event)
{
    {
        const QScopedValueRollback adjusting(m_isAdjusting, true);
        QTableView::resizeEvent(event);
        if (const auto tail = tailPosition(); tail && m_followsTail)
            verticalScrollBar()->setValue(*tail);
    }
    fitToRows();
    Q_EMIT viewChanged();
}

void TaskTableView::wheelEvent(QWheelEvent *event)
{
    if (!m_header->takeWheel(*event))
        QTableView::wheelEvent(event);
}

} // namespace cue
