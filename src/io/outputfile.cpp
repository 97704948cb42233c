#include "outputfile.h"

#include <QDir>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QTextStream>

namespace cue {
namespace {

bool mayReplace(const QFileInfo &old, FileFormat format)
{
    if (!old.isFile() || old.size() == 0 || (!format.suffix && !format.start))
        return true;
    if (format.suffix
        && old.suffix().compare(QLatin1StringView(format.suffix), Qt::CaseInsensitive) == 0)
        return true;
    QFile file(old.filePath());
    return format.start && file.open(QIODevice::ReadOnly)
           && QTextStream(&file).read(qstrlen(format.start)) == QLatin1StringView(format.start);
}

} // namespace

OutputFile::OutputFile(const QString &path, FileFormat format, ProgressReport progress)
    : m_name(QDir::toNativeSeparators(path)), m_progress(std::move(progress))
{
    const QFileInfo file(path);
    if (file.exists() && !file.isFile() && !file.isDir()) {
        m_file = std::make_unique<QFile>(path);
    } else {
        m_path = file.exists()           ? file.canonicalFilePath()
                 : file.isSymbolicLink() ? file.symLinkTarget()
                                         : file.absoluteFilePath();
        m_file = std::make_unique<QSaveFile>(m_path);
        claim(format);
    }
    if (m_error.isEmpty() && !m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(m_file->errorString());
}

void OutputFile::claim(FileFormat format)
{
    const QFileInfo file(m_path);
    m_lock = std::make_unique<QLockFile>(
        file.dir().filePath(QStringLiteral(".%1.cuewatch-lock").arg(file.fileName())));
    // If the lock cannot be made at all, the write that follows finds the cause.
    if (!m_lock->tryLock(0) && m_lock->error() == QLockFile::LockFailedError)
        fail(tr("it is being written already, by this program or another"));
    else if (!mayReplace(file, format))
        fail(tr("it is another kind of file, which would be lost. Choose another name, or delete "
                "the file first"));
}

void OutputFile::fail(const QString &cause)
{
    m_error = tr("Cannot write %1: %2").arg(m_name, cause);
}

bool OutputFile::advance(double share)
{
    constexpr size_t blockBytes = size_t(256) << 10;
    if (m_buffer.size() >= blockBytes && flush().isEmpty() && m_progress && !m_progress(share))
        m_error = tr("Cancelled");
    return m_error.isEmpty();
}

QString OutputFile::flush()
{
    // A write that is cut short gives no cause, but the next one does.
    for (std::string_view left = m_buffer; m_error.isEmpty() && !left.empty();) {
        if (const qint64 written = m_file->write(left.data(), qint64(left.size())); written > 0)
            left.remove_prefix(size_t(written));
        else
            fail(m_file->errorString());
    }
    m_buffer.clear();
    return m_error;
}

QString OutputFile::commit()
{
    auto *saveFile = qobject_cast<QSaveFile *>(m_file.get());
    if (!flush().isEmpty() || !saveFile || saveFile->commit())
        return m_error;
    // Windows cannot replace a file that is open, and says only that access is denied.
    const bool isInUse = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
                         && saveFile->error() == QFileDevice::RenameError;
    fail(isInUse ? tr("it is open in another program. Close it there, or choose another name")
                 : m_file->errorString());
    return m_error;
}

QString OutputFile::commitAndKeepOpen()
{
    if (commit().isEmpty() && m_lock) {
        m_file = std::make_unique<QFile>(m_path);
        if (!m_file->open(QIODevice::Append | QIODevice::Unbuffered))
            fail(m_file->errorString());
    }
    return m_error;
}

QString OutputFile::close()
{
    if (flush().isEmpty() && m_lock && QFileInfo(m_path).size() != m_file->pos())
        fail(tr("another program has moved, deleted or changed it"));
    m_file.reset();
    m_lock.reset();
    return m_error;
}

QString writeFile(const QString &path, FileFormat format, const QByteArray &bytes)
{
    OutputFile file(path, format);
    file.buffer() = bytes.toStdString();
    return file.commit();
}

} // namespace cue
