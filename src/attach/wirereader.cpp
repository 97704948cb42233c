#include "wirereader.h"

#include "history/eventdecoder.h"
#include "probe/messageformat.h"

namespace cue {

namespace {
// A batch takes the receiver a millisecond or two.
constexpr size_t maxBatchItems = 4096;
constexpr int maxUnacknowledgedBatches = 4;
constexpr qint64 readBufferBytes = qint64(1) << 20;
} // namespace

WireReader::WireReader()
{
    m_socket.setReadBufferSize(readBufferBytes);
    connect(&m_socket, &QLocalSocket::readyRead, this, &WireReader::readBatches);
    connect(&m_socket, &QLocalSocket::errorOccurred, this, &WireReader::onClosed);
    connect(&m_socket, &QLocalSocket::disconnected, this, &WireReader::onClosed);
}

// A socket emits signals as it is destroyed.
WireReader::~WireReader()
{
    m_socket.disconnect(this);
}

void WireReader::open(const QString &address)
{
    m_socket.connectToServer(address);
}

void WireReader::write(const QByteArray &bytes)
{
    m_unsent += bytes;
    if (m_socket.state() == QLocalSocket::ConnectedState && m_lineNumber > 0)
        m_socket.write(std::exchange(m_unsent, {}));
}

void WireReader::acknowledge()
{
    --m_unacknowledged;
    readBatches();
}

void WireReader::onClosed()
{
    if (m_socket.bytesAvailable() > 0)
        m_lines.append(m_socket.readAll());
    m_isClosed = true;
    QMetaObject::invokeMethod(this, &WireReader::readBatches, Qt::QueuedConnection);
}

void WireReader::readBatches()
{
    while (!m_hasEnded && m_unacknowledged < maxUnacknowledgedBatches) {
        const auto batch = std::make_shared<std::vector<Item>>();
        while (!m_hasEnded && batch->size() < maxBatchItems) {
            std::optional<Item> item = next();
            if (!item)
                break;
            m_hasEnded = std::holds_alternative<End>(*item);
            batch->push_back(std::move(*item));
        }
        if (batch->empty())
            break;
        ++m_unacknowledged;
        Q_EMIT decoded(batch);
    }
    if (m_hasEnded)
        m_socket.abort();
    else if (!m_unsent.isEmpty())
        write({});
}

std::optional<WireReader::Item> WireReader::next()
{
    while (true) {
        if (const std::optional<QByteArray> line = m_lines.take()) {
            if (std::optional<Item> item = decode(*line))
                return item;
        } else if (m_lines.isOverlong()) {
            return End{.error =
                           tr("it sent a line of over %1 MiB").arg(Recording::maxLineBytes >> 20)};
        } else if (m_socket.bytesAvailable() > 0) {
            m_lines.append(m_socket.readAll());
        } else if (m_isClosed && m_lineNumber == 0) {
            return End{.error = tr("it closed the connection without a word")};
        } else {
            return m_isClosed ? std::optional<Item>(End()) : std::nullopt;
        }
    }
}

std::optional<WireReader::Item> WireReader::decode(const QByteArray &line)
{
    QString error;
    if (++m_lineNumber == 1) {
        const EventDecoder::HeaderLine first = EventDecoder::readHeader(line);
        if (first.error.isEmpty())
            return first.header.about;
        error = first.error;
    } else {
        EventDecoder::EventLine read = EventDecoder::read(line);
        if (read.error.isEmpty())
            return read.event ? Item(std::move(*read.event)) : Item(End{.isOrderly = true});
        error = read.error;
    }

    const auto [isMessage, message, protocol] = wire::readMessage(line);
    if (const auto *refusal = message ? std::get_if<wire::Refusal>(&*message) : nullptr)
        return End{.error = tr("it closed the connection: %1").arg(refusal->error.left(300))};
    if (!isMessage || m_lineNumber == 1)
        return End{.error = tr("line %1 of what it sent: %2").arg(m_lineNumber).arg(error)};
    if (protocol > wire::protocolVersion) {
        return End{.error =
                       tr("it speaks protocol %1, and this Cuewatch only up to %2; attach with "
                          "a newer Cuewatch")
                           .arg(protocol)
                           .arg(wire::protocolVersion)};
    }
    return message ? std::optional<Item>(*message) : std::nullopt;
}

} // namespace cue
