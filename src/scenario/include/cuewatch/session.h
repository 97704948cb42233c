#pragma once

#include <cuewatch/judge.h>
#include <cuewatch/simulatedcontrol.h>

namespace cue {

class Coverage;
class StepPlayer;

/// Makes the real control of a run. Cameras' files are relative to \a directory.
using ControlFactory = std::function<std::unique_ptr<VideoControl>(const Settings &settings,
                                                                   const QString &directory)>;

/// Choices for one session that its scenario does not make, or that replace the scenario's.
struct SessionOptions
{
    std::optional<qint64> seed;       ///< In place of the scenario's.
    std::optional<Settings> settings; ///< In place of the scenario's.
    bool isInteractive = false;       ///< It may go on for ever, and can be saved as a scenario.
    /// If it is set, calls go to the control that it makes, whatever back end the settings name,
    /// and the scenario's faults are added to the real ones. See also builtInBackend().
    ControlFactory createControl;
    bool findsWarnings = true; ///< Whether Session::warnings() is wanted.
    /// Is called for each call that would succeed, with the `fault` step that would name that call.
    /// If it returns a reply, the call goes as if the script had that step with that reply.
    std::function<std::optional<Reply>(const Call &, int attempt, steps::Fault, Time latency)>
        addFault;
};

/// One run of a scenario: its controls, queue, wall, script and judge, on a clock that the caller
/// drives. The window, the command line and the tests all run scenarios through this.
class Session : public QObject, private EventObserver
{
    Q_OBJECT

public:
    /// \a clock must outlive the session. A real control needs a real one.
    Session(std::shared_ptr<const Scenario> scenario, Clock &clock,
            const SessionOptions &options = {}, QObject *parent = nullptr);
    ~Session() override;

    /// Asks for init and starts the script. Connect to queue() before this.
    void start();
    /// In place of start(): judges \a source, which calls control() itself. Of the script, only
    /// the steps that act on the control apply.
    void watch(EventSource &source);

    /// Adds steps to the script, to be applied together at the present time. On a virtual clock,
    /// all that is due must have happened before, for a saved scenario to give the same run.
    void perform(std::vector<Step> steps);
    /// The time and the round that perform() would give its steps.
    std::pair<Milliseconds, int> nextRound() const;
    /// Lets a `retry` step that is performed later repeat the task \a id, once that has ended.
    void introduce(TaskId id, const std::shared_ptr<Recipe> &recipe);
    /// Adds or changes a camera in the settings, for the whole run. The backend() is not told.
    void setCamera(const QString &name, const CameraSource &source);

    /// The scenario with all that was performed, a stop at the present time if the run is still
    /// going, and what has happened as its expectations. What was set up before the first task
    /// becomes part of the settings where it can, and the time spent on it is left out.
    Scenario toScenario() const { return snapshot()(); }
    /// Returns a function that gives what toScenario() would give now. That function does most of
    /// the work. Call it only once, at any later time and on any thread.
    std::function<Scenario()> snapshot() const;

    /// As it was given, without what was performed.
    const std::shared_ptr<const Scenario> &scenario() const { return m_scenario; }
    /// How many steps there are: the scenario's, and then those that were performed.
    int stepCount() const;
    /// The step at \a index of those.
    const Step &step(int index) const;
    /// The settings at the start, with the cameras as they are now.
    const Settings &initialSettings() const { return m_initial; }
    /// That of the options, or else the scenario's.
    qint64 seed() const { return m_seed; }
    /// As they are now, with the changes of `set` steps.
    const Settings &settings() const { return m_settings; }
    /// The same, with a value for every key that has a default.
    const Settings &settingsWithDefaults() const { return m_effective; }
    /// It is not concluded until conclude() is called.
    const Judge &judge() const { return m_judge; }
    /// Ends the judging; see Judge::conclude().
    void conclude(const std::optional<WallContents> &wall = {}) { m_judge.conclude(wall); }
    /// Names the windows that show a camera which they should not, unless `wall` is expected. Then
    /// names the scenario's faults and commands that have reached nothing so far.
    QStringList warnings() const;

    /// It stays empty while another source is watched.
    TaskQueue &queue() { return m_queue; }
    /// It runs the control's init.
    const Gate &gate() const { return m_gate; }
    /// The control that all calls go to, which adds the scenario's faults.
    SimulatedControl &control() { return m_control; }
    /// The real control, behind control(); null if the run is simulated.
    VideoControl *backend() const { return m_backend.get(); }
    /// Null before start().
    Wall *wall() const { return m_wall.get(); }

    /// Whether a step, or a copy of one, is still to be applied.
    bool hasStepsLeft() const;
    /// Whether nothing more will happen by itself.
    bool isAtRest() const;
    /// Whether init is failing for ever without taking time, so that the clock cannot move on.
    bool isStuck() const { return m_initTriesAtOnce > limits::initTries; }

Q_SIGNALS:
    /// A step or setCamera() has changed settings().
    void settingsChanged();
    /// A `stop` step was applied. Whoever drives the clock is to stop it.
    void stopRequested();

private:
    /// A task that a step refers to.
    struct Target
    {
        TaskId id;
        std::shared_ptr<Recipe> recipe;
    };

    static QString whyNotSimulated(const Settings &settings, const SessionOptions &options);
    void applySettings();
    void followFaultSteps(const SessionOptions &options);
    // These four return whether the step reached anything.
    bool apply(int index, int copy);
    bool setPaused(bool paused);
    bool clearSlice();
    bool answerHeldCalls(const steps::Answer &answer);
    const Submission &submissionOf(int origin) const;
    Target find(const TaskReference &reference) const;
    void observe(const Event &event) override;

    std::shared_ptr<const Scenario> m_scenario;
    Clock &m_clock;
    qint64 m_seed;
    Settings m_initial;
    Settings m_settings;
    Settings m_effective;
    std::unique_ptr<VideoControl> m_backend;
    Judge m_judge;
    std::unique_ptr<Coverage> m_coverage; ///< Null unless warnings are wanted.
    SimulatedControl m_control;
    Gate m_gate;
    TaskQueue m_queue;
    std::unique_ptr<Wall> m_wall;
    std::unique_ptr<StepPlayer> m_player;
    std::vector<TaskId> m_clearing; ///< The tasks that a clear step has yet to cancel, in reverse.
    QHash<QString, Target> m_targetsByName; ///< Only the tasks that steps refer to.
    QMap<qint64, std::shared_ptr<Recipe>> m_recipesByNumber; ///< Only those that steps retry.
    Time m_lastInitFailure{};
    /// How long nothing had happened before a step of the set-up, by the step's index.
    std::map<int, Milliseconds> m_idleBefore;
    Time m_lastGateChange{};
    int m_initTriesAtOnce = 0;
};

/// The step that gives \a reply to a call that is held for an answer by hand.
Step answerStep(const HeldCall &held, Reply reply);

} // namespace cue
