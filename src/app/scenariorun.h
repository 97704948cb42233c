#pragma once

#include "run.h"
#include "runsetup.h"

#include <cuewatch/scenariofile.h>
#include <cuewatch/session.h>

#include <QTimer>

namespace cue {

class ClockDriver;
class StreamControl;

/// A run of a scenario in this program: the part that LiveRun and StandInRun share. Everything that
/// a person does to it becomes a step of its session, so that it can be saved and replayed.
class ScenarioRun : public Run
{
    Q_OBJECT

public:
    /// How much would be lost with the run.
    enum class Unsaved : quint8 { Nothing, Settings, Steps };
    /// Writes a scenario and reads it back. It may be called on any thread.
    using Writer = std::function<ReadResult(const ReadProgress &)>;

    ~ScenarioRun() override;

    History *history() override { return &m_history; }
    RecordingHeader header() const override;
    ReportFacts reportFacts() const override;
    QString source() const override { return m_setup.source; }
    bool isLive() const override { return true; }

    const RunSetup &setup() const { return m_setup; }
    Session &session() { return m_session; }
    /// Null without real streams.
    StreamControl *streams() const;
    /// It has no clock if the run is on real time.
    ClockDriver &clockDriver() const { return m_driver; }
    /// The judge of the run so far. It is concluded when the run is at rest or reaches a stop step.
    const Judge &judge() const { return m_concluded ? *m_concluded : m_session.judge(); }
    /// The faults and commands that had had no effect when the judge was concluded.
    const QStringList &warnings() const { return m_warnings; }
    /// The cameras of the scenario and those that were added by hand, sorted.
    const QStringList &cameraNames() const { return m_cameraNames; }

    /// Steps that are asked for in one turn of the event loop are applied together.
    void perform(Step step);
    /// Sets or unsets a setting. Returns what is wrong with it, or an empty string.
    QString set(const QString &key, const std::optional<QString> &text);
    void setCamera(const QString &name, const CameraSource &source);
    /// The group that a camera's new tasks get, or an empty string.
    QString groupOf(const QString &camera) const;
    /// Adds a person's own list, which takes the place of the sample cameras unless they are in
    /// use.
    void setCameras(const QMap<QString, CameraSource> &cameras);
    /// The scenario with all that was performed as its last steps, and nothing else changed.
    Scenario test();

    Unsaved unsaved() const { return m_unsaved; }
    /// Says that there is at least this much to save.
    void addUnsaved(Unsaved unsaved);
    /// Whether a saved scenario holds the steps and expects their outcome, or only the settings.
    virtual bool savesSteps() const = 0;
    /// Whether what happened takes the place of the expectations. An edited test that has some, or
    /// that has not run to its end, is saved as it was written.
    bool savesOutcome() const;
    /// Whether nothing more is due at the present time.
    bool isInstantFinished() const;
    /// Returns a function that makes a scenario of the run as it is now. Call that function once,
    /// on any thread. A stop step can only come at the end of an instant, so this call finishes the
    /// present instant. Stop the clock first, unless isInstantFinished().
    std::function<Scenario()> snapshot();
    /// Like snapshot(), but for Autosave: the scenario has only the expectations of the test. If
    /// its last step is a stop, that step only records the present time.
    std::function<Scenario()> workingCopy();
    /// Returns what writes a snapshot() to \a path.
    Writer scenarioWriter(const QString &path);
    /// Takes the file that the last writer wrote as its source. The run itself goes on.
    void adoptSaved(const std::shared_ptr<const Scenario> &scenario, const QString &path);

Q_SIGNALS:
    /// The settings or the cameras changed.
    void settingsChanged();
    void heldCallsChanged();
    /// The session has new steps, from number \a first on.
    void performed(int first);
    /// Something has happened. It comes a few times a second at most.
    void progressed();
    void unsavedChanged();
    /// Something that a person did has been applied.
    void edited();
    /// The clock stopped by itself, for a reason that a person should read.
    void halted(const QString &reason);

protected:
    ScenarioRun(RunSetup setup, ClockDriver &driver);

    Clock &clock() const { return *m_clock; }
    /// A concluded copy of the judge, or nothing if it is too early for a verdict.
    virtual std::optional<Judge> concludedJudge();

private:
    void applyCamera(const QString &name, const CameraSource &source);
    void applyPendingSteps();
    void setConcluded(bool isConcluded);
    void onStopRequested();
    void scheduleProgress();
    void onProgress();

    RunSetup m_setup;
    ClockDriver &m_driver;
    std::unique_ptr<Clock> m_clock;
    Session m_session;
    History m_history;
    std::vector<Step> m_pending;
    std::optional<Judge> m_concluded; ///< A copy, since the session's own judge must go on.
    QStringList m_warnings;
    bool m_hasReachedStop = false;
    QStringList m_cameraNames;
    QTimer m_progressTimer{this};
    Unsaved m_unsaved = Unsaved::Nothing;
    Unsaved m_unwritten = Unsaved::Nothing; ///< The changes since the last scenarioWriter().
};

} // namespace cue
