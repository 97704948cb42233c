#pragma once

#include "journal.h"

#include <QCoreApplication>
#include <QHash>

#include <deque>
#include <map>

namespace cue::standin {

/// Names one call of a page: an attempt of a task.
struct CallId
{
    TaskId task;
    int attempt = 0;

    bool operator==(const CallId &) const = default;
};

/// Tells one page's calls as tasks. The same call again, after a failure or a silence, is a
/// further attempt of the same task.
class TaskBook
{
    Q_DECLARE_TR_FUNCTIONS(cue::standin::TaskBook)

public:
    explicit TaskBook(Journal &journal);

    /// Starts an attempt of the unfinished task with \a signature, or else of a new task.
    CallId begin(size_t signature, TaskOptions options);
    /// Ends the attempt; or records a late answer, if it is over.
    void answer(CallId call, Outcome outcome, const QString &error = {});
    /// Ends the task, if \a call is still its running attempt.
    void abandon(CallId call, Outcome outcome, const QString &error);
    /// Ends every task, and gives the running attempts \a outcome.
    void endAll(Outcome outcome, const QString &error);

    bool isRunning(CallId call) const;
    /// The error of the attempt before \a call, which is running.
    QString previousError(CallId call) const;
    /// Reports a mistake of \a call, which is running, unless its task has made that one before.
    void pointOut(CallId call, Mistake mistake, const QString &what);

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
        quint8 mistakes = 0; ///< A bit for each kind.
        Time since{};        ///< When the last attempt began or ended.
        QString error;
    };
    struct Wait
    {
        Time until{};
        CallId failed;
    };

    Task *find(TaskId id);
    Task *findRepeated(size_t signature);
    void endAttempt(Task &task, Outcome outcome, const QString &error);
    void awaitRepeat(Task &task);
    void endWaits();
    void end(Task &task, TaskState state);

    Journal &m_journal;
    std::map<TaskId, Task> m_tasks;
    QHash<size_t, TaskId> m_bySignature;
    std::deque<Wait> m_waits;
    Alarm m_alarm;
};

} // namespace cue::standin
