#include <cuewatch/history.h>
#include <cuewatch/outputfile.h>
#include <cuewatch/recording.h>

#include "eventdecoder.h"
#include "eventencoder.h"
#include "runbuilder.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>

namespace cue {
namespace {

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

class RecordingReader
{
    Q_DECLARE_TR_FUNCTIONS(cue::RecordingReader)

public:
    explicit RecordingReader(QString fileName) : m_fileName(std::move(fileName)) {}

    Recording read(QIODevice &device, const ProgressReport &progress)
    {
        if (!device.open(QIODevice::ReadOnly))
            failToRead(device);
        std::string text;
        while (m_result.error.isEmpty() && readMore(device, text)) {
            takeWholeLines(text);
            const double share = double(device.pos()) / double(std::max<qint64>(1, device.size()));
            if (m_result.error.isEmpty() && progress && !progress(share))
                m_result.error = tr("Cancelled");
        }
        if (m_result.error.isEmpty())
            takeLastLine(text);
        m_result.record = m_builder.record();
        return m_result;
    }

private:
    bool readMore(QIODevice &device, std::string &text)
    {
        const QByteArray block = device.read(1 << 20);
        if (block.isEmpty() && !device.atEnd())
            failToRead(device);
        text.append(block.constData(), block.size());
        return !block.isEmpty();
    }

    void takeWholeLines(std::string &text)
    {
        size_t start = 0;
        for (size_t end = 0; (end = text.find('\n', start)) != text.npos; start = end + 1) {
            if (!take(std::string_view(text).substr(start, end - start)))
                return;
        }
        text.erase(0, start);
        if (qsizetype(text.size()) > Recording::maxLineBytes)
            take(text);
    }

    // A line without its line end is where the writer was stopped, so it is no damage.
    void takeLastLine(std::string_view text)
    {
        if (!take(text) && m_line > 1)
            m_result.error.clear();
        if (m_result.error.isEmpty() && !m_hasEnded) {
            m_result.notice = tr("%1 ends early: its program was stopped or is still running, or "
                                 "the disk was full. The run is shown up to its last whole line.")
                                  .arg(m_fileName);
        }
    }

    bool take(std::string_view text)
    {
        if (++m_line == 1)
            return takeHeader(text);
        if (qsizetype(text.size()) > Recording::maxLineBytes)
            return fail(tr("this line is longer than %1 MiB").arg(Recording::maxLineBytes >> 20));
        if (m_line > Recording::maxLines)
            return fail(tr("a recording may have at most %L1 lines").arg(Recording::maxLines));
        if (text.empty() || text == "\r")
            return true;
        if (!m_decoder.read(text, m_decoded))
            return fail(m_decoder.problem());
        const auto *event = std::get_if<Event>(&m_decoded);
        m_hasEnded = !event;
        if (!event)
            m_builder.reach(std::get<EventDecoder::End>(m_decoded).at);
        else if (std::holds_alternative<TaskSubmitted>(*event) && ++m_tasks > Recording::maxTasks)
            return fail(tr("a recording may have at most %L1 tasks").arg(Recording::maxTasks));
        else
            m_builder.apply(*event);
        return true;
    }

    bool takeHeader(std::string_view text)
    {
        if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
            return fail(tr("this file is in UTF-16; save it as UTF-8"));
        TaskCounts evicted;
        if (!m_decoder.readHeader(withoutByteOrderMark(text), m_result.header, evicted))
            return fail(m_decoder.problem());
        m_builder.setEvicted(evicted);
        return true;
    }

    bool fail(const QString &problem)
    {
        m_result.error =
            QStringLiteral("%1:%2: %3").arg(m_fileName, QString::number(m_line), problem);
        return false;
    }

    void failToRead(const QIODevice &device)
    {
        m_result.error = tr("Cannot read %1: %2").arg(m_fileName, device.errorString());
    }

    QString m_fileName;
    Recording m_result;
    RunBuilder m_builder{History::unbounded};
    EventDecoder m_decoder;
    EventDecoder::Line m_decoded;
    qint64 m_line = 0;
    qint64 m_tasks = 0;
    bool m_hasEnded = false;
};

} // namespace

bool isRecording(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray line = file.readLine(1 << 22);
    return EventDecoder::isHeader(withoutByteOrderMark({line.constData(), size_t(line.size())}));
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
    OutputFile file(path, progress);
    EventEncoder encoder;
    EventEncoder::addHeader(file.buffer(), header, record.evicted());
    record.replay([&](const Event &event, double share) {
        encoder.add(file.buffer(), event);
        return file.advance(share);
    });
    EventEncoder::addEnd(file.buffer(), record.endTime());
    return file.commit();
}

} // namespace cue
