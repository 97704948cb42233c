#pragma once

#include <cuewatch/gate.h>
#include <cuewatch/layout.h>
#include <cuewatch/videocontrol.h>
#include <cuewatch/wallrequest.h>

#include <array>
#include <map>

namespace cue {

class WallJob;
class Windows;

/// The handle to a task of the wall. Its future ends like that of Task<void>. Like any QFuture it
/// has one continuation, so chain its handlers: `future.then(...).onFailed(...)`.
struct WallTask
{
    TaskId id;
    QFuture<void> future;
};

/// Plays and closes cameras through a queue, and repairs windows that a late call, a reconnect or
/// a broken stream has left other than they were last asked to be.
///
/// The keys of its tasks are their windows' numbers, as text. It must live on the thread of its
/// queue. A command from another thread gets a warning and is passed on.
class Wall : public QObject, private EventObserver
{
    Q_OBJECT

public:
    /// Gives a task its time-out, retries, priority and time to live.
    using Policy = std::function<TaskOptions(const WallRequest &)>;

    /// Makes \a gate run the control's init and \a queue wait for it; call Gate::open() to begin.
    /// The gate and the control must outlive the wall. Each control needs a gate and a queue of its
    /// own: a wall that is given those of another control warns, and refuses all its tasks.
    Wall(TaskQueue &queue, Gate &gate, VideoControl &control, const Layout &layout = Layout(),
         QObject *parent = nullptr);
    /// Releases its windows, and any in which a call lands later. Tasks that are left in the queue
    /// are refused when they start.
    ~Wall() override;

    /// Applies to tasks submitted from now on. By default: a time-out of 1 s, and 5 retries.
    void setPolicy(Policy policy) { m_policy = std::move(policy); }

    /// Without a window, takes the lowest that should show the camera; else the lowest that should
    /// be empty; else the lowest that is empty and unused; else fails at once.
    WallTask play(const QString &camera, int window = 0);
    /// One call. Without \a windows, the cameras go into 1, 2, and so on.
    WallTask playBatch(const QStringList &cameras, const QList<int> &windows = {});
    /// Empties one window.
    WallTask close(int window);
    /// Closes every window that should show the camera, or does and is not about to play another.
    WallTask close(const QString &camera);
    /// One call for each window, side by side; a retry repeats only those that failed.
    /// Without \a windows, closes all.
    WallTask closeBatch(const QList<int> &windows = {});
    /// Submits any request.
    WallTask submit(const WallRequest &request, const QString &name = {});
    /// The same without a future.
    TaskId post(const WallRequest &request, const QString &name = {}, TaskId copyOf = {});

    const Layout &layout() const { return m_layout; }
    /// Closes the windows that \a layout lacks.
    void setLayout(const Layout &layout);
    /// The camera that a window shows, or an empty string.
    QString shown(int window) const;
    /// The cameras of all windows that show one.
    std::map<int, QString> contents() const;
    /// The camera that a window should show.
    QString wanted(int window) const;
    /// The unfinished repairs of broken streams, which never run out of retries.
    QList<TaskId> streamRepairs() const;

    /// Reports the layout and every window through the queue, for a watcher that has just joined.
    void announce() override;

Q_SIGNALS:
    /// What a window shows, or should show, has changed.
    void windowChanged(int window);

private:
    friend class WallJob;
    friend class WallRecipe;

    class InitClaim;

    bool claimInit();
    std::shared_ptr<WallRecipe> recipeFor(const WallRequest &request);
    TaskId enqueue(const WallRequest &request, const QString &name, TaskId copyOf,
                   std::shared_ptr<QPromise<void>> promise);
    void observe(const Event &event) override;
    void onConnectionLost();
    void onStreamBroken(int window, const QString &cause);
    void reportChanges();
    void scheduleRepairs();
    void repair();

    QPointer<TaskQueue> m_queue;
    Gate &m_gate;
    QPointer<VideoControl> m_control;
    Layout m_layout;
    Policy m_policy;
    std::unique_ptr<Windows> m_windows;
    /// Brings answers from other threads to this one. Calls keep it alive beyond the wall.
    std::shared_ptr<QObject> m_answerContext;
    std::array<std::shared_ptr<WallRecipe>, 64> m_recentRecipes; ///< By WallRequest::origin.
    Alarm m_repairAlarm;
    bool m_hasInit = false;
};

} // namespace cue
