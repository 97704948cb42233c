#pragma once

#include <cuewatch/taskqueue.h>
#include <cuewatch/videocontrol.h>

#include <QThreadPool>

#include <list>
#include <map>

namespace cue {

/// The calls of a vendor's blocking SDK. Each runs on a thread of a pool, returns when it is done,
/// and fails by throwing; a Refusal is not retried.
struct Sdk
{
    /// What the SDK gives for a stream that plays.
    using Handle = qint64;

    /// Runs as the gate's init, and again after each lost connection.
    std::function<void()> login;
    std::function<Handle(const QString &camera, int window)> play;
    std::function<void(Handle handle)> stop;
};

/// A control for a Wall over a blocking SDK. It owns every handle that the SDK gives. It stops the
/// one that a play replaces, those of a batch that fails half way, and those from before a
/// reconnect. If stopping a handle that no window has fails, it is tried again with the next call
/// or after a second, ten times in all. The SDK may give out the number of an ended stream again.
class SdkControl : public VideoControl
{
    Q_OBJECT

public:
    /// The SDK never gets more calls at once than the limit of \a queue, logins and clean-up
    /// included. A call that hangs keeps its slot and its windows until it returns.
    SdkControl(TaskQueue &queue, Sdk sdk, QObject *parent = nullptr);
    /// Waits for the calls that have not returned, and then stops every handle on this thread.
    ~SdkControl() override;

    /// \name For the SDK's callbacks
    /// These may be called from any thread, also from inside one of the SDK's calls.
    ///@{
    /// The stream of \a handle has ended. A wall plays its camera again.
    void reportBroken(Sdk::Handle handle, const QString &cause);
    /// The device has gone. A wall logs in again, and plays all that it showed.
    void reportConnectionLost();
    ///@}

    void call(const Call &call, const Attempt &attempt) override;
    void dropConnection() override;
    void release(int window) override;

protected:
    /// Runs \a calls on the pool. A test may override this to run them when it chooses, as long as
    /// this object exists.
    virtual void execute(std::function<void()> calls);

private:
    struct Operation;
    /// A handle that no window has, and that is still to be stopped.
    struct Orphan
    {
        Sdk::Handle handle = 0;
        int failures = 0;
    };

    using BrokenStreams = std::map<Sdk::Handle, QString>; ///< With their causes.

    void startOperations();
    void finish(const std::shared_ptr<Operation> &operation);
    void emptyWindows(const BrokenStreams &broken);
    void discard(Sdk::Handle handle);
    void scheduleCleanUp();

    QPointer<TaskQueue> m_queue;
    const Sdk m_sdk;
    /// By window. A running operation takes the handles of its windows out, and returns them later.
    std::map<int, Sdk::Handle> m_handles;
    std::vector<Orphan> m_orphans;
    Alarm m_cleanUpAlarm;
    std::list<std::shared_ptr<Operation>> m_waiting;
    std::list<std::shared_ptr<Operation>> m_running;
    QThreadPool m_pool;
};

} // namespace cue
