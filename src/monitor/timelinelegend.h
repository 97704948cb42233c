#pragma once

#include <QWidget>

namespace cue {

/// Says what the timeline's shapes mean. What it has no room for is in its tool tip.
class TimelineLegend : public QWidget
{
    Q_OBJECT

public:
    explicit TimelineLegend(QWidget *parent = nullptr) : QWidget(parent) {}

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace cue
