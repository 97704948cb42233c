#pragma once

#include "journal.h"

#include <QCoreApplication>
#include <QHash>

#include <deque>
#include <map>

namespace cue::standin {

/// For each call that has not succeeded yet, by its signature: how often the control has had it.
using TryCounts = QHash<size_t, int>;

/// Turns the calls of one connection into tasks. The same call again, after a failure or while it
/// is unanswered, is a further attempt of the same task.
class TaskTracker
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::TaskTracker)

public:
    explicit TaskTracker(Journal &journal);

    /// Adds a task that waits for its first attempt, unless one with \a signature is unfinished.
    void submit(size_t signature, TaskOptions options);
    /// Starts an attempt of the unfinished task with \a signature, or else of a new task.
    CallId begin(size_t signature, TaskOptions options);
    /// Ends the attempt; or records a late answer, if it is over.
    void answer(CallId call, Outcome outcome, const QString &error = {});
    /// Ends the task, if \a call is still its running attempt.
    void abandon(CallId call, Outcome outcome, const QString &error);
    /// Ends the unfinished task with \a signature, if there is one. A running attempt gets
    /// \a outcome, and a task that never ran is cancelled.
    void abandon(size_t signature, Outcome outcome, const QString &error);
    /// Ends every task, and gives the running attempts \a outcome.
    void endAll(Outcome outcome, const QString &error);

    /// Counts that \a call goes to the control, and returns the count, which picks the scripted
    /// answer. The count goes on until the call succeeds, even if a new task is started for it. It
    /// continues a count in \a ofClosedPages, because a page may have connected again.
    int countTry(CallId call, TryCounts &ofClosedPages);
    /// Leaves the counts to the pages that come later.
    void handOverTries(TryCounts &ofClosedPages);

    size_t unfinishedCount() const { return m_tasks.size(); }
    /// The last attempt of the unfinished task with \a signature. Its task is invalid without one.
    CallId lastCall(size_t signature) const;
    bool isRunning(CallId call) const;
    /// The error of the attempt before \a call, which is running.
    QString previousError(CallId call) const;
    /// Reports a mistake of \a call, which is running, unless its task has made that one before.
    void reportMistake(CallId call, Mistake mistake, const QString &what);

    /// Adds the events that describe each unfinished task, under its number.
    void describe(std::multimap<qint64, Event> &events) const;

private:
    struct Task
    {
        TaskSubmitted submitted;
        size_t signature = 0;
        int attempts = 0;
        bool running = false;
        bool landedLate = false;
        QList<Mistake> mistakes;
        Time since{}; ///< When the last attempt began or ended.
        QString error;
    };
    /// A failed task that the page may still repeat.
    struct Wait
    {
        Time until{};
        CallId failed;
    };

    Task *find(TaskId id);
    Task &add(size_t signature, TaskOptions options);
    Task *findRepeated(size_t signature);
    void endAttempt(Task &task, Outcome outcome, const QString &error);
    void awaitRepeat(Task &task);
    void endExpiredWaits();
    void end(Task &task, TaskState state);

    Journal &m_journal;
    std::map<TaskId, Task> m_tasks;
    QHash<size_t, TaskId> m_bySignature;
    TryCounts m_tries;
    std::deque<Wait> m_waits; ///< The earliest deadline is first.
    Alarm m_alarm;
};

} // namespace cue::standin
