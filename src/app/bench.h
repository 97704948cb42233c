#pragma once

#include "pacer.h"
#include "ruling.h"
#include "runsetup.h"

#include <cuewatch/playback.h>
#include <cuewatch/recorder.h>
#include <cuewatch/scenariofile.h>
#include <cuewatch/session.h>
#include <cuewatch/taskcommands.h>

namespace cue {

class StandIn;

/// What the window shows and commands: a live run or a recorded one. Everything that a person does
/// to a live run becomes a step of its session, so that it can be saved and replayed.
class Bench : public QObject, public TaskCommands
{
    Q_OBJECT

public:
    /// How much would be lost with the run.
    enum class Unsaved : quint8 { Nothing, Settings, Steps };

    explicit Bench(QObject *parent = nullptr);
    ~Bench() override;

    /// Replaces the run. Returns why the stand-in cannot listen, or an empty string.
    QString start(RunSetup setup);
    /// Starts again with the settings as they were changed by hand.
    QString restart(qint64 seed, std::optional<bool> asStandIn = {});
    void show(const Recording &recording, const QString &path);
    /// Signals the run as if it were new, for views that have just connected.
    void announce();

    /// Of the live run, or of the last one.
    const RunSetup &setup() const { return m_setup; }
    QString title() const;
    /// The file or built-in scenario on show.
    QString source() const { return m_session ? m_setup.source : m_recordingPath; }
    RecordingHeader header() const;

    /// Each of these is null where the run has none.
    Session *session() const { return m_session.get(); }
    StandIn *standIn() const;
    Playback *playback() const { return m_playback.get(); }
    /// Whether a person can submit tasks.
    bool hasQueue() const { return m_session && !m_source; }
    History *history() { return m_playback ? m_playback->history() : &m_history; }
    Pacer &pacer() { return m_pacer; }
    Recorder &recorder() { return m_recorder; }
    /// The judge as the run stands; concluded once it is at rest, or has come to a stop step.
    const Judge *judge() const;
    /// Those of the scenario and those added by hand, in alphabetical order.
    const QStringList &cameraNames() const { return m_cameraNames; }

    /// Steps that are asked for in one turn of the event loop are applied together.
    void perform(Step step);
    void perform(Action action, Command command);
    /// Sets or unsets a setting. Returns what is wrong with it, or an empty string.
    QString set(const QString &key, const std::optional<QString> &text);
    void setCamera(const QString &name, const CameraSource &source);
    /// A history that has far more is cut down over several turns of the event loop.
    void setHistoryCapacity(qsizetype capacity);

    Unsaved unsaved() const { return m_unsaved; }
    /// Does a slice of what is left of the present instant, and returns whether that was all. Only
    /// then can the run be saved, because a stop step stands at the end of an instant.
    bool finishInstant();
    /// What writes the run, as it stands now, to \a path. It may be called on any thread.
    std::function<ReadResult(const ReadProgress &)> scenarioWriter(const QString &path);
    /// The run goes on, and restarts from the file that was written.
    void adoptSaved(const std::shared_ptr<const Scenario> &scenario, const QString &path);

    void cancel(TaskId id) override { performOn(Action::Cancel, id); }
    void retry(TaskId id, const std::shared_ptr<Recipe> &recipe) override;
    void jump(TaskId id) override { performOn(Action::Jump, id); }
    void jumpBefore(TaskId id, TaskId before) override;
    void touch(TaskId id) override { performOn(Action::Touch, id); }
    void clear() override { perform({Action::Clear}); }
    void setPaused(bool paused) override { perform({paused ? Action::Pause : Action::Resume}); }
    void requestInit() override { perform({Action::Init}); }

Q_SIGNALS:
    /// Another run is about to take the place of this one.
    void runEnding();
    /// Another run is on show. Pointers from the last are no longer good.
    void runChanged();
    /// The run has another scenario or file. Also comes after runChanged().
    void sourceChanged();
    /// The settings or the cameras changed. Also comes after runChanged().
    void settingsChanged();
    void heldCallsChanged();
    /// Something has happened. It comes a few times a second at most.
    void progressed();
    void unsavedChanged();
    /// The clock stopped by itself, for a reason that a person should read.
    void halted(const QString &reason);

private:
    struct Remains;

    [[nodiscard]] std::shared_ptr<Remains> endRun();
    void connectSession();
    void performOn(Action action, TaskId id, const std::shared_ptr<Recipe> &recipe = {},
                   TaskId before = {});
    void shrinkHistory();
    void flush();
    void markUnsaved(Unsaved unsaved);
    void noteProgress();
    void onProgress();

    RunSetup m_setup;
    std::unique_ptr<Clock> m_clock;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<EventSource> m_source; ///< The stand-in.
    std::unique_ptr<Playback> m_playback;
    QString m_recordingPath;
    RecordingHeader m_recordingHeader;
    History m_history;
    qsizetype m_historyCapacity = History::defaultCapacity;
    Recorder m_recorder;
    Pacer m_pacer{this};
    std::vector<Step> m_pending;
    std::shared_ptr<Command>
        m_lastCommand; ///< Of the last pending step, if more tasks may join it.
    Ruling m_ruling{this};
    bool m_isRulingFinal = false;
    QStringList m_cameraNames;
    QTimer m_progressTimer{this};
    Unsaved m_unsaved = Unsaved::Nothing;
    Unsaved m_unwritten = Unsaved::Nothing; ///< What the last scenarioWriter() does not have.
};

} // namespace cue
