#pragma once

#include <cuewatch/progress.h>

#include <QCoreApplication>
#include <QLockFile>
#include <QSaveFile>

#include <memory>
#include <string>

namespace cue {

/// Says which existing files an output may replace, besides empty ones. With neither member set,
/// it may replace any.
struct FileFormat
{
    const char *suffix = nullptr; ///< Those whose name has this suffix, such as "csv".
    const char *start = nullptr;  ///< Those that start with this text.
};

/// Writes a file through a buffer. The old file stays as it was unless commit() succeeds.
///
/// It refuses to replace a file of another format, or one that another OutputFile has open, in
/// this program or any other. A device or a pipe is written to, and not replaced.
class OutputFile
{
    Q_DECLARE_TR_FUNCTIONS(cue::OutputFile)

public:
    explicit OutputFile(const QString &path, FileFormat format = {}, ProgressReport progress = {});

    /// What is added here is written by the calls below.
    std::string &buffer() { return m_buffer; }
    /// Writes the buffer if it is large, and reports \a share as the progress. Returns false once
    /// writing has failed or was cancelled.
    bool advance(double share);
    /// Writes the buffer. Returns what has gone wrong so far, or an empty string.
    QString flush();
    /// Writes the buffer, and puts the new file in place of the old one. Returns as flush() does.
    QString commit();
    /// The same, but the file stays open, and later writes are added to it.
    QString commitAndKeepOpen();
    /// Ends a file that was kept open. It is an error if the file is no longer at its path.
    QString close();

private:
    void claim(FileFormat format);
    void fail(const QString &cause);

    QString m_name; ///< For messages.
    QString m_path; ///< Absolute, and with links resolved if the file is an ordinary one.
    std::unique_ptr<QLockFile> m_lock; ///< Null for a device or a pipe.
    std::unique_ptr<QFileDevice> m_file;
    ProgressReport m_progress;
    std::string m_buffer;
    QString m_error;
};

/// Writes \a bytes through an OutputFile. Returns what went wrong, or an empty string.
QString writeFile(const QString &path, FileFormat format, const QByteArray &bytes);

} // namespace cue
