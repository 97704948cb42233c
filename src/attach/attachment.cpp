#include "attachment.h"

#include "history/runbuilder.h"
#include "probe/commandformat.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace cue {

Attachment::Attachment(QObject *parent) : EventSource(parent), m_clock(new ShiftedClock(this))
{
    m_heartbeat.setInterval(lease / 6);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] { write({wire::Request::Ping}); });
}

Attachment::~Attachment()
{
    if (m_reader)
        stopReader();
}

void Attachment::attach(const Program &program)
{
    Q_ASSERT(!m_reader);
    m_program = program;
    m_error.clear();
    m_thread = std::make_unique<QThread>();
    m_thread->setObjectName(QStringLiteral("cuewatch-attach"));
    m_reader = new WireReader;
    m_reader->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_reader, &QObject::deleteLater);
    connect(m_reader, &WireReader::decoded, this, &Attachment::take);
    QMetaObject::invokeMethod(m_reader,
                              [reader = m_reader, program] { reader->open(program.address); });
    write({wire::Request::Watch, 0, lease});
    m_thread->start();
    setStatus(Status::Connecting);
}

void Attachment::stopReader()
{
    m_thread->quit();
    m_thread->wait();
    m_thread.reset();
    m_reader = nullptr;
}

void Attachment::setStatus(Status status)
{
    m_status = status;
    Q_EMIT statusChanged();
}

qint64 Attachment::send(wire::Action action)
{
    if (auto *command = std::get_if<QueueCommand>(&action)) {
        for (TaskId *id : {&command->task, &command->before}) {
            if (!id->isValid())
                continue;
            if (id->number() <= m_numberOffset)
                return 0; // The task belongs to an earlier program.
            *id = TaskId(id->number() - m_numberOffset);
        }
    }
    write({std::move(action), ++m_lastId});
    if (m_reader && !m_heartbeat.isActive())
        m_heartbeat.start();
    return m_lastId;
}

void Attachment::write(const wire::Command &command)
{
    if (!m_reader)
        return;
    QMetaObject::invokeMethod(
        m_reader, [reader = m_reader, line = wire::writeCommand(command)] { reader->write(line); });
}

void Attachment::acknowledge()
{
    QMetaObject::invokeMethod(m_reader, &WireReader::acknowledge);
}

void Attachment::take(const WireReader::Batch &batch)
{
    const auto takeItem = Overloaded{[this](Event &event) { receive(event); },
                                     [this](RecordingHeader &header) { begin(header); },
                                     [this](wire::Message &message) { receive(message); },
                                     [this](WireReader::End &last) { end(last); }};
    acknowledge();
    for (WireReader::Item &item : *batch)
        std::visit(takeItem, item);
    if (m_clock->now() < m_lastTime)
        m_clock->setNow(m_lastTime);
    Q_EMIT batchTaken();
}

void Attachment::begin(const RecordingHeader &header)
{
    m_numberOffset = m_lastNumber;
    if (!std::exchange(m_hasBegun, true)) {
        m_header = header;
        m_clock->setNow(0us);
    } else {
        // The new program's time follows the last one's, with the real interval if that is known.
        const bool hasDates = m_header.startedAt && header.startedAt;
        const std::chrono::milliseconds interval(
            hasDates ? m_header.startedAt->msecsTo(*header.startedAt) : 0);
        m_timeOffset = std::clamp<Time>(hasDates ? interval : m_clock->now(), m_lastTime,
                                        RunBuilder::latestTime);
        for (const KeyChanged &key : std::exchange(m_conditions, {}).keys)
            Q_EMIT happened(KeyChanged{m_timeOffset, key.key});
    }
    setStatus(Status::Attached);
}

TaskId Attachment::shownId(TaskId own) const
{
    return own.isValid() && own.number() <= wire::largestNumber - m_numberOffset
               ? TaskId(own.number() + m_numberOffset)
               : TaskId();
}

void Attachment::receive(Event &event)
{
    if (!renumberTasks(event, [this](TaskId own) { return shownId(own); }))
        return;
    shiftTimes(event, m_timeOffset);
    m_lastTime = std::clamp(timeOf(event), m_lastTime, RunBuilder::latestTime);
    if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        m_unfinished.insert(submitted->task.number());
        m_lastNumber = std::max(m_lastNumber, submitted->task.number());
    } else if (const auto *ending = std::get_if<TaskEnded>(&event)) {
        m_unfinished.remove(ending->task.number());
    } else {
        m_conditions.apply(event);
    }
    Q_EMIT happened(event); // NOLINT(readability-misleading-indentation): it overlooks Q_EMIT.
}

void Attachment::receive(const wire::Message &message)
{
    if (const auto *hello = std::get_if<wire::Hello>(&message)) {
        m_clock->setNow(std::clamp(hello->now, 0us, RunBuilder::latestTime) + m_timeOffset);
    } else if (const auto *steering = std::get_if<wire::Steering>(&message)) {
        m_steering = *steering;
        for (wire::HeldAttempt &held : m_steering.held)
            held.task = shownId(held.task);
        Q_EMIT steeringChanged();
    } else if (const auto *reply = std::get_if<wire::CommandReply>(&message);
               reply && reply->id > 0) {
        Q_EMIT replied(reply->id, reply->error);
    } else if (const auto *notice = std::get_if<wire::Notice>(&message)) {
        Q_EMIT noticed(*notice);
    }
}

void Attachment::end(const WireReader::End &end)
{
    stopReader();
    m_heartbeat.stop();
    m_error = end.error;
    m_lastTime = std::clamp(m_clock->now(), m_lastTime, RunBuilder::latestTime);
    const QString text = end.isOrderly ? tr("The program ended before this task did.")
                                       : tr("The connection to the program was lost before this "
                                            "task ended.");
    QList<qint64> unfinished = std::exchange(m_unfinished, {}).values();
    std::sort(unfinished.begin(), unfinished.end());
    for (const qint64 number : std::as_const(unfinished)) {
        Q_EMIT happened(TaskNoted{m_lastTime, TaskId(number), 0, TaskNoted::Kind::Warning,
                                  tr("Unfinished"), text});
        Q_EMIT happened(TaskEnded{m_lastTime, TaskId(number), TaskState::Cancelled});
    }
    m_steering = {};
    m_status = end.isOrderly ? Status::Ended : m_error.isEmpty() ? Status::Lost : Status::Failed;
    Q_EMIT steeringChanged();
    Q_EMIT statusChanged();
}

} // namespace cue
