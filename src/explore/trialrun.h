#pragma once

#include "calltable.h"
#include "virtualdispatcher.h"

#include <cuewatch/search.h>
#include <cuewatch/session.h>
#include <cuewatch/trial.h>

#include <deque>

namespace cue {

/// Drives one trial from event to event, and asks its chooser what happens between them.
class TrialRun
{
public:
    struct Setup
    {
        FaultKinds kinds;
        /// If it is set, its faults decide how calls go.
        std::shared_ptr<const Scenario> scenario;
        qint64 seed = 0;
        TrialRecorder *recorder = nullptr;
        /// Lets real time pass, so that code which reads it, or which uses threads, shows itself.
        bool passesRealTime = false;
    };
    struct UserAction
    {
        QString name;
        std::function<void()> perform;
    };

    TrialRun(VirtualDispatcher &dispatcher, Chooser &chooser, Setup setup);
    ~TrialRun();
    Q_DISABLE_COPY_MOVE(TrialRun)

    /// Calls \a body, and catches what it throws.
    void perform(const TrialBody &body);
    /// What the code under test did wrong besides failing a check, such as never ending.
    const QString &problem() const { return m_problem; }
    /// Why the run says nothing of that code.
    const QString &errorString() const { return m_error; }
    /// The scenario's faults and steps that reached nothing.
    QStringList warnings() const { return m_session ? m_session->warnings() : QStringList(); }

    Clock &clock() const { return m_clock; }
    CallTable &calls() { return m_calls; }
    /// A scenario does not say which of its calls hang, so there each one without an answer counts.
    QStringList hangingCalls() const { return m_calls.hangingCalls(m_session != nullptr); }
    void setLatency(Time latency) { m_latency = std::max(latency, Time(0)); }
    void addAction(UserAction action, std::optional<Time> at);
    void run(std::optional<Time> duration, const std::function<void()> &check);

private:
    struct WithheldCall
    {
        int index = 0;
        qint64 event = 0; ///< The number of events before it was withheld.
    };

    void followScenario();
    void onCall(int index);
    void askScenario(int index);
    void onDue(int index);
    bool advance();
    bool isOver();
    bool isWorthTrying();
    bool intervene(bool isOver);
    void act(const UserAction &action);
    void noteActivity(bool isDisturbance);
    void checkThreads();
    void addEndToStory();

    VirtualDispatcher &m_dispatcher;
    EventClock &m_clock;
    Chooser &m_chooser;
    Setup m_setup;
    CallTable m_calls;
    std::unique_ptr<EventSource> m_watched;
    std::unique_ptr<Session> m_session;
    QHash<QString, int> m_attempts; ///< By title, since the last success.
    std::deque<UserAction> m_actions;
    int m_timedActionsLeft = 0;
    std::vector<WithheldCall> m_withheld;
    Time m_latency = std::chrono::milliseconds(100);
    std::optional<Time> m_duration;

    qint64 m_events = 0;
    qint64 m_lastTriedEvent = -1;
    qint64 m_ticks = 0; ///< Events since the last call, answer, action or fault.
    Time m_lastActivity{};
    std::optional<Time> m_quietEnd; ///< When the run ends, if only timers fire until then.
    Time m_lastDisturbance{};       ///< An action or a fault.
    Time m_instant{};
    int m_stepsAtInstant = 0;
    int m_poolThreads = 0;
    bool m_hasRun = false;
    QString m_problem;
    QString m_error;
};

} // namespace cue
