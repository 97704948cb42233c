#pragma once

#include <cuewatch/history.h>
#include <cuewatch/recording.h>

namespace cue {

/// Appends a run to a file as it goes. A thread of its own writes each event within a quarter of a
/// second, with or without an event loop, and sleeps while nothing happens.
class Recorder : public QObject
{
    Q_OBJECT

public:
    explicit Recorder(QObject *parent = nullptr);
    /// Finishes the recording.
    ~Recorder() override;

    /// Finishes any recording, and starts one at \a path with the events of \a past. Returns false
    /// if the file cannot be written, is not a recording, or is being written by someone else. A
    /// file that was there is then untouched.
    bool start(const QString &path, const RecordingHeader &header, const RunRecord &past = {});
    /// Records what \a history holds and all that it is given, until it is reset or destroyed. This
    /// call and the next add the date and the time of day if the source runs on a real clock.
    bool start(const QString &path, const RecordingHeader &header, History *history);
    /// Records \a source from its present state on, until it is destroyed.
    bool start(const QString &path, const RecordingHeader &header, EventSource *source);

    /// Writes what is left and closes the file. Returns false if anything was lost.
    bool finish();
    /// Does the same without waiting for the disk. Either closed() or failed() follows.
    void stop();

    /// True from start() until the file is closed, or writing has failed.
    bool isRecording() const;
    /// Why the last recording could not be started or written, with the file's name; or empty.
    QString errorString() const;
    /// The file of the last recording that was started.
    QString path() const { return m_path; }

public Q_SLOTS:
    /// Adds \a event. It waits only if the disk has fallen 64 MiB behind.
    void append(const cue::Event &event);

Q_SIGNALS:
    /// A recording was written to its end. It comes through the event loop.
    void closed();
    /// Writing failed in mid-run, and has stopped. It comes through the event loop.
    void failed(const QString &error);

private:
    class Writer;

    std::unique_ptr<Writer> m_writer;
    QList<QMetaObject::Connection> m_connections;
    QString m_path;
    QString m_error;
};

} // namespace cue
