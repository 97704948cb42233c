#include "autosave.h"

#include "clockdriver.h"
#include "scenariorun.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue {

constexpr QLatin1StringView standInCopySuffix{".stand-in.toml"};
constexpr QLatin1StringView editedCopySuffix{".edited.toml"};

// Returns null if a program that still runs has the lock.
static std::shared_ptr<QLockFile> lockCopy(const QString &path)
{
    auto lock = std::make_shared<QLockFile>(path + ".owner"_L1);
    lock->setStaleLockTime(0);
    return lock->tryLock() ? lock : nullptr;
}

QString Autosave::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved"_L1;
}

Autosave::Autosave(QString folder, QObject *parent) : QObject(parent), m_folder(std::move(folder))
{
    m_thread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(500ms);
    m_timer.callOnTimeout(this, &Autosave::onTimeout);
}

void Autosave::setRun(ScenarioRun *run)
{
    remove();
    m_run = run;
    if (run) {
        connect(run, &ScenarioRun::edited, this, &Autosave::onEdited);
        connect(run, &ScenarioRun::unsavedChanged, this, &Autosave::onEdited);
    }
}

bool Autosave::hasUnsavedWork() const
{
    return m_run && m_run->unsaved() != ScenarioRun::Unsaved::Nothing;
}

void Autosave::onEdited()
{
    if (!hasUnsavedWork())
        remove();
    else if (!m_timer.isActive())
        m_timer.start();
}

void Autosave::onTimeout()
{
    if (m_run->isInstantFinished() && m_thread.activeThreadCount() == 0)
        write();
    else
        m_timer.start();
}

void Autosave::flush()
{
    if (hasUnsavedWork()) {
        m_run->clockDriver().setStopped(true);
        write();
    }
    m_thread.waitForDone();
}

void Autosave::reservePath()
{
    if (m_lock)
        return;
    // The copies name a site's cameras, so other users may not read them.
    QDir().mkpath(m_folder);
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_path = m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128)
             + (m_run->setup().isStandIn  ? standInCopySuffix
                : m_run->setup().isEdited ? editedCopySuffix
                                          : ".toml"_L1);
    m_lock = lockCopy(m_path);
}

void Autosave::write()
{
    reservePath();
    m_thread.start([this, makeScenario = m_run->workingCopy(), path = m_path] {
        const QString error = saveScenario(makeScenario(), path);
        if (!std::exchange(m_hasFailed, !error.isEmpty()) && m_hasFailed)
            Q_EMIT failed(error);
    });
}

void Autosave::remove()
{
    m_timer.stop();
    if (!m_path.isEmpty())
        m_thread.start([path = std::exchange(m_path, {}), lock = std::exchange(m_lock, {})] {
            QFile::remove(path);
        });
}

QString Autosave::claimAbandoned()
{
    if (m_abandonedLock)
        return m_abandonedPath;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({u"*.toml"_s}, QDir::Files, QDir::Time)) {
        m_abandonedPath = file.absoluteFilePath();
        // Its owner may have removed it and ended since the folder was listed.
        if (auto lock = lockCopy(m_abandonedPath); lock && QFile::exists(m_abandonedPath)) {
            m_abandonedLock = std::move(lock);
            return m_abandonedPath;
        }
    }
    return {};
}

bool Autosave::isOfStandIn(const QString &path)
{
    return path.endsWith(standInCopySuffix);
}

bool Autosave::isOfEditedTest(const QString &path)
{
    return path.endsWith(editedCopySuffix);
}

void Autosave::adoptAbandoned()
{
    remove();
    m_path = std::exchange(m_abandonedPath, {});
    m_lock = std::exchange(m_abandonedLock, {});
}

void Autosave::removeAbandoned()
{
    QFile::remove(std::exchange(m_abandonedPath, {}));
    m_abandonedLock.reset();
}

} // namespace cue
