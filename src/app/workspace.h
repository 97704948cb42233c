#pragma once

#include "autosave.h"
#include "clockdriver.h"
#include "scenariorun.h"
#include "testeditor.h"

#include <cuewatch/recorder.h>

#include <QTimer>

namespace cue {

/// Holds the run on show, and all else that must outlast a window. The window is made again when
/// the language changes, and the run goes on meanwhile.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(const QString &autosaveFolder, QObject *parent = nullptr);
    ~Workspace() override;

    /// At first it is an empty recorded run.
    Run &run() const { return *m_run; }
    /// The run if it is of that kind, or else null.
    template<typename Kind>
    Kind *runAs() const
    {
        return qobject_cast<Kind *>(m_run.get());
    }
    ScenarioRun::Unsaved unsaved() const;
    Autosave &autosave() { return m_autosave; }
    TestEditor &editor() { return m_editor; }

    /// Ends the present run and its recording, and starts \a run.
    void setRun(std::unique_ptr<Run> run);
    /// The same for a scenario. Returns why the stand-in cannot listen, or an empty string.
    QString start(RunSetup setup);

    /// Its speed and breakpoints apply to every run.
    ClockDriver &clockDriver() { return m_driver; }
    void setHistoryCapacity(qsizetype capacity);
    /// Lets pages from \a origin in to the stand-in, until the program ends.
    void allowOrigin(const QString &origin);

    /// Records the run to \a path, until it ends. Each returns what went wrong, or an empty string.
    QString startRecording(const QString &path);
    QString finishRecording();
    /// Ends the recording without waiting. Either recordingClosed() or recordingEnded() follows.
    void stopRecording() { m_recorder.stop(); }
    /// Empty unless the run is being recorded.
    QString recordingPath() const
    {
        return m_recorder.isRecording() ? m_recorder.path() : QString();
    }

Q_SIGNALS:
    /// Another run is on show. The last one must not be used after this.
    void runChanged();
    /// The run's source or title changed. It also comes after runChanged().
    void sourceChanged();
    /// It also comes after runChanged().
    void unsavedChanged();
    /// The recording ended by itself: because writing failed, or with its run if \a error is empty.
    void recordingEnded(const QString &error);
    void recordingClosed();

private:
    void freePreviousRun();

    ClockDriver m_driver{this};
    std::unique_ptr<Run> m_run;
    std::unique_ptr<Run> m_previous; ///< It is freed a moment after it was replaced.
    QTimer m_freeingTimer;
    qsizetype m_historyCapacity = History::defaultCapacity;
    QStringList m_allowedOrigins;
    Recorder m_recorder;
    Autosave m_autosave;
    TestEditor m_editor{*this};
};

} // namespace cue
