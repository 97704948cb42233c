#include "eventstream.h"

#include "history/eventencoder.h"

#include <algorithm>

namespace cue {

namespace {

/// Zero for an event that is about no task.
qint64 taskNumberOf(const Event &event)
{
    const auto numberOf = [](const auto &change) -> qint64 {
        if constexpr (requires { change.task; })
            return change.task.number();
        else
            return 0;
    };
    return std::visit(numberOf, event);
}

} // namespace

EventStream::EventStream(const RunRecord &record) : m_unseen(record.evicted())
{
    for (const RecordedTask &task : record) {
        if (hasEnded(task.state))
            m_unseen.add(task);
    }
}

void EventStream::add(std::string &out, const Event &event, const RunRecord &record,
                      bool isCongested)
{
    // A gap never splits events of the same time, so that the time tells which events lie in it.
    if (isCongested && timeOf(event) > m_lastTime)
        m_isBehind = true;
    if (!m_isBehind) {
        write(out, event);
    } else if (const auto *ending = std::get_if<TaskEnded>(&event)) {
        if (ending->task.number() <= m_lastNumber)
            m_ends.push_back(*ending);
        else if (const RecordedTask *task = record.find(ending->task))
            m_unseen.add(*task);
    }
}

void EventStream::write(std::string &out, const Event &event)
{
    EventEncoder::add(out, event);
    m_lastTime = std::max(m_lastTime, timeOf(event));
    m_lastNumber = std::max(m_lastNumber, taskNumberOf(event));
}

TasksMissed EventStream::missedTasks(const RunRecord &record) const
{
    TaskCounts missed = m_unseen;
    for (const RecordedTask &task : record) {
        if (task.id.number() > m_lastNumber && hasEnded(task.state))
            missed.add(task, -1);
    }
    return {std::max(m_lastTime, Time(0)),     missed.of(TaskState::Succeeded),
            missed.of(TaskState::Failed),      missed.of(TaskState::Cancelled),
            missed.of(TaskState::Dropped),     missed.retried,
            std::max<qint64>(missed.warned, 0)};
}

void EventStream::catchUp(std::string &out, const RunRecord &record)
{
    if (const TasksMissed missed = missedTasks(record); missed.total() > 0 || m_lastTime >= Time(0))
        EventEncoder::add(out, missed);
    for (const TaskEnded &ending : std::exchange(m_ends, {})) {
        if (!record.find(ending.task))
            EventEncoder::add(out, ending);
    }
    record.replay([&, known = m_lastTime](const Event &event, double /*share*/) {
        if (timeOf(event) > known)
            write(out, event);
        return true;
    });
    m_unseen = {};
    m_isBehind = false;
}

} // namespace cue
