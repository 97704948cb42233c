#include "coverage.h"
#include "faultsteps.h"
#include "savedrun.h"
#include "stepplayer.h"

#include <cuewatch/queueextension.h>
#include <cuewatch/session.h>
#include <cuewatch/settingkeys.h>

#include <numeric>

using namespace Qt::StringLiterals;

namespace cue {

// The cameras that a request names, or else those in the windows that it closes.
static QStringList camerasOf(const WallRequest &request, const Wall &wall)
{
    if (!request.isClose() || (request.windows.isEmpty() && !request.cameras.isEmpty()))
        return request.cameras;
    QList<int> windows = request.windows;
    if (windows.isEmpty()) {
        windows.resize(wall.layout().windowCount());
        std::iota(windows.begin(), windows.end(), 1);
    }
    QStringList cameras;
    for (const int window : std::as_const(windows))
        cameras.append(wall.wanted(window).isEmpty() ? wall.shown(window) : wall.wanted(window));
    cameras.removeAll(QString());
    return cameras;
}

Session::Session(std::shared_ptr<const Scenario> scenario, Clock &clock,
                 const SessionOptions &options, QObject *parent)
    : QObject(parent), m_scenario(std::move(scenario)), m_clock(clock),
      m_seed(options.seed.value_or(m_scenario->seed)),
      m_initial(options.settings ? *options.settings : m_scenario->settings), m_settings(m_initial),
      m_effective(m_initial),
      m_backend(options.createControl ? options.createControl(m_initial, m_scenario->directory)
                                      : nullptr),
      m_judge(m_scenario, {options.isInteractive, m_backend != nullptr}),
      m_control(clock, m_backend.get(), this), m_gate(clock, this), m_queue(clock, this),
      m_player(std::make_unique<StepPlayer>(clock, m_scenario->steps, [this](int step, int copy) {
          if (m_coverage && copy == 1 && m_clearing.empty())
              m_coverage->noteStep(step);
          if (apply(step, copy) && m_coverage)
              m_coverage->noteReached(step);
          return m_clearing.empty();
      }))
{
    if (options.findsWarnings)
        m_coverage = std::make_unique<Coverage>(m_scenario->steps, m_initial, m_control);
    if (!m_backend) {
        if (const QString problem = whyNotSimulated(m_initial, options); !problem.isEmpty())
            m_judge.addSetUpProblem(u"backend"_s, problem);
    }
    m_queue.setSeed(Random(quint64(m_seed), {1}).next());
    m_gate.setSeed(Random(quint64(m_seed), {2}).next());
    m_control.setSeed(quint64(m_seed));
    m_control.setScript([this](const Call &call) {
        const BehaviourSettings &own = submissionOf(call.origin).behaviour;
        if (m_coverage)
            m_coverage->noteCall(FaultLayers(m_settings, call, &own), call.origin);
        return m_effective.behaviour(call, &own);
    });
    followFaultSteps(options);
    connect(&m_control, &SimulatedControl::innerCallFailed, this,
            [this](TaskId task, int attempt) { m_judge.observeRealFailure(task, attempt); });
    for (const Step &step : m_scenario->steps) {
        for (const TaskReference &reference : step.references()) {
            if (reference.number <= 0)
                m_targetsByName.insert(reference.name, {});
            else if (step.is<steps::Retry>())
                m_recipesByNumber.insert(reference.number, {});
        }
    }
    applySettings();
}

Session::~Session() = default;

QString Session::whyNotSimulated(const Settings &settings, const SessionOptions &options)
{
    if (options.createControl)
        return tr("the factory for the control gave none, so the calls were only simulated");
    if (settings.needsRealTime()) {
        return tr("the scenario plays real streams, but the calls were only simulated: link "
                  "Cuewatch::Streams, and pass builtInBackend() as the session's createControl");
    }
    const QString camera = settings.cameraWithoutBackend();
    if (camera.isEmpty())
        return {};
    return tr("camera \"%1\" has a url, but was only simulated: in [control], set backend = "
              "\"streams\" to open it, or backend = \"simulated\"")
        .arg(camera);
}

void Session::followFaultSteps(const SessionOptions &options)
{
    m_control.setOverride([this, faults = FaultSteps(m_scenario->steps), add = options.addFault](
                              const Call &call, int attempt, Reply drawn, Time latency) mutable {
        const steps::Fault name = faults.nameOf(call, attempt);
        const int index = faults.find(name);
        if (index < 0)
            return add && drawn == Reply::Ok ? add(call, attempt, name, latency) : std::nullopt;
        if (m_coverage)
            m_coverage->noteReached(index);
        return std::optional(m_player->step(index).as<steps::Fault>()->reply);
    });
}

void Session::start()
{
    m_queue.addObserver(this);
    connect(&m_queue, &TaskQueue::idle, this, [this] { m_judge.observeIdle(m_clock.now()); });
    m_wall = std::make_unique<Wall>(m_queue, m_gate, m_control, *m_effective.control.layout, this);
    m_wall->setPolicy([this](const WallRequest &request) {
        return m_effective.taskOptions(request.kind, &submissionOf(request.origin).policy,
                                       m_settings.cameras.empty() ? QStringList()
                                                                  : camerasOf(request, *m_wall));
    });
    m_gate.open();
    m_player->start();
}

void Session::watch(EventSource &source)
{
    m_judge.expectMistakeReports();
    connect(&source, &EventSource::happened, this, &Session::observe);
    m_player->start();
}

void Session::perform(std::vector<Step> steps)
{
    // A saved run leaves out the time that a person spent on the set-up.
    if (!m_judge.hasHadTask() && isAtRest()) {
        const auto whole = [](Time time) { return std::chrono::duration_cast<Milliseconds>(time); };
        const Milliseconds since = std::max(whole(m_lastGateChange), m_player->lastTime());
        if (const Milliseconds idle = whole(m_clock.now()) - since; idle.count() > 0)
            m_idleBefore.emplace(m_player->stepCount(), idle);
    }
    m_player->add(std::move(steps));
}

std::pair<Milliseconds, int> Session::nextRound() const
{
    return m_player->nextRound();
}

void Session::introduce(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    m_recipesByNumber.insert(id.number(), recipe);
}

void Session::setCamera(const QString &name, const CameraSource &source)
{
    for (Settings *settings : {&m_initial, &m_settings, &m_effective})
        settings->cameras[name].setSource(source);
    Q_EMIT settingsChanged();
}

// Cancelling 100,000 tasks at once would stall a window for a quarter of a second.
bool Session::clearSlice()
{
    constexpr int slice = 2000;
    if (m_clearing.empty()) {
        m_clearing = m_queue.waitingTasks();
        std::ranges::reverse(m_clearing);
    }
    const bool hasWaiting = !m_clearing.empty();
    for (int i = 0; i < slice && !m_clearing.empty(); ++i) {
        m_queue.cancel(m_clearing.back());
        m_clearing.pop_back();
    }
    return hasWaiting;
}

std::function<Scenario()> Session::snapshot() const
{
    std::vector<Step> performed(m_player->added().begin(), m_player->added().end());
    if (!isAtRest()) {
        const auto [at, round] = m_player->nextRound();
        performed.push_back({steps::Stop(), at, round});
    }
    SavedRun run{*m_scenario, m_seed,       m_initial, std::move(performed),
                 !isAtRest(), m_idleBefore, m_judge,   m_clock.isReal()};
    // The run refers to the scenario, which must stay alive with it.
    return [run = std::make_shared<SavedRun>(std::move(run)), scenario = m_scenario] {
        run->judge.conclude();
        return run->toScenario();
    };
}

QStringList Session::warnings() const
{
    if (!m_coverage)
        return {};
    QStringList lines;
    const WallContents shown =
        m_wall && !m_scenario->expect.wall ? m_wall->contents() : WallContents();
    for (const auto &[window, camera] : shown) {
        const QString number = QString::number(window);
        const QString wanted = m_wall->wanted(window);
        if (wanted.isEmpty())
            lines.append(tr("window %1 still shows %2, but should be empty").arg(number, camera));
        else if (wanted != camera)
            lines.append(
                tr("window %1 still shows %2, but should show %3").arg(number, camera, wanted));
    }
    return lines + m_coverage->warnings();
}

int Session::stepCount() const
{
    return m_player->stepCount();
}

const Step &Session::step(int index) const
{
    return m_player->step(index);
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
    // Cameras have no defaults, and copying them all for each step would take quadratic time.
    Settings filled =
        Settings{m_settings.queue, m_settings.control}.withDefaults(m_backend != nullptr);
    m_effective.queue = filled.queue;
    m_effective.control = std::move(filled.control);

    const QueueSettings &queue = m_effective.queue;
    m_queue.setLimit(*queue.limit);
    m_queue.setGroupLimit(*queue.groupLimit);
    m_queue.setPaused(*queue.paused);
    m_queue.setSupersede(*queue.supersede);
    m_queue.setCapacity(*queue.capacity, *queue.overflow);
    m_queue.setMinGap(*queue.minGap);
    m_queue.setBreaker(*queue.breakerFailures, *queue.breakerCoolDown);
    m_gate.setOptions(m_effective.initOptions());
    m_control.setByHand(*m_effective.control.byHand);
    if (m_wall)
        m_wall->setLayout(*m_effective.control.layout);
    Q_EMIT settingsChanged();
}

// While a source is only watched there is no wall, and the session's own queue stays empty.
bool Session::apply(int index, int copy)
{
    const Step &step = m_player->step(index);
    const Overloaded actions{
        [&](const TaskAction auto &task) {
            WallRequest request = task.request();
            request.origin = index;
            return m_wall && m_wall->post(request, step.submission().nameOf(copy)).isValid();
        },
        [&](const steps::Cancel &cancel) { return m_queue.cancel(find(cancel.task).id); },
        [&](const steps::Retry &retry) {
            const Target target = find(retry.task);
            return QueueExtension(m_queue).retry(target.id, target.recipe).isValid();
        },
        [&](const steps::Touch &touch) { return m_queue.touch(find(touch.task).id); },
        [&](const steps::Jump &jump) {
            const TaskId task = find(jump.task).id;
            return jump.before.isSet() ? m_queue.jump(task, find(jump.before).id)
                                       : m_queue.jump(task);
        },
        [&](const steps::Limit &limit) {
            m_effective.queue.limit = m_settings.queue.limit = limit.value;
            m_queue.setLimit(limit.value);
            Q_EMIT settingsChanged();
            return m_wall != nullptr;
        },
        [&](const steps::Pause &) { return setPaused(true); },
        [&](const steps::Resume &) { return setPaused(false); },
        [&](const steps::Clear &) { return clearSlice(); },
        [&](const steps::Disconnect &) {
            m_control.dropConnection();
            return true;
        },
        [&](const steps::Init &) {
            const bool hasFailed = m_gate.state() == GateState::Failed;
            if (hasFailed)
                m_gate.open();
            return hasFailed;
        },
        [&](const steps::Answer &answer) { return answerHeldCalls(answer); },
        [&](const steps::Set &set) {
            assignSetting(m_settings, set.key, set.text);
            assignSetting(m_effective, set.key, set.text);
            applySettings();
            return true;
        },
        [&](const steps::FailNext &failNext) {
            m_control.failNext(failNext.count, failNext.camera);
            return true;
        },
        [](const steps::Fault &) { return false; }, // It applies when its call is made.
        [&](const steps::Stop &) {
            Q_EMIT stopRequested();
            return true;
        },
        [](const auto &other) {
            static_assert(sizeof(other) == 0, "Add a lambda above that applies the new step.");
            return false;
        }};
    return std::visit(actions, step.action);
}

bool Session::setPaused(bool paused)
{
    const bool changes = m_wall && m_queue.isPaused() != paused;
    m_effective.queue.paused = m_settings.queue.paused = paused;
    m_queue.setPaused(paused);
    Q_EMIT settingsChanged();
    return changes;
}

Step answerStep(const HeldCall &held, Reply reply)
{
    const bool isClose = held.call.kind == Call::Kind::Close;
    return {steps::Answer{reply,
                          {.number = held.call.task.number()},
                          held.attempt.number(),
                          isClose ? held.call.placements.first().window : 0}};
}

bool Session::answerHeldCalls(const steps::Answer &answer)
{
    const TaskId task = find(answer.task).id;
    if (answer.task.isSet() && !task.isValid())
        return false;
    std::vector<quint64> serials = m_control.heldCallsOf(task, answer.attempt);
    std::erase_if(serials, [&](quint64 serial) {
        const QList<Placement> &placements = m_control.heldCalls().at(serial).call.placements;
        return answer.window > 0
               && std::ranges::count(placements, answer.window, &Placement::window) == 0;
    });
    for (const quint64 serial : serials)
        m_control.answer(serial, answer.reply);
    return !serials.empty();
}

// While a source is watched, the origins of its calls are its own numbers and not steps.
const Submission &Session::submissionOf(int origin) const
{
    static const Submission defaults;
    return m_wall && origin >= 0 ? m_player->step(origin).submission() : defaults;
}

Session::Target Session::find(const TaskReference &reference) const
{
    if (reference.number > 0)
        return {TaskId(reference.number), m_recipesByNumber.value(reference.number)};
    return m_targetsByName.value(reference.name);
}

void Session::observe(const Event &event)
{
    m_judge.observe(event);
    if (const auto *submitted = std::get_if<TaskSubmitted>(&event)) {
        if (!m_wall)
            return;
        if (m_recipesByNumber.contains(submitted->task.number()))
            introduce(submitted->task, submitted->recipe);
        if (const QString &name = submitted->options->name; m_targetsByName.contains(name))
            m_targetsByName.insert(name, {submitted->task, submitted->recipe});
    } else if (const auto *gate = std::get_if<GateChanged>(&event)) {
        m_lastGateChange = gate->at;
        if (gate->retryAt) {
            const bool atOnce = std::exchange(m_lastInitFailure, gate->at) == gate->at;
            m_initTriesAtOnce = atOnce && gate->maxAttempts == 0 ? m_initTriesAtOnce + 1 : 0;
        }
    }
}

} // namespace cue
