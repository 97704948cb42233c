#include "scenariorun.h"

#include "clockdriver.h"
#include "monitor/busycursor.h"

#include <cuewatch/backends.h>
#include <cuewatch/realclock.h>
#include <cuewatch/runner.h>
#include <cuewatch/settingkeys.h>

#include <QFileInfo>

using namespace std::chrono_literals;

namespace cue {

static std::unique_ptr<Clock> createClock(const RunSetup &setup)
{
    if (setup.isStandIn || setup.settings.needsRealTime())
        return std::make_unique<RealClock>();
    return std::make_unique<VirtualClock>();
}

static Submission withoutExpectation(Submission submission)
{
    submission.expect = {};
    return submission;
}

ScenarioRun::ScenarioRun(RunSetup setup, ClockDriver &driver)
    : m_setup(std::move(setup)), m_driver(driver), m_clock(createClock(m_setup)),
      m_session(m_setup.scenario, *m_clock,
                {m_setup.seed, m_setup.settings, true, builtInBackend(m_setup.settings)}),
      m_cameraNames(m_setup.cameraNames())
{
    for (auto name = m_setup.secrets.keyBegin(); name != m_setup.secrets.keyEnd(); ++name)
        applyCamera(*name, m_setup.camera(*name));

    m_progressTimer.setSingleShot(true);
    m_progressTimer.setInterval(100ms);
    m_progressTimer.callOnTimeout(this, &ScenarioRun::onProgress);
    connect(&driver, &ClockDriver::moved, this, &ScenarioRun::scheduleProgress);
    connect(&m_history, &History::appended, this, [this](const Event &event) {
        m_driver.observe(event);
        scheduleProgress();
    });
    connect(&m_session, &Session::settingsChanged, this, &ScenarioRun::settingsChanged);
    connect(&m_session, &Session::stopRequested, this, &ScenarioRun::onStopRequested);
    connect(&m_session.control(), &SimulatedControl::heldCallsChanged, this,
            &ScenarioRun::heldCallsChanged);
}

// The session cancels its tasks as it goes, and the views must not hear of that.
ScenarioRun::~ScenarioRun()
{
    disconnect();
}

void ScenarioRun::perform(Step step)
{
    if (m_pending.empty())
        QMetaObject::invokeMethod(this, &ScenarioRun::applyPendingSteps, Qt::QueuedConnection);
    if (step.is<steps::Set>())
        addUnsaved(Unsaved::Settings);
    else if (savesSteps())
        addUnsaved(Unsaved::Steps);
    m_pending.push_back(std::move(step));
}

QString ScenarioRun::set(const QString &key, const std::optional<QString> &text)
{
    Settings alone;
    if (QString error = assignSetting(alone, key, text); !error.isEmpty())
        return error;
    // The step holds the value as the writer spells it.
    const auto values = settingValues(alone);
    const auto spelled = values.empty() ? std::nullopt : std::optional(values.begin()->second);
    Scenario changed{.settings = m_setup.settings};
    assignSetting(changed.settings, key, spelled);
    // Keys that are good by themselves can clash, and would then make a file that does not open.
    if (const ReadResult read = parseScenario(formatScenario(changed, {}).toUtf8()); !read.scenario)
        return read.error.message;
    m_setup.settings = std::move(changed.settings);
    perform({steps::Set{key, spelled}});
    return {};
}

void ScenarioRun::setCamera(const QString &name, const CameraSource &source)
{
    const auto stored = settingValues(m_setup.settings);
    const bool isNew = !m_setup.settings.cameras.contains(name);
    m_setup.setCamera(name, source);
    m_cameraNames = m_setup.cameraNames();
    // A password is never saved, so typing one leaves nothing to save.
    if (isNew || settingValues(m_setup.settings) != stored)
        addUnsaved(Unsaved::Settings);
    applyCamera(name, source);
    Q_EMIT edited();
}

QString ScenarioRun::groupOf(const QString &camera) const
{
    const auto &cameras = m_session.settings().cameras;
    const auto found = cameras.find(camera);
    return found == cameras.end() ? QString() : found->second.group.value_or(QString());
}

void ScenarioRun::setCameras(const QMap<QString, CameraSource> &cameras)
{
    m_setup.hasSampleCameras &= m_history.record().size() > 0;
    QSignalBlocker blocker(m_session);
    for (auto camera = cameras.cbegin(); camera != cameras.cend(); ++camera) {
        m_setup.setCamera(camera.key(), *camera);
        applyCamera(camera.key(), *camera);
    }
    blocker.unblock();
    m_cameraNames = m_setup.cameraNames();
    addUnsaved(Unsaved::Settings);
    Q_EMIT settingsChanged();
    Q_EMIT edited();
}

Scenario ScenarioRun::test()
{
    applyPendingSteps();
    Scenario test = *m_session.scenario();
    test.title = m_setup.scenario->title;
    test.about = m_setup.scenario->about;
    test.seed = m_setup.seed;
    test.settings = m_session.initialSettings();
    for (auto index = int(test.steps.size()); index < m_session.stepCount(); ++index)
        test.steps.push_back(m_session.step(index));
    return test;
}

bool ScenarioRun::savesOutcome() const
{
    return savesSteps()
           && (!m_setup.isEdited || (m_session.isAtRest() && !judge().hasExpectations()));
}

void ScenarioRun::applyCamera(const QString &name, const CameraSource &source)
{
#ifdef CUEWATCH_HAS_STREAMS
    if (StreamControl *control = streams())
        control->setCamera(name, source);
#endif
    m_session.setCamera(name, source);
}

RecordingHeader ScenarioRun::header() const
{
    return {m_setup.scenario->title, m_setup.seed, startOf(*m_clock)};
}

ReportFacts ScenarioRun::reportFacts() const
{
    ReportFacts facts = reportFactsOf(resultOf(judge()), header());
    facts.header.title = title();
    facts.warnings = warnings();
    if (!judge().verdict() && judge().hasExpectations())
        facts.verdict = ReportFacts::Verdict::Undecided;
    return facts;
}

StreamControl *ScenarioRun::streams() const
{
#ifdef CUEWATCH_HAS_STREAMS
    return qobject_cast<StreamControl *>(m_session.backend());
#else
    return nullptr;
#endif
}

void ScenarioRun::applyPendingSteps()
{
    if (m_pending.empty())
        return;
    m_driver.catchUp();
    const int first = m_session.stepCount();
    m_session.perform(std::exchange(m_pending, {}));
    Q_EMIT performed(first);
    m_driver.catchUp();
    scheduleProgress();
    Q_EMIT edited();
}

void ScenarioRun::addUnsaved(Unsaved unsaved)
{
    m_unwritten = std::max(m_unwritten, unsaved);
    if (unsaved > m_unsaved) {
        m_unsaved = unsaved;
        Q_EMIT unsavedChanged();
    }
}

bool ScenarioRun::isInstantFinished() const
{
    return !m_driver.hasClock() || m_clock->nextDue() != m_clock->now() || m_session.isStuck();
}

std::function<Scenario()> ScenarioRun::snapshot()
{
    const BusyCursor busy;
    applyPendingSteps();
    while (!isInstantFinished())
        m_driver.catchUp();
    if (savesOutcome())
        return m_session.snapshot();
    if (savesSteps())
        return [scenario = test()] { return scenario; };
    return [scenario = m_setup.toScenario()] { return scenario; };
}

std::function<Scenario()> ScenarioRun::workingCopy()
{
    const Scenario &script = *m_session.scenario();
    const bool isOnlyByHand = script.steps.empty() && !judge().hasExpectations();
    if (!savesSteps() || (isOnlyByHand && savesOutcome())) {
        return [makeScenario = snapshot(), isOutcome = savesSteps(), title = title()] {
            Scenario copy = makeScenario();
            copy.title = copy.title.isEmpty() ? title : copy.title;
            if (isOutcome) {
                copy.expect = {};
                for (Step &step : copy.steps)
                    step.setSubmission(withoutExpectation(step.submission()));
            }
            return copy;
        };
    }
    Scenario copy = test();
    copy.title = copy.title.isEmpty() ? title() : copy.title;
    // A file's steps must fit its layout. So the file keeps the larger layout, and its first step
    // sets the smaller one.
    const Layout written = script.settings.control.layout.value_or(Layout());
    if (const Layout layout = copy.settings.control.layout.value_or(Layout());
        layout.windowCount() < written.windowCount()) {
        copy.settings.control.layout = written;
        copy.steps.insert(copy.steps.begin(), {steps::Set{QStringLiteral("control.layout"),
                                                          u'"' + layout.name() + u'"'}});
    }
    const auto [at, round] = m_session.nextRound();
    copy.steps.push_back({steps::Stop(), at, round});
    return [copy = std::move(copy)] { return copy; };
}

ScenarioRun::Writer ScenarioRun::scenarioWriter(const QString &path)
{
    m_unwritten = Unsaved::Nothing;
    return [makeScenario = snapshot(), path,
            keepsTitle = QFileInfo(m_setup.source).isAbsolute()](const ReadProgress &progress) {
        Scenario scenario = makeScenario();
        if (!keepsTitle) {
            scenario.title = QFileInfo(path).completeBaseName();
            scenario.about.clear();
        }
        return saveAndReadScenario(scenario, path, progress);
    };
}

void ScenarioRun::adoptSaved(const std::shared_ptr<const Scenario> &scenario, const QString &path)
{
    const QFileInfo file(path);
    RunSetup setup = RunSetup::of(scenario, file.absoluteFilePath());
    setup.keepPasswordsOf(m_setup);
    setup.isStandIn = m_setup.isStandIn;
    setup.isEdited = m_setup.isEdited;
    setup.hasSampleCameras = m_setup.hasSampleCameras;
    setup.readVersion = setup.savedVersion = file.lastModified();
    m_setup = std::move(setup);
    m_unsaved = m_unwritten;
    Q_EMIT unsavedChanged();
    Q_EMIT sourceChanged();
}

std::optional<Judge> ScenarioRun::concludedJudge()
{
    Judge judge = m_session.judge();
    judge.conclude();
    return judge;
}

void ScenarioRun::setConcluded(bool isConcluded)
{
    m_concluded = isConcluded ? concludedJudge() : std::nullopt;
    m_warnings = m_concluded ? m_session.warnings() : QStringList();
}

void ScenarioRun::onStopRequested()
{
    // The command line ends at the first stop, once the other steps of its round are applied.
    if (!std::exchange(m_hasReachedStop, true))
        m_driver.afterStep([this] { setConcluded(true); });
    scheduleProgress();
    if (!m_driver.hasClock() || m_driver.isReplaying())
        return;
    m_driver.setStopped(true);
    Q_EMIT halted(tr("The scenario stops here. Start the clock to see what follows."));
}

void ScenarioRun::scheduleProgress()
{
    if (!m_progressTimer.isActive())
        m_progressTimer.start();
}

void ScenarioRun::onProgress()
{
    if (m_session.isStuck() && m_driver.hasClock()) {
        m_driver.setClock(nullptr);
        Q_EMIT halted(tr("Init fails at once and is retried at once, so time cannot move on. "
                         "Give it a backoff or a latency, and restart."));
    }
    if (!m_hasReachedStop)
        setConcluded(m_session.isAtRest());
    Q_EMIT progressed();
}

} // namespace cue
