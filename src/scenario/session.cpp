#include "stepplayer.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/session.h>
#include <cuewatch/settingkeys.h>
#ifdef CUEWATCH_HAS_STREAMS
#include <cuewatch/streamcontrol.h>
#endif

namespace cue {

static std::unique_ptr<VideoControl> createStreams([[maybe_unused]] const Settings &settings,
                                                   [[maybe_unused]] const QString &directory)
{
#ifdef CUEWATCH_HAS_STREAMS
    if (settings.control.backend == Backend::Streams) {
        auto streams = std::make_unique<StreamControl>();
        streams->setBaseDirectory(directory);
        for (const auto &[name, camera] : settings.cameras) {
            if (camera.url)
                streams->setCamera(name,
                                   {*camera.url, camera.passwordVariable.value_or(QString())});
        }
        return streams;
    }
#endif
    return nullptr;
}

Session::Session(std::shared_ptr<const Scenario> scenario, Clock &clock,
                 const SessionOptions &options, QObject *parent)
    : QObject(parent), m_scenario(std::move(scenario)), m_clock(clock),
      m_seed(options.seed.value_or(m_scenario->seed)),
      m_initial(options.settings ? *options.settings : m_scenario->settings), m_settings(m_initial),
      m_judge(m_scenario, options.isInteractive),
      m_streams(createStreams(m_settings, m_scenario->directory)),
      m_control(clock, m_streams.get(), this), m_gate(clock, this), m_queue(clock, this),
      m_player(std::make_unique<StepPlayer>(clock, m_scenario->steps, [this](int step, int copy) {
          applyStep(step, copy);
          return m_clearing.empty();
      }))
{
    m_queue.setSeed(Random(quint64(m_seed), {1}).next());
    m_gate.setSeed(Random(quint64(m_seed), {2}).next());
    m_control.setSeed(quint64(m_seed));
    m_control.setScript([this](const Call &call) {
        const bool hasStep = m_wall && call.origin >= 0;
        return m_effective.behaviour(call, hasStep ? m_player->step(call.origin).behaviour.get()
                                                   : nullptr);
    });
    for (const Step &step : m_scenario->steps) {
        if (!step.command)
            continue;
        for (const TaskReference *reference : {&step.command->task, &step.command->before}) {
            if (reference->number > 0)
                m_targetsByNumber[reference->number] = {};
            else if (reference->isSet())
                m_targetsByName.insert(reference->name, {});
        }
        for (const qint64 number : step.command->furtherTasks)
            m_targetsByNumber[number] = {};
    }
    applySettings();
}

Session::~Session() = default;

void Session::start()
{
    m_queue.addObserver(this, Judge::neededEvents);
    connect(&m_queue, &TaskQueue::idle, this, [this] { m_judge.observeIdle(m_clock.now()); });
    m_wall = std::make_unique<Wall>(m_queue, m_gate, m_control, *m_effective.control.layout, this);
    m_judge.setWall(m_wall.get());
    m_wall->setPolicy([this](const WallRequest &request) {
        return m_effective.taskOptions(
            request.kind,
            request.origin >= 0 ? m_player->step(request.origin).policy.get() : nullptr);
    });
    m_gate.open();
    m_player->start();
}

void Session::watch(EventSource &source)
{
    connect(&source, &EventSource::happened, this, &Session::observe);
    m_player->start();
}

void Session::perform(std::vector<Step> steps)
{
    m_player->add(std::move(steps));
}

void Session::introduce(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    m_targetsByNumber[id.number()] = {id, recipe};
}

void Session::setCamera(const QString &name, const CameraSource &source)
{
    m_initial.cameras[name].setSource(source);
    m_settings.cameras[name].setSource(source);
#ifdef CUEWATCH_HAS_STREAMS
    if (m_streams)
        streams()->setCamera(name, source);
#endif
    applySettings();
}

StreamControl *Session::streams() const
{
#ifdef CUEWATCH_HAS_STREAMS
    return static_cast<StreamControl *>(m_streams.get());
#else
    return nullptr;
#endif
}

bool Session::hasStepsLeft() const
{
    return m_player->hasStepsLeft();
}

bool Session::isAtRest() const
{
    return !m_clock.nextDue() && !m_control.hasAnswersPending();
}

void Session::applySettings()
{
    m_effective = m_settings.withDefaults();
    const QueueSettings &keys = m_effective.queue;
    m_queue.setLimit(*keys.limit);
    m_queue.setPaused(*keys.paused);
    m_queue.setSupersede(*keys.supersede);
    m_queue.setCapacity(*keys.capacity, *keys.overflow);
    m_queue.setMinGap(*keys.minGap);
    m_queue.setBreaker(*keys.breakerFailures, *keys.breakerCoolDown);
    m_gate.setOptions(m_effective.initOptions());
    m_control.setByHand(*m_effective.control.byHand);
    if (m_wall)
        m_wall->setLayout(*m_effective.control.layout);
    Q_EMIT settingsChanged();
}

void Session::applyStep(int index, int copy)
{
    using enum Action;
    const Step &step = m_player->step(index);
    if (step.action == Disconnect || step.action >= Answer)
        return applyToControl(step);
    if (!m_wall)
        return;

    if (step.makesTask()) {
        m_wall->post({WallRequest::Kind(step.action), step.cameras, step.windows, step.keys, index},
                     step.nameOf(copy));
    } else if (step.action == Limit) {
        m_queue.setLimit(*(m_effective.queue.limit = m_settings.queue.limit = step.command->value));
        Q_EMIT settingsChanged();
    } else if (step.action == Pause || step.action == Resume) {
        m_effective.queue.paused = m_settings.queue.paused = step.action == Pause;
        m_queue.setPaused(step.action == Pause);
        Q_EMIT settingsChanged();
    } else if (step.action == Clear) {
        clearSome();
    } else if (step.action == Init) {
        if (m_gate.state() == GateState::Failed)
            m_gate.open();
    } else {
        applyToTask(step.action, *step.command, copy);
    }
}

// A million tasks take long to cancel, and a window must be drawn meanwhile.
void Session::clearSome()
{
    if (m_clearing.empty()) {
        m_clearing = m_queue.waitingTasks();
        std::ranges::reverse(m_clearing);
    }
    for (int left = 2000; left > 0 && !m_clearing.empty(); --left) {
        m_queue.cancel(m_clearing.back());
        m_clearing.pop_back();
    }
}

void Session::applyToTask(Action action, const Command &command, int copy)
{
    const Target target = find(command.taskOf(copy));
    if (action == Action::Cancel)
        m_queue.cancel(target.id);
    else if (action == Action::Retry)
        m_queue.retry(target.id, target.recipe);
    else if (action == Action::Touch)
        m_queue.touch(target.id);
    else if (command.before.isSet())
        m_queue.jump(target.id, find(command.before).id);
    else
        m_queue.jump(target.id);
}

void Session::applyToControl(const Step &step)
{
    if (step.action == Action::Disconnect) {
        m_control.dropConnection();
    } else if (step.action == Action::Answer) {
        answerHeldCall(step);
    } else if (step.action == Action::FailNext) {
        m_control.failNext(step.command->value, step.cameras.value(0));
    } else if (step.action == Action::Set) {
        assignSetting(m_settings, step.command->key, step.command->text);
        applySettings();
    } else {
        Q_EMIT stopRequested();
    }
}

Step answerStep(const HeldCall &held, Reply reply)
{
    Step step{.action = Action::Answer};
    if (held.call.kind == Call::Kind::Close)
        step.windows = {held.call.placements.first().window};
    step.command =
        std::make_shared<const Command>(Command{.task = {.number = held.call.task.number()},
                                                .attempt = held.attempt.number(),
                                                .reply = reply});
    return step;
}

// Without a task it answers init, and without a window every call of the attempt.
void Session::answerHeldCall(const Step &step)
{
    const Command &command = *step.command;
    const TaskId task =
        command.task.number > 0 ? TaskId(command.task.number) : find(command.task).id;
    if (command.task.isSet() && !task.isValid())
        return;
    std::vector<quint64> serials;
    for (const auto &[serial, held] : m_control.heldCalls()) {
        if (held.call.task == task && held.attempt.number() == command.attempt
            && (step.windows.isEmpty()
                || std::ranges::count(held.call.placements, step.windows[0], &Placement::window)))
            serials.push_back(serial);
    }
    for (const quint64 serial : serials)
        m_control.answer(serial, command.reply);
}

Session::Target Session::find(const TaskReference &reference) const
{
    return reference.number > 0 ? m_targetsByNumber.value(reference.number)
                                : m_targetsByName.value(reference.name);
}

void Session::observe(const Event &event)
{
    m_judge.observe(event);
    if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        if (Target *target = m_targetsByNumber.edit(submitted->task.number()))
            *target = {submitted->task, submitted->recipe};
        if (const QString &name = submitted->options->name;
            !m_targetsByName.isEmpty() && m_targetsByName.contains(name))
            m_targetsByName[name] = {submitted->task, submitted->recipe};
    } else if (const auto *gate = std::get_if<GateChanged>(&event); gate && gate->retryAt) {
        const bool atOnce = std::exchange(m_lastGateChange, gate->at) == gate->at;
        m_initTriesAtOnce = atOnce && gate->maxAttempts == 0 ? m_initTriesAtOnce + 1 : 0;
    }
}

} // namespace cue
