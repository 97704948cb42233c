#include "watcherconnection.h"

#include "commandformat.h"
#include "history/eventencoder.h"
#include "messageformat.h"

using namespace std::chrono_literals;

namespace cue {

namespace {
// With this many commands unanswered, no more are read. This protects a queue whose thread is busy.
constexpr int maxUnansweredCommands = 256;
// A watcher that is behind can still give commands, until their replies fill this much more.
constexpr qint64 roomForReplies = qint64(1) << 20;
// The buffer of a socket is small, so a long batch of events is written as it grows.
constexpr size_t writeBytes = size_t(32) << 10;
} // namespace

WatcherConnection::WatcherConnection(QLocalSocket *socket, const History &history, QObject *parent)
    : QObject(parent), m_socket(socket), m_history(history)
{
    socket->setParent(this);
    socket->setReadBufferSize(wire::maxCommandBytes);
    m_lease.setSingleShot(true);
    connect(&m_lease, &QTimer::timeout, this, &WatcherConnection::onExpired);
    connect(socket, &QLocalSocket::readyRead, this, &WatcherConnection::readCommands);
    // A write can emit these, so they are queued to keep them out of the middle of a call.
    const auto resume = [this] {
        flush();
        readCommands();
    };
    connect(socket, &QLocalSocket::bytesWritten, this, resume, Qt::QueuedConnection);
    const auto close = [this] {
        stop();
        deleteLater();
    };
    connect(socket, &QLocalSocket::disconnected, this, close, Qt::QueuedConnection);
}

void WatcherConnection::greet(const RecordingHeader &header)
{
    EventEncoder::addHeader(m_out, header, {});
    send(wire::Hello{m_history.now()});
    flush();
}

void WatcherConnection::watch()
{
    if (m_stream)
        return;
    m_stream.emplace(m_history.record()).catchUp(m_out, m_history.record());
    connect(&m_history, &History::appended, this, [this](const Event &event) {
        m_stream->add(m_out, event, m_history.record(), isCongested());
        if (m_out.size() >= writeBytes)
            writeOut();
    });
}

qint64 WatcherConnection::unsentBytes() const
{
    return m_socket->bytesToWrite() + qint64(m_out.size());
}

void WatcherConnection::send(const wire::Message &message)
{
    m_out += wire::writeMessage(message).toStdString();
}

void WatcherConnection::setSteering(const QByteArray &line)
{
    m_steering = line;
}

void WatcherConnection::reply(const wire::CommandReply &reply)
{
    send(reply);
    // Reading has paused at the limit, and can go on now.
    if (m_unanswered-- == maxUnansweredCommands)
        QMetaObject::invokeMethod(this, &WatcherConnection::readCommands, Qt::QueuedConnection);
}

void WatcherConnection::flush()
{
    if (!isOpen())
        return m_out.clear();
    if (m_stream && m_stream->isBehind() && m_socket->bytesToWrite() == 0) {
        send(wire::Notice::Behind);
        m_stream->catchUp(m_out, m_history.record());
    }
    if (m_stream && !m_stream->isBehind() && !isCongested())
        m_out += std::exchange(m_steering, {}).toStdString();
    writeOut();
}

void WatcherConnection::writeOut()
{
    const std::string out = std::exchange(m_out, {});
    if (out.empty() || !isOpen())
        return;
    m_socket->write(out.data(), qint64(out.size()));
    m_socket->flush();
}

void WatcherConnection::readCommands()
{
    while (!m_isStopped && m_unanswered < maxUnansweredCommands
           && unsentBytes() <= maxUnsentBytes + roomForReplies) {
        const std::optional<QByteArray> line = m_lines.take();
        if (m_lines.isOverlong()) {
            return refuse(QStringLiteral("a command may have at most %1 KiB")
                              .arg(wire::maxCommandBytes >> 10));
        }
        if (!line && m_socket->bytesAvailable() <= 0)
            break;
        if (!line) {
            m_lines.append(m_socket->readAll());
            continue;
        }
        const auto [command, error, isFatal] = wire::readCommand(*line);
        if (isFatal)
            return refuse(error);
        if (command.lease > 0ms)
            m_lease.start(command.lease);
        else if (m_lease.interval() > 0)
            m_lease.start();
        ++m_unanswered;
        if (error.isEmpty())
            Q_EMIT commanded(command);
        else
            reply({command.id, error});
    }
    if (m_isStopped && m_socket->bytesAvailable() > 0)
        m_socket->readAll();
    flush();
}

void WatcherConnection::onExpired()
{
    // This program may have been stopped, as by a debugger, while the watcher kept writing. Reading
    // those commands renews the lease.
    if (m_isSteering && isOpen())
        m_socket->waitForReadyRead(0);
    if (m_lease.isActive() || !std::exchange(m_isSteering, false))
        return;
    send(wire::Notice::Expired);
    Q_EMIT abandoned();
    flush();
}

void WatcherConnection::refuse(const QString &error)
{
    send(wire::Refusal{error});
    flush();
    stop();
    // The socket stays open for a moment, because a watcher whose write fails may never read the
    // error.
    QTimer::singleShot(500ms, this, &QObject::deleteLater);
    readCommands();
}

void WatcherConnection::stop()
{
    m_isStopped = true;
    m_history.disconnect(this);
    if (std::exchange(m_isSteering, false))
        Q_EMIT abandoned();
}

void WatcherConnection::finish(QDeadlineTimer deadline)
{
    const auto sendAll = [&] {
        flush();
        while (isOpen() && m_socket->bytesToWrite() > 0 && !deadline.hasExpired())
            m_socket->waitForBytesWritten(int(deadline.remainingTime()));
    };
    sendAll();
    // Now that the socket is empty, this fills the gap of a watcher that is behind.
    flush();
    EventEncoder::addEnd(m_out, m_history.now());
    sendAll();
}

} // namespace cue
