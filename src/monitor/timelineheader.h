#pragma once

#include "cellheader.h"
#include "timeaxis.h"

#include <optional>

namespace cue {

/// The table's header, whose timeline section is a time axis that zooms and pans.
class TimelineHeader : public CellHeader
{
    Q_OBJECT

public:
    explicit TimelineHeader(QWidget *parent = nullptr);

    /// The part of a timeline cell that the axis runs across.
    static QRect plotArea(const QRect &cell) { return cell.adjusted(6, 0, -8, 0); }
    /// The timeline's section. Its left and right hold for the cells too.
    QRect timelineRect() const;

    const TimeAxis &axis() const { return m_axis; }
    const std::vector<TimeAxis::Tick> &ticks() const;
    /// See shortTime().
    void setStartedAt(const std::optional<QDateTime> &startedAt);

    /// Whether the axis keeps fitting the rows on screen. Zooming and panning end that.
    bool isFitting() const { return m_isFitting; }
    void setFitting(bool fitting);
    /// Tells it the times that the rows on screen cover, and the present. An axis that is not
    /// fitting moves on with the present, if that was in view.
    void setTimes(Time first, Time last, Time now);

    void showAxis(const TimeAxis &axis);
    /// Zooms around \a time if that is in view, and otherwise around the middle.
    void zoom(double factor, Time time);
    /// Zooms or pans, and returns true, if \a event is meant for the timeline.
    bool takeWheel(const QWheelEvent &event);

Q_SIGNALS:
    void axisChanged();
    void fittingChanged(bool fitting);

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void setAxis(const TimeAxis &axis);

    TimeAxis m_axis;
    // Every row asks for the ticks, so they are kept with what they were worked out from.
    mutable std::vector<TimeAxis::Tick> m_ticks;
    mutable std::pair<TimeAxis, QRect> m_ticksFor;
    std::optional<QDateTime> m_startedAt;
    Time m_now{};
    bool m_isFitting = true;
    std::optional<int> m_dragX;
    bool m_hasDragged = false;
};

} // namespace cue
