#pragma once

#include <cuewatch/clock.h>

#include <QBasicTimer>

namespace cue {

/// Monotonic time since construction. All calls share the thread's event loop, which is not woken
/// while nothing is due.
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
    void startTimerBy(Time due, Time now);
    void arm();
    void callWhatIsDue(Time until);

    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    QBasicTimer m_timer;
    Time m_timerDue{};
    /// Fires on every turn of the loop while calls keep coming, at half the cost of posted events.
    QBasicTimer m_busyTimer;
    bool m_wakePosted = false;
};

} // namespace cue
