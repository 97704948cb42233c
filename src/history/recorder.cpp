#include <cuewatch/outputfile.h>
#include <cuewatch/recorder.h>

#include "eventencoder.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace cue {

/// Owns the file and the thread that writes it.
class Recorder::Writer
{
public:
    Writer(std::unique_ptr<QFile> file, const RunRecord &past, Recorder *recorder)
        : m_file(std::move(file)), m_recorder(recorder), m_lastTime(past.endTime()),
          m_isBehind(past.size() > longPast),
          m_thread([this, past = past]() mutable { run(std::move(past)); })
    {}

    void append(const Event &event)
    {
        m_lastTime = std::max(m_lastTime, timeOf(event));
        std::unique_lock lock(m_mutex);
        m_drained.wait(lock, [this] { return m_pending.size() < maxPendingBytes; });
        if (!m_error.isEmpty())
            return;
        const size_t before = m_pending.size();
        m_encoder.add(m_pending, event);
        if (before == 0 || (before < blockBytes && m_pending.size() >= blockBytes))
            m_filled.notify_one();
    }

    bool isBehind() const { return m_isBehind; }

    /// It no longer signals through its recorder, which may go.
    void detach()
    {
        const std::lock_guard lock(m_mutex);
        m_recorder = nullptr;
    }

    void finish(const ProgressReport &progress = {})
    {
        {
            const std::lock_guard lock(m_mutex);
            m_progress = progress;
            EventEncoder::addEnd(m_pending, m_lastTime);
            m_isFinishing = true;
        }
        m_filled.notify_one();
        m_thread.join();
    }

    QString error() const
    {
        const std::lock_guard lock(m_mutex);
        return m_error;
    }

private:
    static constexpr qint64 longPast = 20'000;
    static constexpr size_t blockBytes = size_t(256) << 10;
    static constexpr size_t maxPendingBytes = size_t(64) << 20;
    static constexpr std::chrono::milliseconds longestDelay{250};

    void run(RunRecord past)
    {
        std::string block;
        EventEncoder encoder;
        bool isGood = true;
        std::exchange(past, {}).replay([&](const Event &event, double share) {
            encoder.add(block, event);
            return isGood = block.size() < blockBytes || (write(block) && isWanted(share));
        });
        m_isBehind = false;
        for (bool isLast = false; isGood && write(block) && !isLast;) {
            std::unique_lock lock(m_mutex);
            m_filled.wait(lock, [this] { return !m_pending.empty(); });
            m_filled.wait_for(lock, longestDelay,
                              [this] { return m_isFinishing || m_pending.size() >= blockBytes; });
            block.swap(m_pending);
            isLast = m_isFinishing;
            m_drained.notify_one();
        }
    }

    bool isWanted(double share)
    {
        const std::lock_guard lock(m_mutex);
        return !m_progress || m_progress(share);
    }

    bool write(std::string &block)
    {
        const auto size = qint64(block.size());
        if (m_file->write(block.data(), size) == size) {
            block.clear();
            return true;
        }
        const std::lock_guard lock(m_mutex);
        m_error = OutputFile::problemWith(*m_file);
        m_pending.clear();
        m_drained.notify_one();
        const auto announce = [recorder = m_recorder, error = m_error] {
            Q_EMIT recorder->failed(error);
        };
        if (m_recorder)
            QMetaObject::invokeMethod(m_recorder, announce, Qt::QueuedConnection);
        return false;
    }

    std::unique_ptr<QFile> m_file;
    Recorder *m_recorder;
    EventEncoder m_encoder;
    Time m_lastTime;
    std::atomic<bool> m_isBehind;

    mutable std::mutex m_mutex;
    std::condition_variable m_filled;
    std::condition_variable m_drained;
    std::string m_pending;
    QString m_error;
    ProgressReport m_progress;
    bool m_isFinishing = false;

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
    m_error.clear();
    std::string firstLine;
    EventEncoder::addHeader(firstLine, header, past.evicted());
    // Saving the header as a whole file replaces an old recording only if the disk can take a new
    // one. A pipe must be opened just once.
    if (!OutputFile::isSpecial(path)) {
        OutputFile whole(path);
        whole.buffer().swap(firstLine);
        m_error = whole.commit();
        if (!m_error.isEmpty())
            return false;
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::Append | QIODevice::Unbuffered)
        || file->write(firstLine.data(), qint64(firstLine.size())) < 0) {
        m_error = OutputFile::problemWith(*file);
        return false;
    }
    m_writer = std::make_unique<Writer>(std::move(file), past, this);
    return true;
}

bool Recorder::start(const QString &path, const RecordingHeader &header, History *history)
{
    if (!start(path, header, history->record()))
        return false;
    m_connections = {connect(history, &History::appended, this, &Recorder::append),
                     connect(history, &History::reset, this, &Recorder::finish),
                     connect(history, &QObject::destroyed, this, &Recorder::finish)};
    return true;
}

bool Recorder::start(const QString &path, const RecordingHeader &header, EventSource *source)
{
    if (!start(path, header))
        return false;
    for (const Event &event : source->snapshot())
        append(event);
    m_connections = {connect(source, &EventSource::happened, this, &Recorder::append),
                     connect(source, &QObject::destroyed, this, &Recorder::finish)};
    return true;
}

std::unique_ptr<Recorder::Writer> Recorder::takeWriter()
{
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    return std::move(m_writer);
}

bool Recorder::finish()
{
    if (const auto writer = takeWriter()) {
        writer->finish();
        m_error = writer->error();
    }
    return m_error.isEmpty();
}

bool Recorder::isBehind() const
{
    return m_writer && m_writer->isBehind();
}

QFuture<QString> Recorder::finishInBackground()
{
    const std::shared_ptr<Writer> writer = takeWriter();
    if (writer)
        writer->detach();
    return inBackground([writer, earlier = m_error](const ProgressReport &progress) {
        if (writer)
            writer->finish(progress);
        return writer ? writer->error() : earlier;
    });
}

bool Recorder::isRecording() const
{
    return m_writer && m_writer->error().isEmpty();
}

QString Recorder::error() const
{
    return m_writer ? m_writer->error() : m_error;
}

void Recorder::append(const Event &event)
{
    if (m_writer)
        m_writer->append(event);
}

} // namespace cue
