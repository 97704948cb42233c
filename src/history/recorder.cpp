#include <cuewatch/recorder.h>

#include "eventencoder.h"
#include "recordingformat.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cue {

static RecordingHeader datedHeader(RecordingHeader header, const EventSource *source)
{
    if (source && !header.startedAt)
        header.startedAt = startOf(*source->clock());
    return header;
}

/// Owns the file and the thread that writes it.
class Recorder::Writer
{
public:
    Writer(std::unique_ptr<OutputFile> file, const RunRecord &past, Recorder &recorder)
        : m_file(std::move(file)), m_recorder(recorder), m_lastTime(past.endTime()),
          m_thread([this, past = past]() mutable {
              writePast(std::exchange(past, {}));
              writePending();
              close();
          })
    {}

    void append(const Event &event)
    {
        m_lastTime = std::max(m_lastTime, timeOf(event));
        std::unique_lock lock(m_mutex);
        m_drained.wait(lock, [this] { return m_pending.size() < maxPendingBytes; });
        if (m_isFinishing || m_isClosed)
            return;
        const size_t before = m_pending.size();
        EventEncoder::add(m_pending, event);
        if (before == 0 || (before < blockBytes && m_pending.size() >= blockBytes))
            m_filled.notify_one();
    }

    void stop()
    {
        const std::lock_guard lock(m_mutex);
        if (!std::exchange(m_isFinishing, true))
            EventEncoder::addEnd(m_pending, m_lastTime);
        m_filled.notify_one();
    }

    void finish()
    {
        stop();
        m_thread.join();
    }

    bool isClosed() const
    {
        const std::lock_guard lock(m_mutex);
        return m_isClosed;
    }

    QString error() const
    {
        const std::lock_guard lock(m_mutex);
        return m_error;
    }

private:
    static constexpr size_t blockBytes = size_t(256) << 10;
    static constexpr size_t maxPendingBytes = size_t(64) << 20;
    static constexpr std::chrono::milliseconds longestDelay{250};

    void writePast(const RunRecord &past)
    {
        past.replay([this](const Event &event, double share) {
            EventEncoder::add(m_file->buffer(), event);
            return m_file->advance(share);
        });
    }

    void writePending()
    {
        for (bool isLast = false; !isLast && m_file->flush().isEmpty();) {
            std::unique_lock lock(m_mutex);
            m_filled.wait(lock, [this] { return !m_pending.empty(); });
            m_filled.wait_for(lock, longestDelay,
                              [this] { return m_isFinishing || m_pending.size() >= blockBytes; });
            m_file->buffer().swap(m_pending);
            isLast = m_isFinishing;
            m_drained.notify_one();
        }
    }

    void close()
    {
        const QString error = m_file->close();
        const std::lock_guard lock(m_mutex);
        m_error = error;
        m_isClosed = true;
        m_pending.clear();
        m_drained.notify_one();
        const auto announce = [recorder = &m_recorder, error] {
            if (error.isEmpty())
                Q_EMIT recorder->closed();
            else
                Q_EMIT recorder->failed(error);
        };
        QMetaObject::invokeMethod(&m_recorder, announce, Qt::QueuedConnection);
    }

    std::unique_ptr<OutputFile> m_file; ///< Only the thread uses it.
    Recorder &m_recorder;
    Time m_lastTime;

    mutable std::mutex m_mutex;
    std::condition_variable m_filled;
    std::condition_variable m_drained;
    std::string m_pending;
    QString m_error;
    bool m_isFinishing = false;
    bool m_isClosed = false;

    std::thread m_thread; ///< Last, so that it starts when all the rest is ready.
};

Recorder::Recorder(QObject *parent) : QObject(parent) {}

Recorder::~Recorder()
{
    finish();
}

bool Recorder::start(const QString &path, const RecordingHeader &header, const RunRecord &past)
{
    finish();
    auto file = std::make_unique<OutputFile>(path, format::file);
    EventEncoder::addHeader(file->buffer(), header, past);
    // An old recording is replaced only once the disk has taken the header of the new one.
    m_error = file->commitAndKeepOpen();
    if (!m_error.isEmpty())
        return false;
    m_path = path;
    m_writer = std::make_unique<Writer>(std::move(file), past, *this);
    return true;
}

bool Recorder::start(const QString &path, const RecordingHeader &header, History *history)
{
    if (!start(path, datedHeader(header, history->source()), history->record()))
        return false;
    m_connections = {connect(history, &History::appended, this, &Recorder::append),
                     connect(history, &History::reset, this, &Recorder::finish),
                     connect(history, &QObject::destroyed, this, &Recorder::finish)};
    return true;
}

bool Recorder::start(const QString &path, const RecordingHeader &header, EventSource *source)
{
    if (!start(path, datedHeader(header, source)))
        return false;
    for (const Event &event : source->snapshot())
        append(event);
    m_connections = {connect(source, &EventSource::happened, this, &Recorder::append),
                     connect(source, &QObject::destroyed, this, &Recorder::finish)};
    return true;
}

void Recorder::stop()
{
    if (m_writer)
        m_writer->stop();
}

bool Recorder::finish()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    if (const auto writer = std::move(m_writer)) {
        writer->finish();
        m_error = writer->error();
    }
    return m_error.isEmpty();
}

bool Recorder::isRecording() const
{
    return m_writer && !m_writer->isClosed();
}

QString Recorder::errorString() const
{
    return m_writer ? m_writer->error() : m_error;
}

void Recorder::append(const Event &event)
{
    if (m_writer)
        m_writer->append(event);
}

} // namespace cue
