#include <cuewatch/outputfile.h>

#include <QDir>
#include <QFileInfo>

namespace cue {

OutputFile::OutputFile(const QString &path, ProgressReport progress)
    : m_progress(std::move(progress))
{
    if (isSpecial(path))
        m_file = std::make_unique<QFile>(path);
    else
        m_file = std::make_unique<QSaveFile>(path);
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        m_problem = problemWith(*m_file);
}

bool OutputFile::isSpecial(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

QString OutputFile::problemWith(const QFileDevice &file)
{
    return tr("Cannot write %1: %2")
        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
}

bool OutputFile::advance(double share)
{
    if (m_buffer.size() >= size_t(256) << 10) {
        flush();
        if (m_problem.isEmpty() && m_progress && !m_progress(share))
            m_problem = tr("Cancelled");
    }
    return m_problem.isEmpty();
}

void OutputFile::flush()
{
    const auto size = qint64(m_buffer.size());
    if (m_problem.isEmpty() && m_file->write(m_buffer.data(), size) != size)
        m_problem = problemWith(*m_file);
    m_buffer.clear();
}

QString OutputFile::commit()
{
    flush();
    auto *saveFile = qobject_cast<QSaveFile *>(m_file.get());
    if (m_problem.isEmpty() && saveFile && !saveFile->commit())
        m_problem = problemWith(*m_file);
    return m_problem;
}

} // namespace cue
