#pragma once

#include <cuewatch/clock.h>

#include <QBasicTimer>

namespace cue {

/// Monotonic time since construction. All calls share one timer of the thread's event loop, which
/// does not run while nothing is due.
class RealClock : public Clock
{
    Q_OBJECT

public:
    explicit RealClock(QObject *parent = nullptr);

    Time now() const override;
    bool isReal() const override { return true; }

protected:
    void timerEvent(QTimerEvent *event) override;
    void customEvent(QEvent *event) override;

private:
    void postWake();
    void arm();
    void callWhatIsDue();

    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    QBasicTimer m_timer;
    Time m_timerDue{};
    bool m_wakePosted = false;
};

} // namespace cue
