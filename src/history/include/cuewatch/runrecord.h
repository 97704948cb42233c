#pragma once

#include <cuewatch/conditions.h>
#include <cuewatch/loadseries.h>
#include <cuewatch/outage.h>
#include <cuewatch/recordedtask.h>

#include <functional>
#include <memory>

namespace cue {

struct RunData;

/// How a run has been doing lately. A figure is missing until there is something to measure.
struct RunStatistics
{
    std::optional<double> tasksPerSecond; ///< Tasks ended in the ten seconds up to the last event.
    std::optional<Time> waitP95;          ///< From submission to start, of the last 1000 tasks.
    std::optional<Time> attemptP95;       ///< Of the last 1000 attempts.
};

/// What a History holds, as a value. A copy is instant whatever its size, does not change as the
/// run goes on, and may be read on any thread. Iterating gives the tasks in order of submission.
///
/// References into a History's own record last until its next event.
class RunRecord
{
public:
    /// Steps through the tasks.
    class Iterator
    {
    public:
        const RecordedTask &operator*() const;
        Iterator &operator++();
        bool operator==(const Iterator &) const = default;

    private:
        friend class RunRecord;
        Iterator(const RunData &run, quint32 position);
        void skipEvicted();

        const RunData *m_run;
        quint32 m_position;
    };

    /// An empty run.
    RunRecord();
    RunRecord(const RunRecord &other);
    RunRecord &operator=(const RunRecord &other);
    ~RunRecord();

    /// \name Tasks
    ///@{
    Iterator begin() const;
    Iterator end() const;
    /// How many tasks it holds.
    qint64 size() const;
    /// Null for a task that is unknown or was evicted.
    const RecordedTask *find(TaskId id) const;
    /// The task at \a place, which must be below placeCount(). Its id is invalid once evicted.
    const RecordedTask &at(quint32 place) const;
    /// Every task's place is below this.
    quint32 placeCount() const;
    /// Every task's optionsIndex is below this.
    quint32 optionsCount() const;
    /// Every task's errorIndex is below this, unless it is noIndex.
    quint32 textCount() const;
    ///@}

    /// \name About one task
    ///@{
    /// The options that it was submitted with.
    const TaskOptions &options(const RecordedTask &task) const;
    /// The error that it failed with; for any other task, that of its last attempt that is over.
    QString error(const RecordedTask &task) const;
    /// Its attempts, oldest first. Of a task with hundreds, a bounded History keeps the first and
    /// the latest; the same goes for parts and notes.
    std::vector<RecordedAttempt> attempts(const RecordedTask &task) const;
    /// When its latest attempt started, or notYet.
    Time lastAttemptStart(const RecordedTask &task) const;
    /// The latest progress of its running attempt, if there is any. Earlier progress is not kept.
    std::optional<TaskProgressed> progress(const RecordedTask &task) const;
    /// The answers of its parts, oldest first.
    std::vector<PartAnswered> parts(const RecordedTask &task) const;
    /// Its notes and warnings, oldest first.
    std::vector<TaskNoted> notes(const RecordedTask &task) const;
    ///@}

    /// \name About the run
    ///@{
    /// Equal among the copies and rewound states of one run, and among no others.
    quint64 runId() const;
    /// Counts every task of the run, those that were evicted too.
    const TaskCounts &counts() const;
    /// Counts the ended tasks that were let go to keep within the capacity.
    const TaskCounts &evicted() const;
    /// Counts the other things that were let go: old attempts, parts and notes of tasks that had
    /// hundreds, and old changes of the conditions.
    qint64 evictedEvents() const;
    /// The gate, the queue's settings, the layout and the keys.
    const Conditions &conditions() const;
    /// Whether any task of the run has had a group.
    bool hasGroups() const;
    /// For a chart of the whole run.
    const LoadSeries &load() const;
    /// How the run has been doing lately.
    RunStatistics statistics() const;
    /// The times of the first and the last event.
    Time startTime() const;
    Time endTime() const;
    /// Just after the last event. It changes whenever the run does.
    Moment lastMoment() const;
    /// Oldest first, without those among the changes that were let go.
    QList<Outage> outages() const;
    /// When an attempt last started, if one has.
    std::optional<Time> lastStartTime() const;
    ///@}

    /// The run as it was once everything at \a time had happened, without evicted tasks.
    RunRecord rewound(Time time) const { return rewound(Moment{time}); }
    /// The same just after one event, which may be in the middle of an instant.
    RunRecord rewound(Moment moment) const;
    /// Gives \a sink events that build this record again, in their order, until it returns
    /// false. They carry no recipes. \a share tells how far it has come, from 0 to 1.
    void replay(const std::function<bool(const Event &event, double share)> &sink) const;
    /// Gives \a sink only the events that changed the conditions, in order of time.
    void replayConditions(const std::function<void(const Event &event)> &sink) const;

private:
    friend class Chronicle;
    friend class RunBuilder;

    std::unique_ptr<RunData> d; ///< Never null.
};

} // namespace cue
