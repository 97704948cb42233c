#pragma once

#include "services.h"

#include <map>
#include <vector>

namespace cue::standin {

/// A page's call that waits for the control or for a key.
struct PendingCall
{
    Request request;
    Time since{};
    /// One for each call to the control. A stop has one for each of its windows.
    std::vector<AttemptSource> parts;
    size_t answered = 0;
    Outcome outcome = Outcome::Ok; ///< The worst so far.
    QString error;
    QList<Target> ended; ///< The videos that a stop has ended.
};

/// Passes the calls of one player to the control, and applies each answer to the player's wall.
class PendingCalls : public QObject
{
    Q_OBJECT

public:
    PendingCalls(Services &services, TaskTracker &tasks, std::shared_ptr<PageWall> wall)
        : m_services(services), m_tasks(tasks), m_wall(std::move(wall))
    {}

    /// By the order of their requests, so the oldest is first.
    const std::map<quint64, PendingCall> &calls() const { return m_calls; }
    /// A request for a key counts as one.
    int unansweredParts() const;

    /// Returns false if no further call may wait.
    bool makeRoom();
    /// Calls the control, unless the request is for a key or a window, or a watcher's fault takes
    /// the call. This flushes the journal.
    void add(Request &&request);
    QList<Request> takeKeyRequests(int bits);
    /// Answers in the control's place for the windows that a smaller layout is about to lose.
    void answerWindowsAbove(int lastWindow);
    /// Tells the control to give up on every call. finished() does not follow.
    void abandonAll();

Q_SIGNALS:
    /// Every part of \a call has been answered.
    void finished(const cue::standin::PendingCall &call);
    /// The control has answered, which may have changed the wall. It follows finished().
    void landed();

private:
    void addPart(PendingCall &call, int tryNumber, const QList<Target> &targets);
    void startPart(const QString &kind, const Call &call, const Attempt &attempt);
    void onAnswer(PendingCall &call, const QList<Target> &targets, const Answer &answer);

    Services &m_services;
    TaskTracker &m_tasks;
    std::shared_ptr<PageWall> m_wall;
    std::map<quint64, PendingCall> m_calls;
};

} // namespace cue::standin
