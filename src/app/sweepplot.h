#pragma once

#include <cuewatch/sweep.h>

#include <QWidget>

namespace cue {

/// Plots a share of the tasks against the first variation, with a line for each value of
/// the second.
class SweepPlot : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// \a rates has one entry for each combination of values.
    void setRates(const QString &title, const QList<Variation> &variations,
                  const QList<Rate> &rates);
    QSize minimumSizeHint() const override { return {320, 160}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintAxes(QPainter &painter, const QRectF &area) const;
    void paintLine(QPainter &painter, const QRectF &area, qsizetype line) const;
    double xOf(const QRectF &area, qsizetype column) const;

    QString m_title;
    Variation m_columns;
    Variation m_lines;
    QList<Rate> m_rates;
    double m_top = 1;
};

} // namespace cue
