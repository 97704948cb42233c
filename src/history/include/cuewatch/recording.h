#pragma once

#include <cuewatch/progress.h>
#include <cuewatch/runrecord.h>

#include <QDateTime>

namespace cue {

class Clock;

/// What a recording says about itself.
struct RecordingHeader
{
    QString title;
    std::optional<quint64> seed;
    std::optional<QDateTime> startedAt{}; ///< When the run's clock was at zero, if it is real.
};

/// When \a clock was at zero, for RecordingHeader::startedAt; nothing unless the clock is real.
std::optional<QDateTime> startOf(const Clock &clock);

/// A run that was read back.
struct Recording
{
    /// The newest format that this library reads, and the one that it writes.
    static constexpr int version = 1;
    static constexpr qsizetype maxLineBytes = qsizetype(16) << 20;
    static constexpr qint64 maxTasks = 10'000'000;
    static constexpr qint64 maxLines = 200'000'000;

    RecordingHeader header;
    RunRecord record; ///< For History::show() or a Playback. Up to the error, if there is one.
    QString notice;   ///< What is missing, such as the end after a crash, or evicted tasks.
    QString error;    ///< "FILE:LINE: what is wrong", or empty if all is well.
};

/// Whether the file at \a path starts as a recording does.
bool isRecording(const QString &path);
/// The same, but also true for any name that ends in `.jsonl`. Use it to choose a reader, so that a
/// damaged recording gets the error message of a recording.
bool isMeantAsRecording(const QString &path);

/// Reads the file at \a path. Any thread may call this.
Recording loadRecording(const QString &path, const ProgressReport &progress = {});
/// Reads \a bytes, whatever they hold. Messages call them \a fileName.
Recording parseRecording(const QByteArray &bytes, const QString &fileName);

/// Writes \a record to \a path, which is left as it was unless all goes well. Returns what went
/// wrong, or an empty string. It replaces no file but a recording that nobody is writing.
QString saveRecording(const QString &path, const RunRecord &record, const RecordingHeader &header,
                      const ProgressReport &progress = {});

} // namespace cue
