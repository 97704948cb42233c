#include "recordcontroller.h"

#include "actions.h"
#include "filedialogs.h"
#include "monitor/background.h"
#include "monitor/bannerwidget.h"
#include "monitor/busycursor.h"
#include "monitor/plaintext.h"
#include "workspace.h"

#include <cuewatch/wording.h>

#include <QDir>
#include <QLabel>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace cue {

using Severity = BannerWidget::Severity;

RecordController::RecordController(Workspace &workspace, BannerWidget &banner, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_banner(banner), m_window(window),
      m_saveAction(
          createAction(this, "saveRunAction", tr("Save R&un…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S)),
      m_recordAction(createAction(this, "recordAction", tr("&Record…"))),
      m_indicator(new QLabel(tr("● Recording"), &window))
{
    m_recordAction->setCheckable(true);
    m_indicator->setObjectName(u"recordingLabel"_s);
    connect(m_saveAction, &QAction::triggered, this, &RecordController::saveRun);
    connect(m_recordAction, &QAction::triggered, this, [this](bool on) {
        if (on)
            startRecording();
        else
            m_workspace.stopRecording();
        showState();
    });
    connect(&workspace, &Workspace::runChanged, this, &RecordController::showState);
    connect(&workspace, &Workspace::recordingClosed, this, &RecordController::showState);
    connect(&workspace, &Workspace::recordingEnded, this, &RecordController::onRecordingEnded);
}

void RecordController::addTo(QMenu &menu) const
{
    menu.addActions({m_saveAction, m_recordAction});
}

void RecordController::addTo(QStatusBar &statusBar)
{
    statusBar.addPermanentWidget(m_indicator);
    showState();
}

QString RecordController::askForPath(const QString &caption)
{
    return askForFileToSave(&m_window, caption, tr("Recorded runs (*.jsonl)"), u"jsonl"_s);
}

void RecordController::saveRun()
{
    const QString path = askForPath(tr("Save Run"));
    if (path.isEmpty())
        return;
    const QString recording = m_workspace.recordingPath();
    if (!recording.isEmpty() && QFileInfo(path) == QFileInfo(recording))
        return m_banner.showMessage(Severity::Information,
                                    tr("The run is being recorded to that file already."));
    Run &run = m_workspace.run();
    m_saving =
        QtConcurrent::run(backgroundPool(), [path, record = run.record(),
                                             header = run.header()](QPromise<QString> &promise) {
            promise.addResult(saveRecording(path, record, header, progressOf(promise)));
        });
    m_banner.showProgress(tr("Saving %1…").arg(QFileInfo(path).fileName()),
                          QFuture<void>(m_saving));
    const QString omissions = Wording::omissions(run.record());
    whenDone(m_saving, this, [this, path, omissions](const QString &error) {
        if (!error.isEmpty())
            return m_banner.showMessage(Severity::Error, error, {m_saveAction});
        addRecentFile(path);
        m_banner.showMessage(omissions.isEmpty() ? Severity::Information : Severity::Warning,
                             (tr("Saved %1.").arg(path) + u' ' + omissions).trimmed());
    });
}

void RecordController::startRecording()
{
    const QString path = askForPath(tr("Record"));
    if (path.isEmpty())
        return;
    if (const QString error = m_workspace.startRecording(path); !error.isEmpty())
        return m_banner.showMessage(Severity::Error, error);
    addRecentFile(path);
    if (const QString omissions = Wording::omissions(m_workspace.run().record());
        !omissions.isEmpty())
        m_banner.showMessage(Severity::Warning, omissions);
}

bool RecordController::finishWriting()
{
    if (isSaving()) {
        const BusyCursor busy;
        m_saving.waitForFinished();
        if (!m_saving.isCanceled() && !m_saving.result().isEmpty())
            return false;
    }
    const QString error = m_workspace.finishRecording();
    if (!error.isEmpty())
        m_banner.showMessage(Severity::Error, error, {m_saveAction});
    showState();
    return error.isEmpty();
}

void RecordController::onRecordingEnded(const QString &error)
{
    showState();
    if (error.isEmpty())
        m_banner.showMessage(Severity::Information, tr("The recording ended with the last run."),
                             {m_recordAction});
    else
        m_banner.showMessage(Severity::Error, error, {m_saveAction});
}

void RecordController::showState()
{
    const QString path = m_workspace.recordingPath();
    m_recordAction->setEnabled(m_workspace.run().isLive());
    m_recordAction->setChecked(!path.isEmpty());
    m_indicator->setVisible(!path.isEmpty());
    m_indicator->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
}

} // namespace cue
