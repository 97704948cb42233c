#pragma once

#include <cuewatch/activity.h>
#include <cuewatch/conditions.h>
#include <cuewatch/pagedlist.h>
#include <cuewatch/recordedtask.h>

namespace cue {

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
        const RecordedTask &operator*() const { return m_run->at(place()); }
        /// RecordedTask::place, without reading the task.
        quint32 place() const { return m_run->m_order[m_position].place; }
        Iterator &operator++()
        {
            ++m_position;
            skipEvicted();
            return *this;
        }
        bool operator==(const Iterator &) const = default;

    private:
        friend class RunRecord;
        Iterator(const RunRecord *run, quint32 position) : m_run(run), m_position(position)
        {
            skipEvicted();
        }
        void skipEvicted()
        {
            while (m_position < m_run->m_order.size() && place() == detail::nowhere)
                ++m_position;
        }

        const RunRecord *m_run;
        quint32 m_position;
    };

    /// \name Tasks
    ///@{
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_order.size()}; }
    /// How many tasks it holds.
    qint64 size() const { return m_counts.total() - m_evicted.total(); }
    /// Null for a task that is unknown or was evicted.
    const RecordedTask *find(TaskId id) const;
    /// The task at \a place, which must be below placeCount(). Its id is invalid once evicted.
    const RecordedTask &at(quint32 place) const { return m_tasks[place]; }
    quint32 placeCount() const { return m_tasks.size(); }
    quint32 optionsKeyCount() const { return m_options.size(); }
    quint32 errorKeyCount() const { return m_texts.size(); }
    ///@}

    /// \name About one task
    ///@{
    const TaskOptions &options(const RecordedTask &task) const
    {
        return *m_options[task.optionsKey].value;
    }
    /// The error that it failed with; for any other task, that of its last attempt that is over.
    QString error(const RecordedTask &task) const { return text(task.errorKey); }
    /// Its attempts, oldest first. Of a task with hundreds, a bounded History keeps the first and
    /// the latest; the same goes for parts and notes.
    std::vector<RecordedAttempt> attempts(const RecordedTask &task) const;
    /// When its latest attempt started, or notYet.
    Time lastAttemptStart(const RecordedTask &task) const
    {
        return task.m_lastAttempt == detail::nowhere ? notYet : m_marks[task.m_lastAttempt].at;
    }
    /// The answers of its parts, oldest first.
    std::vector<PartAnswered> parts(const RecordedTask &task) const;
    /// Its notes and warnings, oldest first.
    std::vector<TaskNoted> notes(const RecordedTask &task) const;
    ///@}

    /// \name About the run
    ///@{
    /// Equal among the copies and rewound states of one run, and among no others.
    quint64 runId() const { return m_runId; }
    /// Counts every task of the run, those that were evicted too.
    const TaskCounts &counts() const { return m_counts; }
    /// Counts the ended tasks that were let go to keep within the capacity.
    const TaskCounts &evicted() const { return m_evicted; }
    /// The gate, the queue's settings, the layout and the keys.
    const Conditions &conditions() const { return m_conditions.present(); }
    /// How the conditions came to be.
    const ConditionsLog &conditionsLog() const { return m_conditions; }
    /// For a chart of the whole run.
    const LoadSeries &load() const { return m_load; }
    RunStatistics statistics() const;
    /// The times of the first and the last event.
    Time startTime() const { return std::min(m_startTime, m_endTime); }
    Time endTime() const { return m_endTime; }
    /// When an attempt last started, if one has.
    std::optional<Time> lastStartTime() const { return m_lastStartTime; }
    ///@}

    /// The run as it was once everything at \a time had happened, without evicted tasks.
    RunRecord rewound(Time time) const;
    /// Gives \a sink events that build this record again, in order of time, until it returns
    /// false. They carry no recipes. \a share tells how far it has come, from 0 to 1.
    void replay(const std::function<bool(const Event &event, double share)> &sink) const;

private:
    friend class RunBuilder;
    struct Step;
    class StepQueue;
    struct OrderEntry
    {
        // In halves, the number does not pad the entry from 12 bytes to 16.
        std::array<quint32, 2> halves{};
        quint32 place = detail::nowhere;

        qint64 number() const { return qint64(quint64(halves[0]) << 32 | halves[1]); }
    };

    quint32 positionOf(qint64 number) const;
    QString text(quint32 key) const
    {
        return key == detail::nowhere ? QString() : m_texts[key].value;
    }
    template<typename Visitor>
    void forEachMark(const RecordedTask &task, Visitor visit) const
    {
        for (quint32 index = task.m_lastMark; index != detail::nowhere;) {
            visit(m_marks[index], index);
            index = m_marks[index].previous;
        }
    }
    template<typename Wanted>
    std::vector<Wanted> eventsOf(const RecordedTask &task, detail::Mark::Kind kind) const;
    Event eventOf(const RecordedTask &task, const detail::Mark &mark) const;
    Event eventOf(const Step &step) const;
    void addSteps(const RecordedTask &task, std::vector<Step> &steps) const;
    void rewind(RecordedTask &task, Time time);
    void resample();

    detail::PagedList<RecordedTask> m_tasks;
    detail::PagedList<OrderEntry> m_order; ///< By number. Evicted tasks stay for a while, as holes.
    detail::PagedList<detail::Mark> m_marks;
    detail::PagedList<detail::Pooled<QString>> m_texts;
    detail::PagedList<detail::Pooled<std::shared_ptr<const TaskOptions>>> m_options;
    quint64 m_runId = 0;
    TaskCounts m_counts;
    TaskCounts m_evicted;
    ConditionsLog m_conditions;
    LoadSeries m_load;
    RecentTimes m_waits;
    RecentTimes m_attemptLengths;
    RecentTimes m_ends;
    Time m_startTime = notYet;
    Time m_endTime{};
    std::optional<Time> m_lastStartTime;
};

} // namespace cue
