#pragma once

#include <cuewatch/taskqueue.h>

#include <QPointer>
#include <QPromise>

#include <vector>

namespace cue {

/// How init is run. Once the gate has been open, init never runs out of retries.
struct InitOptions
{
    std::chrono::milliseconds timeout{5000}; ///< For each attempt. Zero: none.
    RetryPolicy retry{.count = 2, .backoff = std::chrono::seconds(3), .backoffFactor = 1.0};
};

/// One shared init, which the tasks of any number of queues wait for. See TaskQueue::setGate().
/// It must live on the same thread as they do. A command from another gets a warning and is passed
/// on.
class Gate : public QObject
{
    Q_OBJECT
    Q_PROPERTY(cue::GateState state READ state NOTIFY changed)
    Q_PROPERTY(cue::GateChanged status READ status NOTIFY changed)

public:
    /// A gate on real time.
    explicit Gate(QObject *parent = nullptr);
    /// A gate on \a clock, which must outlive it.
    explicit Gate(Clock &clock, QObject *parent = nullptr);
    /// Futures that are still waiting get a cancelled TaskError.
    ~Gate() override;

    /// Sets the init, which is any work that TaskQueue::post() takes. Without one, init succeeds at
    /// once.
    template<typename Work>
    void setInit(Work work)
    {
        m_init = detail::makeJob(std::move(work));
    }
    bool hasInit() const { return m_init != nullptr; }

    const InitOptions &options() const { return m_options; }
    /// Applies from the next init on.
    void setOptions(const InitOptions &options) { m_options = options; }
    quint64 seed() const { return m_queue->seed(); }
    /// Makes jitter repeatable.
    void setSeed(quint64 seed) { m_queue->setSeed(seed); }

    /// The clock that init runs on, and that the times of status() are read from.
    Clock *clock() const { return m_queue->clock(); }
    GateState state() const { return m_status.state; }
    /// The last change.
    const GateChanged &status() const { return m_status; }

    /// Asks for init, unless it is running or has succeeded. Each call returns a future of its own,
    /// which finishes when the gate opens, or with a TaskError when it fails.
    Q_INVOKABLE QFuture<void> open();

public Q_SLOTS:
    /// Says that the connection went: running attempts end as lost, and init starts afresh.
    void connectionLost();

Q_SIGNALS:
    /// The state changed, or an attempt began or failed.
    void changed(const cue::GateChanged &event);
    /// These follow their changed().
    void opened();
    void failed(const QString &error);
    void lost();

private:
    friend class TaskQueue;
    class InitJob;

    Gate(Clock *clock, QObject *parent);
    void openFor(QPromise<void> promise);
    void startInit();
    void onEvent(const Event &event);
    void finish(const Ending &ending);
    void announce(bool wasLost = false);

    TaskQueue *m_queue;                        ///< Init is the one task of this queue.
    std::vector<QPointer<TaskQueue>> m_queues; ///< Those that wait for it.
    std::shared_ptr<Job> m_init;
    InitOptions m_options;
    GateChanged m_status;
    QList<std::pair<GateChanged, bool>> m_unsignalled; ///< Each change, and whether it is a loss.
    TaskId m_task;
    TaskId m_firstOnConnection;
    std::vector<QPromise<void>> m_waiting;
    bool m_hasBeenOpen = false;
};

} // namespace cue
