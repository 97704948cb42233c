#include "workspace.h"

#include "attachedrun.h"
#include "liverun.h"
#include "monitor/busycursor.h"
#include "recordedrun.h"
#ifdef CUEWATCH_HAS_STANDIN
#include "standinrun.h"
#endif

namespace cue {

Workspace::Workspace(const QString &autosaveFolder, QObject *parent)
    : QObject(parent), m_run(std::make_unique<RecordedRun>(Recording(), QString())),
      m_autosave(autosaveFolder, this)
{
    connect(&m_recorder, &Recorder::failed, this, &Workspace::recordingEnded);
    connect(&m_recorder, &Recorder::closed, this, &Workspace::recordingClosed);
    m_freeingTimer.setSingleShot(true);
    m_freeingTimer.setInterval(std::chrono::milliseconds(20));
    m_freeingTimer.callOnTimeout(this, &Workspace::freePreviousRun);
}

Workspace::~Workspace()
{
    m_driver.disconnect();
    m_autosave.flush();
    m_driver.setClock(nullptr);
}

ScenarioRun::Unsaved Workspace::unsaved() const
{
    const auto *run = runAs<ScenarioRun>();
    return run ? run->unsaved() : ScenarioRun::Unsaved::Nothing;
}

void Workspace::setRun(std::unique_ptr<Run> run)
{
    const BusyCursor busy;
    const bool wasRecording = m_recorder.isRecording();
    const QString error = finishRecording();
    const bool wasOnVirtualTime = m_driver.hasClock();
    m_driver.setClock(nullptr);
    m_run->disconnect();

    // The views let go of the previous run only when they hear of the new one.
    auto previous = std::exchange(m_run, std::move(run));
    connect(m_run.get(), &Run::sourceChanged, this, &Workspace::sourceChanged);
    if (const auto *scenarioRun = runAs<ScenarioRun>())
        connect(scenarioRun, &ScenarioRun::unsavedChanged, this, &Workspace::unsavedChanged);
    m_autosave.setRun(runAs<ScenarioRun>());
    setHistoryCapacity(m_historyCapacity);
    m_run->start();
    Q_EMIT runChanged();
    Q_EMIT sourceChanged();
    Q_EMIT unsavedChanged();
    if (wasRecording)
        Q_EMIT recordingEnded(error);

    // Freeing a large run takes as long as making one, so the window is drawn in between. Only a
    // run on virtual time can wait, because it does nothing unless its clock is driven.
    if (wasOnVirtualTime) {
        m_previous = std::move(previous);
        m_freeingTimer.start();
    }
}

// The history goes in one turn of the event loop, and the rest in another.
void Workspace::freePreviousRun()
{
    const BusyCursor busy;
    if (m_previous->record().size() == 0)
        return m_previous.reset();
    m_previous->history()->clear();
    m_freeingTimer.start();
}

QString Workspace::start(RunSetup setup)
{
#ifdef CUEWATCH_HAS_STANDIN
    if (setup.isStandIn) {
        // This frees the port, so that pages find the new stand-in where the last one was.
        if (auto *previous = runAs<StandInRun>())
            previous->server().finish();
        auto run = std::make_unique<StandInRun>(std::move(setup), m_driver);
        if (!run->server().listen())
            return run->server().errorString();
        for (const QString &origin : std::as_const(m_allowedOrigins))
            run->server().allowOrigin(origin);
        setRun(std::move(run));
        return {};
    }
#endif
    setup.isStandIn = false;
    setRun(std::make_unique<LiveRun>(std::move(setup), m_driver));
    return {};
}

void Workspace::setHistoryCapacity(qsizetype capacity)
{
    const BusyCursor busy;
    m_historyCapacity = capacity;
    if (m_run->isLive())
        m_run->history()->setCapacity(capacity);
}

void Workspace::allowOrigin(const QString &origin)
{
    m_allowedOrigins.append(origin);
#ifdef CUEWATCH_HAS_STANDIN
    if (auto *run = runAs<StandInRun>())
        run->server().allowOrigin(origin);
#endif
}

QString Workspace::startRecording(const QString &path)
{
    if (const auto *run = runAs<AttachedRun>(); run && !run->hasBegun())
        return tr("Record once the program has started. The recording will include its past.");
    return m_recorder.start(path, m_run->header(), m_run->history()) ? QString()
                                                                     : m_recorder.errorString();
}

QString Workspace::finishRecording()
{
    // A failure that came earlier has been signalled already.
    const bool wasRecording = m_recorder.isRecording();
    const BusyCursor busy;
    return m_recorder.finish() || !wasRecording ? QString() : m_recorder.errorString();
}

} // namespace cue
