#include "timelineheader.h"

#include "plaintext.h"
#include "taskorder.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace cue {
namespace {
constexpr int timelineSection = int(TaskColumn::Timeline);
}

TimelineHeader::TimelineHeader(QWidget *parent) : CellHeader(parent)
{
    setSectionsClickable(true);
}

QRect TimelineHeader::timelineRect() const
{
    return {sectionViewportPosition(timelineSection), 0, sectionSize(timelineSection), height()};
}

const std::vector<TimeAxis::Tick> &TimelineHeader::ticks() const
{
    const QRect area = plotArea(timelineRect());
    if (std::exchange(m_ticksFor, {m_axis, area}) != std::pair(m_axis, area))
        m_ticks = m_axis.ticks(area, fontMetrics().horizontalAdvance(u'0'), m_startedAt);
    return m_ticks;
}

void TimelineHeader::setStartedAt(const std::optional<QDateTime> &startedAt)
{
    m_startedAt = startedAt;
    m_ticksFor = {};
    viewport()->update();
    Q_EMIT axisChanged();
}

void TimelineHeader::setFitting(bool fitting)
{
    if (std::exchange(m_isFitting, fitting) != fitting)
        Q_EMIT fittingChanged(fitting);
}

void TimelineHeader::setTimes(Time first, Time last, Time now)
{
    const Time before = std::exchange(m_now, now);
    if (m_isFitting)
        setAxis(TimeAxis::around(first, last));
    else if (before >= m_axis.from && before <= m_axis.to() && now > m_axis.to())
        setAxis({now - m_axis.span, m_axis.span});
}

void TimelineHeader::showAxis(const TimeAxis &axis)
{
    setFitting(false);
    setAxis(axis);
}

void TimelineHeader::setAxis(const TimeAxis &axis)
{
    if (std::exchange(m_axis, axis) == axis)
        return;
    viewport()->update(timelineRect());
    Q_EMIT axisChanged();
}

void TimelineHeader::zoom(double factor, Time time)
{
    const bool isInView = time >= m_axis.from && time <= m_axis.to();
    const double anchor =
        isInView ? double((time - m_axis.from).count()) / double(m_axis.span.count()) : 0.5;
    showAxis(m_axis.zoomed(factor, anchor));
}

bool TimelineHeader::takeWheel(const QWheelEvent &event)
{
    const QRect area = plotArea(timelineRect());
    const double anchor = (event.position().x() - area.left()) / std::max(1, area.width());
    const QPoint turn = event.angleDelta();
    const double notches = (turn.x() + turn.y()) / 120.0;
    if (isSectionHidden(timelineSection) || anchor < 0 || anchor > 1)
        return false;
    if (event.modifiers().testFlag(Qt::ControlModifier))
        showAxis(m_axis.zoomed(std::pow(0.75, notches), anchor));
    else if (event.modifiers().testFlag(Qt::ShiftModifier) || qAbs(turn.x()) > qAbs(turn.y()))
        showAxis(m_axis.panned(-0.1 * notches));
    else
        return false;
    return true;
}

void TimelineHeader::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(takeWheel(*event));
}

void TimelineHeader::paintSection(QPainter *painter, const QRect &rect, int section) const
{
    if (section != timelineSection) {
        CellHeader::paintSection(painter, rect, section);
        return;
    }
    const int right = paintBlankSection(painter, rect, section).right() + 4;
    int free = rect.left();
    for (const auto &[x, label] : ticks()) {
        painter->fillRect(x, rect.center().y() - 3, 1, rect.height() / 2 + 3,
                          faded(palette().color(QPalette::ButtonText), 0.3));
        const QRect room(x + 3, rect.top(), right - x - 3, rect.height());
        const int width = fontMetrics().horizontalAdvance(label);
        if (x >= free && width <= room.width()) {
            painter->drawText(room, Qt::AlignVCenter, label);
            free = room.left() + width;
        }
    }
}

void TimelineHeader::mousePressEvent(QMouseEvent *event)
{
    m_hasDragged = false;
    if (event->button() == Qt::LeftButton && plotArea(timelineRect()).contains(event->pos()))
        m_dragX = event->pos().x();
    else
        QHeaderView::mousePressEvent(event);
}

void TimelineHeader::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dragX) {
        QHeaderView::mouseMoveEvent(event);
        return;
    }
    const int moved = event->pos().x() - *m_dragX;
    m_hasDragged |= qAbs(moved) >= QApplication::startDragDistance();
    if (m_hasDragged) {
        m_dragX = event->pos().x();
        showAxis(m_axis.panned(-double(moved) / std::max(1, plotArea(timelineRect()).width())));
    }
}

void TimelineHeader::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_dragX, std::nullopt)) {
        QHeaderView::mouseReleaseEvent(event);
    } else if (!m_hasDragged) {
        const bool flips =
            sortIndicatorSection() == timelineSection && sortIndicatorOrder() == Qt::AscendingOrder;
        setSortIndicator(timelineSection, flips ? Qt::DescendingOrder : Qt::AscendingOrder);
    }
}

} // namespace cue
