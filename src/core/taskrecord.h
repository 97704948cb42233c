#pragma once

#include "indexedheap.h"
#include "intrusivelist.h"
#include "prefetch.h"

#include <cuewatch/job.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace cue {

struct Band;
struct TaskKeys;

/// All that the queue holds of an unfinished task.
struct TaskRecord
{
    TaskId id() const { return TaskId(number, slot); }
    const TaskOptions &options() const { return *job->options(); }
    /// Fetches what the record points to, which starting or ending the task will touch.
    Q_ALWAYS_INLINE void prefetchLinks() const
    {
        prefetchObject(job.get());
        prefetch(band);
        prefetch(keys);
        for (const TaskRecord *neighbour :
             {inState.previous, inState.next, inLine.previous, inLine.next}) {
            if (neighbour)
                prefetchObject(neighbour);
        }
    }

    std::shared_ptr<Job> job;
    std::shared_ptr<detail::AttemptState> attempt; ///< Set while it runs.
    qint64 number = 0;                             ///< Zero while the record is free.
    Links<TaskRecord> inState; ///< Among the queued, the running or the free records.
    TaskKeys *keys = nullptr;  ///< Owned by KeyTable.

    // Owned by Line.
    Links<TaskRecord> inLine;
    Band *band = nullptr;
    qint64 label = 0;
    quint32 readyIndex = notInHeap;
    bool ready = false;
    bool scouted = false;

    TaskState state = TaskState::Queued;
    quint32 timerIndex = notInHeap; ///< Its expiry, time-out or backoff, by its state.
    quint32 slot = 0;
    int attempts = 0;
};

/// Keeps records at fixed addresses, and finds them by id without a look-up table.
class TaskSlab
{
public:
    qsizetype size() const { return m_size; }

    TaskRecord &create(qint64 number)
    {
        TaskRecord *record = m_free;
        if (record) {
            m_free = record->inState.next;
        } else {
            if (m_used == m_chunks.size() * chunkSize)
                m_chunks.push_back(std::make_unique<Chunk>());
            record = &at(m_used);
            record->slot = m_used++;
        }
        record->number = number;
        record->state = TaskState::Queued;
        record->attempts = 0;
        ++m_size;
        return *record;
    }

    /// The record must have given up its job, attempt, keys, timer and place in the line.
    void destroy(TaskRecord &record)
    {
        record.number = 0;
        record.inState.next = std::exchange(m_free, &record);
        if (--m_size == 0) {
            m_free = nullptr;
            m_used = 0;
            m_chunks.resize(std::min(m_chunks.size(), chunksKeptWhenIdle));
        }
    }

    TaskRecord *find(TaskId id) const
    {
        if (id.slot() >= m_used || !id.isValid())
            return nullptr;
        TaskRecord &record = at(id.slot());
        return record.number == id.number() ? &record : nullptr;
    }

    /// The ids of the records that \a isWanted picks, in order of submission.
    template<typename Test>
    std::vector<TaskId> ids(Test isWanted) const
    {
        std::vector<TaskId> found;
        found.reserve(size_t(m_size));
        for (quint32 slot = 0; slot < m_used; ++slot) {
            if (at(slot).number != 0 && isWanted(at(slot)))
                found.push_back(at(slot).id());
        }
        // Slots are reused in long runs, on which a merge sort is the quickest.
        if (!std::is_sorted(found.begin(), found.end()))
            std::stable_sort(found.begin(), found.end());
        return found;
    }

    /// Every record, in order of submission.
    std::vector<TaskRecord *> all() const
    {
        std::vector<TaskRecord *> records;
        records.reserve(size_t(m_size));
        for (const TaskId id : ids([](const TaskRecord &) { return true; }))
            records.push_back(&at(id.slot()));
        return records;
    }

private:
    static constexpr size_t chunkSize = 64;
    static constexpr size_t chunksKeptWhenIdle = 16;
    using Chunk = std::array<TaskRecord, chunkSize>;

    TaskRecord &at(quint32 slot) const { return (*m_chunks[slot / chunkSize])[slot % chunkSize]; }

    std::vector<std::unique_ptr<Chunk>> m_chunks;
    TaskRecord *m_free = nullptr;
    quint32 m_used = 0;
    qsizetype m_size = 0;
};

} // namespace cue
