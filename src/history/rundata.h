#pragma once

#include "conditionslog.h"
#include "pagedlist.h"
#include "recenttimes.h"

#include <cuewatch/loadseries.h>
#include <cuewatch/recordedtask.h>

namespace cue {

/// One thing that happened to a task. A task's entries are linked from the newest to the oldest.
///
/// | Kind | value | text | flag |
/// |---|---|---|---|
/// | Attempt | when it ended, or notYet | its error | it was retried at once |
/// | Retry | when the retry is due | | |
/// | Blocked | the number of the task ahead | | |
/// | Late | | the error | |
/// | Part | the text index of its key | the error | it came late |
/// | Note | the text index of its title | its text | it is a warning |
struct LogEntry
{
    enum class Kind : quint8 { Attempt, Retry, Blocked, Late, Part, Note };

    Time at{};
    qint64 value = 0;
    qint64 serial = 0;
    qint64 endSerial = 0; ///< Of the end of an attempt.
    quint32 previous = noIndex;
    quint32 text = noIndex;
    int attempt = 0;
    Kind kind = Kind::Attempt;
    Outcome outcome = Outcome::Ok;
    bool flag = false;

    Moment moment() const { return {at, serial}; }
    Moment attemptEnd() const { return {Time(value), endSerial}; }
};

/// What a RunRecord stores. RunBuilder writes it, and the other classes of this folder read it.
struct RunData
{
    /// Says where the task with a number is stored.
    struct OrderEntry
    {
        qint64 number = 0;
        quint32 place = noIndex; ///< noIndex once the task has been evicted.
    };

    /// Where in \c order the task with \a number is; noIndex if it is unknown or was evicted.
    quint32 positionOf(qint64 number) const;
    QString text(quint32 index) const { return index == noIndex ? QString() : texts[index].value; }
    /// The event that \a entry of \a task was made from; for an attempt, its start.
    Event eventOf(const RecordedTask &task, const LogEntry &entry) const;
    /// Gives \c load the present numbers of waiting and running tasks.
    void updateLoad();

    /// Calls \a visit with each log entry of \a task and its index, from the newest to the oldest.
    template<typename Visitor>
    void forEachEntry(const RecordedTask &task, Visitor visit) const
    {
        for (quint32 index = task.m_lastEntry; index != noIndex; index = log[index].previous)
            visit(log[index], index);
    }

    PagedList<RecordedTask> tasks; ///< By place.
    PagedList<OrderEntry> order;   ///< By rising number.
    PagedList<LogEntry> log;
    PagedList<Pooled<QString>> texts;
    PagedList<Pooled<std::shared_ptr<const TaskOptions>>> options;
    /// By task number, the latest of each running attempt that has reported any.
    QHash<qint64, TaskProgressed> progress;
    bool hasGroups = false;
    quint64 runId = 0;
    TaskCounts counts;
    TaskCounts evicted;
    qint64 evictedEvents = 0; ///< Without those that \c conditions counts.
    ConditionsLog conditions;
    LoadSeries load;
    RecentTimes waits;
    RecentTimes attemptLengths;
    RecentTimes ends;
    Time startTime = notYet;
    Time endTime{};
    qint64 serial = 0; ///< Of the last event.
    std::optional<Time> lastStartTime;
};

} // namespace cue
