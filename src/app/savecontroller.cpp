#include "savecontroller.h"

#include "actions.h"
#include "filedialogs.h"
#include "hostconsent.h"
#include "monitor/background.h"
#include "monitor/bannerwidget.h"
#include "workspace.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QMessageBox>
#include <QProgressDialog>
#include <QThread>

#include <atomic>

using namespace Qt::StringLiterals;

namespace cue {

SaveController::SaveController(Workspace &workspace, BannerWidget &banner, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_banner(banner), m_window(window),
      m_saveAction(
          createAction(this, "saveScenarioAction", tr("&Save as Scenario…"), Qt::CTRL | Qt::Key_S))
{
    connect(m_saveAction, &QAction::triggered, this, &SaveController::save);
    const auto showRun = [this] { m_saveAction->setEnabled(m_workspace.runAs<ScenarioRun>()); };
    connect(&workspace, &Workspace::runChanged, this, showRun);
    showRun();
}

void SaveController::addTo(QMenu &menu) const
{
    menu.addAction(m_saveAction);
}

bool SaveController::mayDiscard(ScenarioRun::Unsaved least)
{
    if (m_workspace.unsaved() < least)
        return true;
    const auto answer = QMessageBox::question(
        &m_window, tr("Unsaved Work"), tr("Save what you did by hand as a scenario?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

// No other run can come in meanwhile: OpenController waits while a modal dialog is open.
bool SaveController::save()
{
    auto *run = m_workspace.runAs<ScenarioRun>();
    Q_ASSERT(run);
    // The clock waits, so that the file holds what was on screen when the person asked.
    ClockDriver &driver = m_workspace.clockDriver();
    const bool wasStopped = driver.isStopped();
    driver.setStopped(true);
    const QString path = askForPath(*run);
    const auto saved = path.isEmpty() ? std::nullopt : write(run->scenarioWriter(path));
    driver.setStopped(wasStopped);
    if (!saved)
        return false;
    if (!saved->scenario) {
        m_banner.showMessage(BannerWidget::Severity::Error, saved->error.message, {m_saveAction});
        return false;
    }
    HostConsent(QFileInfo(path).absoluteFilePath(), saved->scenario->settings).give();
    run->adoptSaved(saved->scenario, path);
    addRecentFile(path);
    m_banner.showMessage(
        BannerWidget::Severity::Information,
        tr("Saved. To do it again: cuewatch-cli %1 %2")
            .arg(run->setup().isStandIn ? "serve"_L1 : "run"_L1, QFileInfo(path).fileName()));
    return true;
}

// Saving loses a file's comments, and may replace its expectations. So a file that this window did
// not write gets another name by default, and is replaced only after a question.
QString SaveController::askForPath(const ScenarioRun &run)
{
    const QFileInfo open(run.source());
    const bool isWritten = open.isAbsolute() && open.lastModified() != run.setup().savedVersion;
    const QString suggestion =
        isWritten           ? open.dir().filePath(open.completeBaseName() + "-by-hand.toml"_L1)
        : open.isAbsolute() ? open.filePath()
                            : QString();
    const QString path = askForFileToSave(&m_window, tr("Save as Scenario"),
                                          tr("Scenarios (*.toml)"), u"toml"_s, suggestion);
    const bool mayReplace =
        !isWritten || QFileInfo(path) != open
        || QMessageBox::warning(
               &m_window, tr("Save as Scenario"),
               run.savesOutcome()
                   ? tr("The file will lose its comments and passwords, and will expect "
                        "whatever happened in this run.")
                   : tr("The file will lose its comments and passwords."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
               == QMessageBox::Save;
    return mayReplace ? path : QString();
}

std::optional<ReadResult> SaveController::write(const ScenarioRun::Writer &writer)
{
    // Cancelling the future itself would hide whether the file has been replaced after all.
    std::atomic<bool> isCancelled = false;
    QFutureWatcher<ReadResult> writing;
    QProgressDialog dialog(tr("Saving the scenario…"), tr("Cancel"), 0, 1001, &m_window);
    dialog.setWindowTitle(tr("Save as Scenario"));
    dialog.setMinimumWidth(50 * dialog.fontMetrics().horizontalAdvance(u'0'));
    connect(&writing, &QFutureWatcherBase::progressValueChanged, &dialog,
            &QProgressDialog::setValue);
    connect(&writing, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    const QFuture<ReadResult> future =
        QtConcurrent::run(backgroundPool(), [&](QPromise<ReadResult> &promise) {
            const ProgressReport progress = progressOf(promise);
            promise.addResult(
                writer([&](double share) { return progress(share) && !isCancelled; }));
        });

    // Most files are written in a moment, and a dialog for them would only flash.
    for (const QDeadlineTimer moment(20); !future.isFinished() && !moment.hasExpired();)
        QThread::msleep(1);
    if (!future.isFinished()) {
        writing.setFuture(future);
        isCancelled = dialog.exec() != QDialog::Accepted;
    }
    const ReadResult result = future.result();
    return isCancelled && !result.scenario ? std::nullopt : std::optional(result);
}

} // namespace cue
