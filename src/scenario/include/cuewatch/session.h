#pragma once

#include <cuewatch/judge.h>
#include <cuewatch/simulatedcontrol.h>

namespace cue {

class StepPlayer;
class StreamControl;

struct SessionOptions
{
    std::optional<qint64> seed;       ///< In place of the scenario's.
    std::optional<Settings> settings; ///< In place of the scenario's.
    bool isInteractive = false;       ///< It may go on for ever, and can be saved as a scenario.
};

/// One run of a scenario: its controls, queue, wall, script and judge, on a clock that the caller
/// drives. The window, the command line and the tests all run scenarios through this.
class Session : public QObject, private EventObserver
{
    Q_OBJECT

public:
    /// \a clock must outlive the session. Real streams need a real one.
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
    /// Lets the next steps name a task by its number.
    void introduce(TaskId id, const std::shared_ptr<Recipe> &recipe);
    /// Adds or changes a camera, for the whole run.
    void setCamera(const QString &name, const CameraSource &source);

    /// The scenario with all that was performed, a stop at the present time if the run is still
    /// going, and what has happened as its expectations.
    Scenario toScenario() const { return scenarioMaker()(); }
    /// Gives what toScenario() would now, at any later time and on any thread. Taking it is
    /// instant.
    std::function<Scenario()> scenarioMaker() const;
    /// About how long it takes to make and write that, in units of the work for one step.
    qint64 costOfSaving() const;

    const std::shared_ptr<const Scenario> &scenario() const { return m_scenario; }
    qint64 seed() const { return m_seed; }
    /// As they are now, with the changes of `set` steps.
    const Settings &settings() const { return m_settings; }
    const Settings &settingsWithDefaults() const { return m_effective; }
    const Judge &judge() const { return m_judge; }
    /// Ends the judging; see Judge::conclude().
    void conclude() { m_judge.conclude(); }

    TaskQueue &queue() { return m_queue; }
    const Gate &gate() const { return m_gate; }
    SimulatedControl &control() { return m_control; }
    /// Null without real streams.
    StreamControl *streams() const;
    /// Null before start().
    Wall *wall() const { return m_wall.get(); }

    bool hasStepsLeft() const;
    /// Whether nothing more will happen by itself.
    bool isAtRest() const;
    /// Whether init is failing for ever without taking time, so that the clock cannot move on.
    bool isStuck() const { return m_initTriesAtOnce > limits::initTries; }

Q_SIGNALS:
    void settingsChanged();
    /// A `stop` step was applied. Whoever drives the clock is to stop it.
    void stopRequested();

private:
    struct Target
    {
        TaskId id;
        std::shared_ptr<Recipe> recipe;
    };

    void applySettings();
    void applyStep(int index, int copy);
    void clearSome();
    void applyToTask(Action action, const Command &command, int copy);
    void applyToControl(const Step &step);
    void answerHeldCall(const Step &step);
    Target find(const TaskReference &reference) const;
    void observe(const Event &event) override;

    std::shared_ptr<const Scenario> m_scenario;
    Clock &m_clock;
    qint64 m_seed;
    Settings m_initial;
    Settings m_settings;
    Settings m_effective;
    Judge m_judge;
    std::unique_ptr<VideoControl> m_streams;
    SimulatedControl m_control;
    Gate m_gate;
    TaskQueue m_queue;
    std::unique_ptr<Wall> m_wall;
    std::unique_ptr<StepPlayer> m_player;
    /// Only the tasks that steps refer to.
    QHash<QString, Target> m_targetsByName;
    detail::NumberMap<Target> m_targetsByNumber;
    std::vector<TaskId> m_clearing; ///< What a clear step has still to cancel.
    Time m_lastGateChange{};
    int m_initTriesAtOnce = 0;
};

/// The step that gives \a reply to a call that is held for an answer by hand.
Step answerStep(const HeldCall &held, Reply reply);

} // namespace cue
