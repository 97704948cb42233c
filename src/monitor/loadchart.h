#pragma once

#include <cuewatch/runrecord.h>

#include <QWidget>

namespace cue {

/// Waiting tasks, running tasks and failed attempts over the whole run. Each has a row and a scale
/// of its own, since a thousand may wait while two run.
class LoadChart : public QWidget
{
    Q_OBJECT

public:
    explicit LoadChart(QWidget *parent = nullptr);

    void showRun(const RunRecord &run);

    QSize sizeHint() const override { return {260, 140}; }
    QSize minimumSizeHint() const override { return {120, 3 * (fontMetrics().height() + 10)}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintSeries(QPainter &painter, const QRect &area, qint64 LoadSeries::Span::*figure) const;

    QList<LoadSeries::Span> m_spans;
    Time m_start{};
    Time m_step{};
};

} // namespace cue
