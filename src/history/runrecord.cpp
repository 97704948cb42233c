#include <cuewatch/runrecord.h>

#include "rundata.h"
#include "runreplayer.h"
#include "runrewinder.h"

#include <algorithm>

namespace cue {
namespace {

template<typename Wanted>
std::vector<Wanted> eventsOf(const RunData &run, const RecordedTask &task, LogEntry::Kind kind)
{
    std::vector<Wanted> events;
    run.forEachEntry(task, [&](const LogEntry &entry, quint32) {
        if (entry.kind == kind)
            events.push_back(std::get<Wanted>(run.eventOf(task, entry)));
    });
    std::reverse(events.begin(), events.end());
    return events;
}

} // namespace

RunRecord::Iterator::Iterator(const RunData &run, quint32 position)
    : m_run(&run), m_position(position)
{
    skipEvicted();
}

const RecordedTask &RunRecord::Iterator::operator*() const
{
    return m_run->tasks[m_run->order[m_position].place];
}

RunRecord::Iterator &RunRecord::Iterator::operator++()
{
    ++m_position;
    skipEvicted();
    return *this;
}

void RunRecord::Iterator::skipEvicted()
{
    while (m_position < m_run->order.size() && m_run->order[m_position].place == noIndex)
        ++m_position;
}

RunRecord::RunRecord() : d(std::make_unique<RunData>()) {}

RunRecord::RunRecord(const RunRecord &other) : d(std::make_unique<RunData>(*other.d)) {}

RunRecord &RunRecord::operator=(const RunRecord &other)
{
    *d = RunData(*other.d);
    return *this;
}

RunRecord::~RunRecord() = default;

RunRecord::Iterator RunRecord::begin() const
{
    return {*d, 0};
}

RunRecord::Iterator RunRecord::end() const
{
    return {*d, d->order.size()};
}

qint64 RunRecord::size() const
{
    return d->counts.total() - d->evicted.total();
}

const RecordedTask *RunRecord::find(TaskId id) const
{
    const quint32 position = d->positionOf(id.number());
    return position == noIndex ? nullptr : &d->tasks[d->order[position].place];
}

const RecordedTask &RunRecord::at(quint32 place) const
{
    return d->tasks[place];
}

quint32 RunRecord::placeCount() const
{
    return d->tasks.size();
}

quint32 RunRecord::optionsCount() const
{
    return d->options.size();
}

quint32 RunRecord::textCount() const
{
    return d->texts.size();
}

const TaskOptions &RunRecord::options(const RecordedTask &task) const
{
    return *d->options[task.optionsIndex].value;
}

QString RunRecord::error(const RecordedTask &task) const
{
    return d->text(task.errorIndex);
}

std::vector<RecordedAttempt> RunRecord::attempts(const RecordedTask &task) const
{
    std::vector<RecordedAttempt> attempts;
    attempts.reserve(std::min<size_t>(task.attempts, task.m_entryCount));
    d->forEachEntry(task, [&](const LogEntry &entry, quint32) {
        if (entry.kind == LogEntry::Kind::Attempt)
            attempts.push_back(
                {entry.attempt, entry.at, Time(entry.value), entry.outcome, d->text(entry.text)});
    });
    std::reverse(attempts.begin(), attempts.end());
    if (!task.hasLateAnswer)
        return attempts;
    for (const LateAnswer &late : eventsOf<LateAnswer>(*d, task, LogEntry::Kind::Late)) {
        const auto attempt = std::partition_point(
            attempts.begin(), attempts.end(),
            [&](const RecordedAttempt &candidate) { return candidate.number < late.attempt; });
        if (attempt != attempts.end() && attempt->number == late.attempt)
            attempt->late = RecordedLateAnswer{late.at, late.outcome, late.error};
    }
    return attempts;
}

Time RunRecord::lastAttemptStart(const RecordedTask &task) const
{
    return task.m_lastAttempt == noIndex ? notYet : d->log[task.m_lastAttempt].at;
}

std::optional<TaskProgressed> RunRecord::progress(const RecordedTask &task) const
{
    const auto latest = d->progress.constFind(task.id.number());
    return latest == d->progress.cend() ? std::nullopt : std::optional(*latest);
}

std::vector<PartAnswered> RunRecord::parts(const RecordedTask &task) const
{
    return eventsOf<PartAnswered>(*d, task, LogEntry::Kind::Part);
}

std::vector<TaskNoted> RunRecord::notes(const RecordedTask &task) const
{
    return eventsOf<TaskNoted>(*d, task, LogEntry::Kind::Note);
}

quint64 RunRecord::runId() const
{
    return d->runId;
}

const TaskCounts &RunRecord::counts() const
{
    return d->counts;
}

const TaskCounts &RunRecord::evicted() const
{
    return d->evicted;
}

qint64 RunRecord::evictedEvents() const
{
    return d->evictedEvents + d->conditions.evictedCount();
}

const Conditions &RunRecord::conditions() const
{
    return d->conditions.present();
}

bool RunRecord::hasGroups() const
{
    return d->hasGroups;
}

const LoadSeries &RunRecord::load() const
{
    return d->load;
}

RunStatistics RunRecord::statistics() const
{
    return {d->ends.rate(startTime(), endTime()), d->waits.percentile95(),
            d->attemptLengths.percentile95()};
}

Time RunRecord::startTime() const
{
    return std::min(d->startTime, d->endTime);
}

Time RunRecord::endTime() const
{
    return d->endTime;
}

Moment RunRecord::lastMoment() const
{
    return {d->endTime, d->serial};
}

QList<Outage> RunRecord::outages() const
{
    return d->conditions.outages();
}

std::optional<Time> RunRecord::lastStartTime() const
{
    return d->lastStartTime;
}

RunRecord RunRecord::rewound(Moment moment) const
{
    RunRecord past = *this;
    if (moment < lastMoment())
        RunRewinder(*past.d, moment).rewind();
    return past;
}

void RunRecord::replay(const std::function<bool(const Event &, double)> &sink) const
{
    RunReplayer(*d).replay(sink);
}

void RunRecord::replayConditions(const std::function<void(const Event &)> &sink) const
{
    d->conditions.replay(sink);
}

} // namespace cue
