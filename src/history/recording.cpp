#include <cuewatch/clock.h>
#include <cuewatch/history.h>
#include <cuewatch/recording.h>
#include <cuewatch/wording.h>

#include "eventdecoder.h"
#include "eventencoder.h"
#include "runbuilder.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

namespace cue {
namespace {

class RecordingReader
{
    Q_DECLARE_TR_FUNCTIONS(cue::RecordingReader)

public:
    explicit RecordingReader(QString fileName) : m_fileName(std::move(fileName)) {}

    Recording read(QIODevice &device, const ProgressReport &progress)
    {
        if (!device.open(QIODevice::ReadOnly))
            failToRead(device);
        while (m_result.error.isEmpty() && !m_isFull && takeNextLine(device)) {
            if (progress && m_line % 4096 == 1
                && !progress(double(device.pos()) / double(std::max<qint64>(1, device.size()))))
                m_result.error = tr("Cancelled");
        }
        m_result.record = m_builder.record();
        if (m_result.error.isEmpty())
            m_result.notice = notice();
        return m_result;
    }

private:
    // Returns false after the last line.
    bool takeNextLine(QIODevice &device)
    {
        // One call with the whole limit would allocate that much for each line.
        QByteArray text;
        std::array<char, 4096> piece;
        for (qint64 size = 0; !text.endsWith('\n') && text.size() <= Recording::maxLineBytes
                              && (size = device.readLine(piece.data(), piece.size())) > 0;)
            text.append(piece.data(), size);

        const bool isWhole = text.endsWith('\n');
        text.chop(isWhole ? 1 : 0);
        if (++m_line > 1 && text.size() > Recording::maxLineBytes) {
            fail(tr("this line is longer than %1 MiB").arg(Recording::maxLineBytes >> 20));
        } else if (!isWhole && text.size() <= Recording::maxLineBytes && !device.atEnd()) {
            failToRead(device);
        } else if (m_line == 1) {
            takeHeader(text);
        } else if (!text.isEmpty() && text != "\r") {
            const EventDecoder::EventLine line = EventDecoder::read(text);
            // A line without its line end is where the writer was stopped, so it is no damage.
            if (line.error.isEmpty())
                takeEvent(line);
            else if (isWhole)
                fail(line.error);
        }
        return isWhole;
    }

    void takeHeader(const QByteArray &text)
    {
        const auto [header, error] = EventDecoder::readHeader(text);
        if (text.startsWith("\xff\xfe") || text.startsWith("\xfe\xff")) {
            fail(tr("this file is in UTF-16; save it as UTF-8"));
        } else if (!error.isEmpty()) {
            fail(error);
        } else {
            m_result.header = header.about;
            m_builder.setEvicted(header.evicted, header.evictedEvents);
        }
    }

    void takeEvent(const EventDecoder::EventLine &line)
    {
        m_hasEnded = !line.event;
        if (!line.event) {
            m_builder.reach(line.at);
            return;
        }
        m_tasks += std::holds_alternative<TaskSubmitted>(*line.event) ? 1 : 0;
        m_isFull = m_tasks > Recording::maxTasks || m_line > Recording::maxLines;
        if (!m_isFull)
            m_builder.apply(*line.event);
    }

    QString notice() const
    {
        QStringList sentences;
        if (m_isFull) {
            sentences << tr("%4 is shown up to line %L1, since at most %L2 tasks and %L3 lines can "
                            "be opened.")
                             .arg(m_line - 1)
                             .arg(Recording::maxTasks)
                             .arg(Recording::maxLines)
                             .arg(m_fileName);
        } else if (!m_hasEnded) {
            sentences << tr("%1 ends early: its program was stopped or is still running, or the "
                            "disk was full. The run is shown up to its last whole line.")
                             .arg(m_fileName);
        }
        sentences << Wording::omissions(m_result.record);
        return sentences.join(u' ').trimmed();
    }

    void fail(const QString &problem)
    {
        m_result.error =
            QStringLiteral("%1:%2: %3").arg(m_fileName, QString::number(m_line), problem);
    }

    void failToRead(const QIODevice &device)
    {
        m_result.error = tr("Cannot read %1: %2").arg(m_fileName, device.errorString());
    }

    QString m_fileName;
    Recording m_result;
    RunBuilder m_builder{History::unbounded};
    qint64 m_line = 0;
    qint64 m_tasks = 0;
    bool m_hasEnded = false;
    bool m_isFull = false;
};

} // namespace

std::optional<QDateTime> startOf(const Clock &clock)
{
    if (!clock.isReal())
        return std::nullopt;
    return QDateTime::currentDateTime().addMSecs(-(clock.now() / std::chrono::milliseconds(1)));
}

bool isRecording(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    return EventDecoder::isHeader(file.readLine(1 << 22));
}

bool isMeantAsRecording(const QString &path)
{
    return path.endsWith(u".jsonl", Qt::CaseInsensitive) || isRecording(path);
}

Recording loadRecording(const QString &path, const ProgressReport &progress)
{
    QFile file(path);
    return RecordingReader(QDir::toNativeSeparators(path)).read(file, progress);
}

Recording parseRecording(const QByteArray &bytes, const QString &fileName)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return RecordingReader(fileName).read(buffer, {});
}

QString saveRecording(const QString &path, const RunRecord &record, const RecordingHeader &header,
                      const ProgressReport &progress)
{
    OutputFile file(path, format::file, progress);
    EventEncoder::addHeader(file.buffer(), header, record);
    record.replay([&](const Event &event, double share) {
        EventEncoder::add(file.buffer(), event);
        return file.advance(share);
    });
    EventEncoder::addEnd(file.buffer(), record.endTime());
    return file.commit();
}

} // namespace cue
