#pragma once

#include "timeaxis.h"

#include <cuewatch/runrecord.h>

#include <QDateTime>
#include <QWidget>

namespace cue {

/// Waiting tasks, running tasks and failed attempts over the whole run. Each has a row and a scale
/// of its own, since a thousand may wait while two run. Outages are shaded across all rows.
class LoadChart : public QWidget
{
    Q_OBJECT

public:
    explicit LoadChart(QWidget *parent = nullptr);

    /// \a cursor is the time on show, or notYet for the present.
    void showRun(const RunRecord &run, Time cursor);
    void setStartedAt(const std::optional<QDateTime> &startedAt) { m_startedAt = startedAt; }
    /// Where \a time is drawn.
    int xOf(Time time) const { return qRound(axis().xOf(time, inside())); }

    QSize sizeHint() const override { return {204, 140}; }
    QSize minimumSizeHint() const override { return {120, 3 * (fontMetrics().height() + 10)}; }

Q_SIGNALS:
    /// The user clicked a time, or an outage.
    void momentChosen(cue::Moment moment);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Series;

    QRect inside() const { return rect().adjusted(8, 4, -8, -2); }
    TimeAxis axis() const { return {m_start, m_step * std::max<qsizetype>(m_spans.size(), 1)}; }
    Time timeAt(int x) const;
    const Outage *outageAt(int x) const;
    QString describe(int x) const;
    void paintAxis(QPainter &painter) const;
    void paintOutagesAndCursor(QPainter &painter) const;
    void paintSeries(QPainter &painter, const QRect &area, const Series &series) const;

    QList<LoadSeries::Span> m_spans;
    Time m_start{};
    Time m_step{1};
    Time m_end{};
    Time m_cursor = notYet;
    QList<Outage> m_outages;
    std::optional<QDateTime> m_startedAt;
};

} // namespace cue
