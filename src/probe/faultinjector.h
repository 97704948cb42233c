#pragma once

#include "answerhold.h"
#include "faultregistry.h"
#include "merge/tap.h"

#include <cuewatch/queueextension.h>

namespace cue {

/// Applies the faults of a FaultRegistry to one source's attempts, on that source's thread.
///
/// It intercepts the attempts of a queue. Any other source must find it with findChild(), and
/// call inject() for each attempt.
class FaultInjector final : public QObject, private AttemptInterceptor, private EventObserver
{
    Q_OBJECT

public:
    using Start = std::function<void(const Attempt &)>;

    /// What a source that serves web pages does for watchers.
    struct PageServer
    {
        std::function<wire::Pages()> describe;
        std::function<void()> dropConnection;
        std::function<void()> reset; ///< Forgets the state that faults have caused.
    };

    /// With this many attempts held or delayed, further ones are left alone.
    static constexpr size_t maxPendingAttempts = 10'000;

    /// It becomes a child of \a tap.
    FaultInjector(Tap &tap, std::shared_ptr<FaultRegistry> registry);
    ~FaultInjector() override;

    /// Returns false if no fault applies, and the caller is to start the work itself. \a start is
    /// never called once \a attempt has been given up on, since what it uses may be gone by then.
    bool inject(TaskId task, const TaskOptions &options, const Attempt &attempt,
                const Start &start);
    /// Returns why \a reply does not apply to \a call, or an empty string. Zero stands for every
    /// call to which it applies.
    QString answer(qint64 call, wire::AnswerCall::Reply reply);
    /// Forgets all that is pending, because the connection went and no earlier call can answer.
    void discardAll();

    /// Called by a source that serves web pages. Such a source aborts an attempt only when the page
    /// can no longer take the answer. So the held answer of an aborted attempt is then dropped.
    void servePages(PageServer server);
    const PageServer &pageServer() const { return m_pageServer; }

private:
    struct Pending
    {
        wire::HeldAttempt shown;
        bool isListed = false; ///< It waits for a watcher, and not for a timer.
        // These two are set until the work is started.
        Attempt attempt;
        Start start;
        std::shared_ptr<AnswerHold> hold; ///< Set once the work has been started.
    };

    bool intercept(TaskId task, const std::shared_ptr<Job> &job, const Attempt &attempt) override;
    void observe(const Event &event) override;
    void publish(const Pending &pending);
    void onGivenUp(qint64 call);
    void runAndHold(Pending &pending, const QString &text);
    void settle(qint64 call, wire::AnswerCall::Reply reply);
    void note(const wire::HeldAttempt &about, const QString &text);

    Tap &m_tap; ///< The parent. The destructor must not use it, since it is half destroyed.
    std::shared_ptr<Feed> m_feed;
    QPointer<TaskQueue> m_queue;
    std::shared_ptr<FaultRegistry> m_registry;
    std::map<qint64, Pending> m_pending; ///< By call.
    PageServer m_pageServer;
    Random m_random;
};

} // namespace cue
