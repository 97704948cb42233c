#include "decodermodule.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibrary>

#include <mutex>

using namespace Qt::StringLiterals;

namespace cue::streams {

QStringList decoderDirectories(const QString &preferred)
{
    if (const QString forced = qEnvironmentVariable("CUEWATCH_DECODER_DIR"); !forced.isEmpty())
        return {QDir(forced).absolutePath()};
    const QDir program(QCoreApplication::applicationDirPath());
    QStringList directories{preferred, program.path(),
                            program.filePath(QString::fromUtf8(CUEWATCH_DECODER_FROM_PROGRAM)),
                            QString::fromUtf8(CUEWATCH_DECODER_INSTALLED)};
    directories.removeAll(QString());
    return directories;
}

DecoderModule loadDecoderModule(const QStringList &directories)
{
    // Threads that load one QLibrary side by side make Qt leak it.
    static std::mutex mutex;
    static DecoderFactory loaded = nullptr;
    const std::scoped_lock lock(mutex);
    if (loaded)
        return {loaded};

    const QString name = QString::fromUtf8(CUEWATCH_DECODER_FILE);
    for (const QString &directory : directories) {
        const QString path = QDir(directory).filePath(name);
        if (!QFileInfo::exists(path))
            continue;
        QLibrary library(path);
        // Frames and FFmpeg's log hook point into the module for as long as the process lives.
        library.setLoadHints(QLibrary::PreventUnloadHint);
        const auto entry = library.resolve(QT_STRINGIFY(CUEWATCH_DECODER_FACTORY));
        if (!entry)
            return {nullptr, {Fault::NoDecoder, library.errorString()}};
        loaded = reinterpret_cast<DecoderFactory>(entry);
        return {loaded};
    }
    return {nullptr, {Fault::NoDecoder, name}};
}

} // namespace cue::streams
