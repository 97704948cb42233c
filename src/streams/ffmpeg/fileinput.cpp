#include "fileinput.h"

#include <QFileInfo>

namespace cue::streams {
namespace {

int readFile(void *opaque, uint8_t *data, int size)
{
    const qint64 count = static_cast<QFile *>(opaque)->read(reinterpret_cast<char *>(data), size);
    return count > 0 ? int(count) : AVERROR_EOF;
}

int64_t seekFile(void *opaque, int64_t offset, int whence)
{
    auto *file = static_cast<QFile *>(opaque);
    if (whence & AVSEEK_SIZE)
        return file->size();
    // FFmpeg turns every other kind of seek into one from the start.
    const bool valid = (whence & ~AVSEEK_FORCE) == SEEK_SET && offset >= 0;
    return valid && file->seek(offset) ? offset : AVERROR(EINVAL);
}

} // namespace

Fault FileInput::open(const QString &path)
{
    // Reading a pipe or a device could block for ever.
    if (!QFileInfo(path).isFile())
        return {Fault::NoSuchFile};
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {Fault::UnreadableFile, m_file.errorString()};
    constexpr int bufferSize = 32 * 1024;
    auto *buffer = static_cast<uint8_t *>(av_malloc(bufferSize));
    m_io.reset(avio_alloc_context(buffer, bufferSize, 0, &m_file, readFile, nullptr, seekFile));
    return {};
}

} // namespace cue::streams
