#include "bench.h"

#include "disposal.h"

#include <cuewatch/realclock.h>
#include <cuewatch/settingkeys.h>
#ifdef CUEWATCH_HAS_STANDIN
#include <cuewatch/standin.h>
#endif

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue {

/// What is left of a run. Another thread may free one on virtual time, which has no timer or
/// socket.
struct Bench::Remains
{
    std::shared_ptr<void> history;
    RunRecord recorded;
    std::shared_ptr<const Scenario> scenario;
    std::unique_ptr<Clock> clock;
    std::unique_ptr<Session> session;
};

Bench::Bench(QObject *parent) : QObject(parent)
{
    m_progressTimer.setSingleShot(true);
    m_progressTimer.setInterval(100ms);
    m_progressTimer.callOnTimeout(this, &Bench::onProgress);
    connect(&m_pacer, &Pacer::moved, this, &Bench::noteProgress);
    connect(&m_ruling, &Ruling::reachedLater, this, &Bench::progressed);
    connect(&m_history, &History::appended, this, [this](const Event &event) {
        m_pacer.observe(event);
        noteProgress();
    });
}

Bench::~Bench()
{
    disconnect();
    m_pacer.disconnect();
    endRun().reset();
}

std::shared_ptr<Bench::Remains> Bench::endRun()
{
    Q_EMIT runEnding();
    m_pending.clear();
    m_lastCommand.reset();
    m_ruling.withdraw();
    m_isRulingFinal = false;
    auto remains = std::make_shared<Remains>(
        Remains{m_history.takeContents(), m_playback ? m_playback->record() : RunRecord(),
                m_setup.scenario});
    m_source.reset();
    m_pacer.setClock(nullptr);
    if (m_clock && !m_clock->isReal()) {
        for (QObject *part : std::initializer_list<QObject *>{m_session.get(), m_clock.get()}) {
            part->disconnect();
            part->moveToThread(nullptr);
        }
        remains->clock = std::move(m_clock);
        remains->session = std::move(m_session);
    }
    m_session.reset();
    m_clock.reset();
    return remains;
}

QString Bench::start(RunSetup setup)
{
    std::unique_ptr<Clock> clock;
    if (setup.isStandIn || setup.settings.needsRealTime())
        clock = std::make_unique<RealClock>();
    else
        clock = std::make_unique<VirtualClock>();
    auto session = std::make_unique<Session>(setup.scenario, *clock,
                                             SessionOptions{setup.seed, setup.settings, true});
    for (auto name = setup.passwords.keyBegin(); name != setup.passwords.keyEnd(); ++name)
        session->setCamera(*name, setup.camera(*name));

    std::unique_ptr<EventSource> source;
#ifdef CUEWATCH_HAS_STANDIN
    if (setup.isStandIn) {
        if (standIn())
            standIn()->finish();
        auto server = std::make_unique<StandIn>(session->control(), *clock);
        if (!server->listen())
            return server->errorString();
        source = std::move(server);
    }
#endif

    dispose(endRun());
    // The views let go of a recording only when they hear of the new run.
    const auto playback = std::move(m_playback);
    m_setup = std::move(setup);
    m_clock = std::move(clock);
    m_session = std::move(session);
    m_source = std::move(source);
    m_unsaved = Unsaved::Nothing;
    connectSession();
    m_history.attach(m_source ? m_source.get() : &m_session->queue());
    if (m_source)
        m_session->watch(*m_source);
    else
        m_session->start();
    m_pacer.setClock(qobject_cast<VirtualClock *>(m_clock.get()));
    m_pacer.setStopped(m_pacer.hasClock() && m_setup.settings.control.byHand.value_or(false)
                       && m_setup.scenario->steps.empty());
    m_cameraNames = m_setup.cameraNames();
    announce();
    return {};
}

void Bench::connectSession()
{
    connect(session(), &Session::settingsChanged, this, &Bench::settingsChanged);
    connect(&m_session->control(), &SimulatedControl::heldCallsChanged, this,
            &Bench::heldCallsChanged);
    connect(session(), &Session::stopRequested, this, [this] {
        m_ruling.reach(m_session->judge());
        m_isRulingFinal = true;
        if (!m_pacer.hasClock())
            return;
        m_pacer.setStopped(true);
        Q_EMIT halted(tr("The scenario stops here. Start the clock to see what follows."));
    });
}

QString Bench::restart(qint64 seed, std::optional<bool> asStandIn)
{
    RunSetup setup = m_setup;
    setup.seed = seed;
    setup.isStandIn = asStandIn.value_or(setup.isStandIn);
    const bool wasChanged =
        settingValues(setup.settings) != settingValues(setup.scenario->settings);
    QString error = start(std::move(setup));
    if (wasChanged)
        markUnsaved(Unsaved::Settings);
    return error;
}

void Bench::show(const Recording &recording, const QString &path)
{
    dispose(endRun());
    const auto previous = std::exchange(m_playback, std::make_unique<Playback>());
    m_playback->setRecord(recording.record);
    m_recordingPath = path;
    m_recordingHeader = recording.header;
    m_unsaved = Unsaved::Nothing;
    m_cameraNames.clear();
    announce();
}

void Bench::announce()
{
    if (!m_session && !m_playback)
        return;
    Q_EMIT runChanged();
    Q_EMIT sourceChanged();
    Q_EMIT settingsChanged();
}

QString Bench::title() const
{
    const QString title = header().title;
    return title.isEmpty() ? QFileInfo(source()).fileName() : title;
}

RecordingHeader Bench::header() const
{
    return m_session ? RecordingHeader{m_setup.scenario->title, m_setup.seed} : m_recordingHeader;
}

StandIn *Bench::standIn() const
{
#ifdef CUEWATCH_HAS_STANDIN
    return static_cast<StandIn *>(m_source.get());
#else
    return nullptr;
#endif
}

const Judge *Bench::judge() const
{
    return m_ruling.judge() ? m_ruling.judge() : m_session ? &m_session->judge() : nullptr;
}

void Bench::perform(Step step)
{
    if (!m_session)
        return;
    if (m_pending.empty())
        QMetaObject::invokeMethod(this, &Bench::flush, Qt::QueuedConnection);
    // Of the stand-in only the settings can be saved, since its calls are the page's.
    if (step.action == Action::Set || hasQueue())
        markUnsaved(step.action == Action::Set ? Unsaved::Settings : Unsaved::Steps);
    m_pending.push_back(std::move(step));
    m_lastCommand.reset();
}

void Bench::perform(Action action, Command command)
{
    perform({.action = action, .command = std::make_shared<const Command>(std::move(command))});
}

void Bench::performOn(Action action, TaskId id, const std::shared_ptr<Recipe> &recipe,
                      TaskId before)
{
    if (!m_session)
        return;
    m_session->introduce(id, recipe);
    if (m_lastCommand && m_pending.back().action == action
        && m_lastCommand->before.number == before.number())
        return m_lastCommand->furtherTasks.push_back(id.number());
    if (before.isValid())
        m_session->introduce(before, {});
    auto command = std::make_shared<Command>(
        Command{.task = {.number = id.number()}, .before = {.number = before.number()}});
    perform({.action = action, .command = command});
    m_lastCommand = std::move(command);
}

void Bench::retry(TaskId id, const std::shared_ptr<Recipe> &recipe)
{
    performOn(Action::Retry, id, recipe);
}

void Bench::jumpBefore(TaskId id, TaskId before)
{
    performOn(Action::Jump, id, {}, before);
}

QString Bench::set(const QString &key, const std::optional<QString> &text)
{
    Settings alone;
    if (QString problem = assignSetting(alone, key, text); !problem.isEmpty())
        return problem;
    // The step holds the value as the writer spells it.
    const auto values = settingValues(alone);
    const auto spelled = values.empty() ? std::nullopt : std::optional(values.begin()->second);
    Scenario changed{.settings = m_setup.settings};
    assignSetting(changed.settings, key, spelled);
    // Keys that are good by themselves can clash, and would then make a file that does not open.
    if (const ReadResult read = parseScenario(formatScenario(changed, {}).toUtf8()); !read.scenario)
        return read.error.message;
    m_setup.settings = std::move(changed.settings);
    perform(Action::Set, {.key = key, .text = spelled});
    return {};
}

void Bench::setCamera(const QString &name, const CameraSource &source)
{
    m_setup.setCamera(name, source);
    m_cameraNames = m_setup.cameraNames();
    markUnsaved(Unsaved::Settings);
    m_session->setCamera(name, source);
}

void Bench::setHistoryCapacity(qsizetype capacity)
{
    m_historyCapacity = capacity;
    shrinkHistory();
}

void Bench::shrinkHistory()
{
    constexpr qsizetype slice = 20'000;
    const RunRecord &record = m_history.record();
    m_history.setCapacity(std::max<qsizetype>(
        m_historyCapacity, record.size() - record.counts().unfinished() - slice));
    if (m_history.capacity() != m_historyCapacity)
        QTimer::singleShot(0ms, this, &Bench::shrinkHistory);
}

void Bench::flush()
{
    if (m_pending.empty())
        return;
    m_pacer.catchUp();
    m_lastCommand.reset();
    m_session->perform(std::exchange(m_pending, {}));
    m_pacer.catchUp();
    noteProgress();
}

bool Bench::finishInstant()
{
    flush();
    m_pacer.catchUp();
    return !m_pacer.hasClock() || m_clock->nextDue() != m_clock->now() || m_session->isStuck();
}

std::function<ReadResult(const ReadProgress &)> Bench::scenarioWriter(const QString &path)
{
    m_unwritten = Unsaved::Nothing;
    const std::function<Scenario()> withSettings = [original = m_setup.scenario,
                                                    settings = m_setup.settings] {
        Scenario scenario = *original;
        scenario.settings = settings;
        return scenario;
    };
    return [make = hasQueue() ? m_session->scenarioMaker() : withSettings, path,
            keepsTitle = QFileInfo(m_setup.source).isAbsolute()](const ReadProgress &progress) {
        Scenario scenario = make();
        if (!keepsTitle) {
            scenario.title = QFileInfo(path).completeBaseName();
            scenario.about.clear();
        }
        return saveAndReadScenario(scenario, path, progress);
    };
}

void Bench::adoptSaved(const std::shared_ptr<const Scenario> &scenario, const QString &path)
{
    RunSetup setup = RunSetup::of(scenario, QFileInfo(path).absoluteFilePath());
    setup.keepPasswordsOf(m_setup);
    setup.isStandIn = m_setup.isStandIn;
    dispose(std::exchange(m_setup, std::move(setup)).scenario);
    m_unsaved = m_unwritten;
    Q_EMIT unsavedChanged();
    Q_EMIT sourceChanged();
}

void Bench::markUnsaved(Unsaved unsaved)
{
    m_unwritten = std::max(m_unwritten, unsaved);
    if (unsaved > m_unsaved) {
        m_unsaved = unsaved;
        Q_EMIT unsavedChanged();
    }
}

void Bench::noteProgress()
{
    if (!m_progressTimer.isActive())
        m_progressTimer.start();
}

void Bench::onProgress()
{
    if (m_session && m_session->isStuck() && m_pacer.hasClock()) {
        m_pacer.setClock(nullptr);
        Q_EMIT halted(tr("Init fails at once and is retried at once, so time cannot move on. "
                         "Give it a backoff or a latency, and restart."));
    }
    if (!m_isRulingFinal) {
        m_ruling.withdraw();
        if (m_session && m_session->isAtRest())
            m_ruling.reach(m_session->judge());
    }
    Q_EMIT progressed();
}

} // namespace cue
