#pragma once

#include <cuewatch/background.h>

#include <QCoreApplication>
#include <QSaveFile>

#include <string>

namespace cue {

/// Writes a whole file through a buffer. The old file stays as it was unless commit() succeeds.
class OutputFile
{
    Q_DECLARE_TR_FUNCTIONS(cue::OutputFile)

public:
    explicit OutputFile(const QString &path, ProgressReport progress = {});

    /// Whether \a path is a device or a pipe, which must be written to and not replaced.
    static bool isSpecial(const QString &path);
    /// The message for a \a file that could not be written.
    static QString problemWith(const QFileDevice &file);

    std::string &buffer() { return m_buffer; }
    /// Call it after each line. Returns false once there is no use in going on.
    bool advance(double share);
    /// Returns what went wrong, or an empty string.
    QString commit();

private:
    void flush();

    std::unique_ptr<QFileDevice> m_file;
    ProgressReport m_progress;
    std::string m_buffer;
    QString m_problem;
};

} // namespace cue
