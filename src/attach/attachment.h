#pragma once

#include "merge/shifting.h"
#include "probe/programs.h"
#include "wirereader.h"

#include <cuewatch/eventsource.h>

#include <QSet>
#include <QThread>
#include <QTimer>

namespace cue {

/// The tasks of another program, as an event source. When that program ends, its unfinished tasks
/// end as cancelled, with a warning. A program that is attached to afterwards continues the same
/// run.
class Attachment final : public EventSource
{
    Q_OBJECT

public:
    enum class Status : quint8 {
        Idle,       ///< attach() has not been called.
        Connecting, ///< The program has not answered yet.
        Attached,
        Ended,  ///< The program ended in good order.
        Lost,   ///< It crashed or was killed, or the connection broke.
        Failed, ///< The connection was closed, and errorString() says why.
    };

    /// If this thread is blocked for so long, the program undoes all that was set from here.
    static constexpr std::chrono::milliseconds lease{3000};

    explicit Attachment(QObject *parent = nullptr);
    ~Attachment() override;

    /// Call it only while isConnected() is false.
    void attach(const Program &program);
    const Program &program() const { return m_program; }
    Status status() const { return m_status; }
    bool isConnected() const
    {
        return m_status == Status::Connecting || m_status == Status::Attached;
    }
    QString errorString() const { return m_error; }
    /// The header of the first program that answered.
    const RecordingHeader &header() const { return m_header; }
    const wire::Steering &steering() const { return m_steering; }

    /// Sends a command, and returns the id that replied() will have.
    qint64 send(wire::Action action);

    Clock *clock() const override { return m_clock; }
    /// It is empty, so connect before the first event.
    std::vector<Event> snapshot() const override { return {}; }

Q_SIGNALS:
    /// The status becomes Attached before the program's first event. It becomes Ended, Lost or
    /// Failed after the last.
    void statusChanged();
    /// Follows the events that came together.
    void batchTaken();
    void steeringChanged();
    void replied(qint64 id, const QString &error);
    void noticed(cue::wire::Notice notice);

private:
    void stopReader();
    void write(const wire::Command &command);
    void acknowledge();
    void take(const WireReader::Batch &batch);
    void begin(const RecordingHeader &header);
    void receive(Event &event);
    void receive(const wire::Message &message);
    void end(const WireReader::End &end);
    TaskId shownId(TaskId own) const;
    void setStatus(Status status);

    ShiftedClock *m_clock;
    // These two exist while it is connected. The thread deletes the reader as it ends.
    std::unique_ptr<QThread> m_thread;
    WireReader *m_reader = nullptr;
    QTimer m_heartbeat;
    Program m_program;
    Status m_status = Status::Idle;
    QString m_error;
    RecordingHeader m_header;
    wire::Steering m_steering;
    qint64 m_lastId = 0;
    QSet<qint64> m_unfinished;
    Conditions m_conditions;
    qint64 m_lastNumber = 0;
    Time m_lastTime{};
    bool m_hasBegun = false;
    // What is added to the present program's task numbers and times.
    qint64 m_numberOffset = 0;
    Time m_timeOffset{};
};

} // namespace cue
