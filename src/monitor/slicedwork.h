#pragma once

#include <QBasicTimer>
#include <QFuture>
#include <QObject>
#include <QPromise>

#include <functional>

namespace cue {

/// Does many small steps on this thread, and gives the event loop a turn every few milliseconds.
class SlicedWork : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Calls \a step with 0 to \a count - 1, and then \a done, unless the future is cancelled. The
    /// first slice is done before this returns. Any earlier work is cancelled.
    QFuture<void> start(size_t count, std::function<void(size_t)> step,
                        std::function<void()> done = {});
    void cancel();
    bool isRunning() const { return m_work != nullptr; }

protected:
    void timerEvent(QTimerEvent *) override { doSlice(); }

private:
    struct Work;
    void doSlice();

    std::shared_ptr<Work> m_work;
    QBasicTimer m_timer;
};

} // namespace cue
