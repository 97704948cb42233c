#pragma once

#include "eventstream.h"
#include "linebuffer.h"
#include "wire.h"

#include <cuewatch/history.h>
#include <cuewatch/recording.h>

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QTimer>

namespace cue {

/// The probe's end of one connection. It never waits for the watcher, and keeps a bounded amount
/// for it.
class WatcherConnection final : public QObject
{
    Q_OBJECT

public:
    /// With this much unsent, events are left out.
    static constexpr qint64 maxUnsentBytes = qint64(16) << 20;

    /// It takes \a socket, and deletes itself when that closes.
    WatcherConnection(QLocalSocket *socket, const History &history, QObject *parent);

    void greet(const RecordingHeader &header);
    /// Sends the history so far, and from then on each event.
    void watch();
    bool isOpen() const
    {
        return !m_isStopped && m_socket->state() == QLocalSocket::ConnectedState;
    }
    /// Sets the Steering message for the next flush(). It replaces one that has not been sent.
    void setSteering(const QByteArray &line);
    /// Call it once for each commanded().
    void reply(const wire::CommandReply &reply);
    /// Sends \a error, and closes the connection.
    void refuse(const QString &error);
    /// Hands what has been written to the socket.
    void flush();
    /// Says that the program ends, and waits until \a deadline for the watcher to read it.
    void finish(QDeadlineTimer deadline);

    /// Says that the watcher has made a change, which must be undone when the watcher goes.
    void markAsSteering() { m_isSteering = true; }

Q_SIGNALS:
    void commanded(const cue::wire::Command &command);
    /// A watcher that was steering has gone, or has let its lease run out.
    void abandoned();

private:
    qint64 unsentBytes() const;
    bool isCongested() const { return unsentBytes() > maxUnsentBytes; }
    void send(const wire::Message &message);
    void writeOut();
    void readCommands();
    void onExpired();
    void stop();

    QLocalSocket *m_socket;
    const History &m_history;
    LineBuffer m_lines{wire::maxCommandBytes};
    std::string m_out;
    std::optional<EventStream> m_stream;
    QByteArray m_steering;
    QTimer m_lease{this};
    int m_unanswered = 0;
    bool m_isSteering = false;
    bool m_isStopped = false;
};

} // namespace cue
