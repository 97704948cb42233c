#pragma once

#include <cuewatch/behaviour.h>
#include <cuewatch/clock.h>
#include <cuewatch/videocontrol.h>

#include <QHash>

#include <map>
#include <set>

namespace cue {

/// A call that waits for a person's answer.
struct HeldCall
{
    Call call;
    Attempt attempt; ///< Aborted once its caller has given up: an answer is then late.
    Time since{};
    bool hanging = false; ///< The person chose to leave it, and may still answer.
};

/// A control whose answers are scripted, drawn from a seed, or given by hand. Like the plugin it
/// cannot abort a call: a slow answer still lands, unless the connection went.
///
/// Over another control it adds its faults to the real ones: a call that would succeed is passed
/// on, after its latency, and that control's answer counts.
class SimulatedControl : public VideoControl
{
    Q_OBJECT

public:
    using Script = std::function<Behaviour(const Call &)>;
    using Override =
        std::function<std::optional<Reply>(const Call &, int attempt, Reply drawn, Time latency)>;

    /// \a clock, and \a inner if there is one, must outlive the control.
    explicit SimulatedControl(Clock &clock, VideoControl *inner = nullptr,
                              QObject *parent = nullptr);
    ~SimulatedControl() override;

    /// \a script is asked at each call. Without one, every call succeeds at once.
    void setScript(Script script) { m_script = std::move(script); }
    /// \a decide is told what was drawn for each call, and may give another reply. If that is Hang,
    /// the call is held for answer().
    void setOverride(Override decide) { m_override = std::move(decide); }
    /// What is drawn for a call depends only on the seed, and on its task, attempt and window.
    void setSeed(quint64 seed) { m_seed = seed; }
    /// Fails the next \a count calls for \a camera; or, if that is empty, any calls but init.
    void failNext(int count, const QString &camera = {});
    /// How many of those failures are still to come.
    int failuresLeft(const QString &camera = {}) const { return m_forcedFailures.value(camera); }

    /// While this is on, new calls are held for answer(). Held calls stay held when it goes off.
    void setByHand(bool on) { m_byHand = on; }
    /// Beyond this many, the oldest calls that were given up on are forgotten.
    static constexpr size_t maxHeldCalls = 1000;
    /// The held calls, by a serial number that rises with each call.
    const std::map<quint64, HeldCall> &heldCalls() const { return m_held; }
    /// The serial numbers of the held calls of one attempt. An invalid \a task stands for init.
    std::vector<quint64> heldCallsOf(TaskId task, int attempt) const;
    /// Answers a held call now. Returns false if it is not held.
    bool answer(quint64 serial, Reply reply);

    /// Whether a slow answer, or one of the inner control, is on its way.
    bool hasAnswersPending() const
    {
        return m_pending.size() > m_freePending.size() || !m_forwarded.empty();
    }

    void call(const Call &call, const Attempt &attempt) override;
    void dropConnection() override;
    void release(int window) override;

Q_SIGNALS:
    /// A call was held, given up on, answered or lost.
    void heldCallsChanged();
    /// The inner control failed or lost a call of \a task, or had not answered it when the caller
    /// gave up. No injected fault was the cause. \a attempt is the number of the call's attempt.
    void innerCallFailed(cue::TaskId task, int attempt);

private:
    struct Forwarded
    {
        Call call;
        int attempt = 0;
    };
    struct Pending
    {
        Call call;
        Attempt attempt;
        Reply reply = Reply::Ok;
        std::chrono::milliseconds retryAfter{0};
        Clock::Ticket ticket;
    };

    /// A held call's task, attempt and serial number.
    using HeldEntry = std::tuple<qint64, int, quint64>;

    void hold(const Call &call, const Attempt &attempt);
    void forgetHeld(quint64 serial);
    void endForwarded(quint64 serial, bool hasFailed);
    bool takeForcedFailure(const Call &call);
    void schedule(Pending pending, Time latency);
    void deliver(const Call &call, const Attempt &attempt, Reply reply,
                 std::chrono::milliseconds retryAfter = {});
    void forward(const Call &call, const Attempt &attempt);
    void cancelPending();
    void onConnectionLost();

    Clock &m_clock;
    VideoControl *m_inner;
    Script m_script;
    Override m_override;
    quint64 m_seed = 1;
    quint64 m_initCalls = 0;
    quint64 m_serial = 0;
    bool m_byHand = false;
    QHash<QString, int> m_forcedFailures;
    std::map<quint64, HeldCall> m_held;
    std::set<HeldEntry> m_heldByAttempt;
    std::map<quint64, Forwarded> m_forwarded;
    std::vector<Pending> m_pending;
    std::vector<quint32> m_freePending;
    QString m_failure = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the call failed"));
    QString m_refusal = QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the call was refused"));
};

} // namespace cue
