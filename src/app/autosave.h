#pragma once

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace cue {

class ScenarioRun;

/// Keeps a copy of unsaved work by hand as a scenario file, so that the next start can offer it if
/// this program ends without asking. Like every scenario that is written, it holds no password.
///
/// Each program locks its own copy. A copy whose lock is free has been abandoned.
class Autosave : public QObject
{
    Q_OBJECT

public:
    /// Where the program keeps the copies.
    static QString defaultFolder();

    explicit Autosave(QString folder, QObject *parent = nullptr);
    /// Leaves the copy for the next start.
    ~Autosave() override { m_thread.waitForDone(); }

    /// Removes the copy of the last run, and follows \a run, which may be null.
    void setRun(ScenarioRun *run);
    /// Stops the clock, and has the copy up to date when it returns.
    void flush();

    /// The newest abandoned copy, or an empty string. No other program gets it while this one runs.
    QString claimAbandoned();
    /// Whether the copy at \a path was of a stand-in.
    static bool isOfStandIn(const QString &path);
    /// Whether the copy at \a path was of a test that had RunSetup::isEdited set.
    static bool isOfEditedTest(const QString &path);
    /// Makes the claimed copy that of the present run, which was started from it.
    void adoptAbandoned();
    void removeAbandoned();

Q_SIGNALS:
    /// The copy could not be written. It comes once until writing has worked again.
    void failed(const QString &error);

private:
    bool hasUnsavedWork() const;
    void onEdited();
    void onTimeout();
    void write();
    void remove();
    /// Gives the present run a locked path for its copy, if it has none.
    void reservePath();

    QString m_folder;
    ScenarioRun *m_run = nullptr;
    QString m_path;
    std::shared_ptr<QLockFile> m_lock; ///< Shared with the thread, which may still use the path.
    QString m_abandonedPath;
    std::shared_ptr<QLockFile> m_abandonedLock;
    QTimer m_timer{this};
    QThreadPool m_thread;     ///< One thread, so that writes and removals keep their order.
    bool m_hasFailed = false; ///< Only the thread uses this.
};

} // namespace cue
