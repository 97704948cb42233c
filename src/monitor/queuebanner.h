#pragma once

#include "bannerwidget.h"

#include <cuewatch/monitoractions.h>
#include <cuewatch/runrecord.h>

namespace cue {

/// Says what holds back the whole queue, if anything does: the gate, a pause or a breaker.
class QueueBanner : public BannerWidget
{
    Q_OBJECT

public:
    explicit QueueBanner(QWidget *parent = nullptr) : BannerWidget(parent) {}

    /// Returns whether the message has a countdown.
    bool showRun(const RunRecord &run, Time now, const MonitorActions &actions);

private:
    bool showGroupBreakers(const QueueConditions &conditions, Time now);
    static QString gateText(const GateChanged &gate, Time now);

    QAction m_resume;
};

} // namespace cue
