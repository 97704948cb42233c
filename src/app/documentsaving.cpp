#include "documents.h"
#include "ui_mainwindow.h"

#include <cuewatch/background.h>

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>

using namespace Qt::StringLiterals;

namespace cue {

bool Documents::mayDiscard(Bench::Unsaved least)
{
    if (m_bench.unsaved() < least)
        return true;
    const auto answer = QMessageBox::question(
        m_window, tr("Unsaved Work"), tr("Save what you did by hand as a scenario?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveScenario());
}

QString Documents::askForPath(const QString &caption, const QString &filter, const QString &suffix,
                              const QString &suggestion)
{
    QFileDialog dialog(m_window, caption, suggestion.isEmpty() ? recentFolder() : suggestion,
                       filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

// A test that somebody wrote must not come to expect whatever happened, unless they mean it.
QString Documents::askForScenarioPath()
{
    const QFileInfo open(m_bench.source());
    const bool isWritten = open.isAbsolute() && open.lastModified() != m_savedVersion;
    const QString suggestion =
        isWritten           ? open.dir().filePath(open.completeBaseName() + "-by-hand.toml"_L1)
        : open.isAbsolute() ? open.filePath()
                            : QString();
    const QString path =
        askForPath(tr("Save as Scenario"), tr("Scenarios (*.toml)"), u"toml"_s, suggestion);
    const bool mayReplace =
        !isWritten || QFileInfo(path) != open
        || QMessageBox::warning(
               m_window, tr("Save as Scenario"),
               m_bench.hasQueue()
                   ? tr("The file will lose its comments and passwords, and will expect "
                        "whatever happened in this run.")
                   : tr("The file will lose its comments and passwords."),
               QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel)
               == QMessageBox::Save;
    return mayReplace ? path : QString();
}

// The dialog keeps the person from replacing the run, and a caller that wants to do so waiting.
std::optional<ReadResult> Documents::writeScenario(const QString &path)
{
    constexpr qint64 mostAtOnce = 2000;
    if (m_bench.finishInstant() && m_bench.session()->costOfSaving() <= mostAtOnce)
        return m_bench.scenarioWriter(path)({});

    QProgressDialog dialog(tr("Saving the scenario…"), tr("Cancel"), 0, 1001, m_window);
    dialog.setWindowTitle(tr("Save as Scenario"));
    dialog.setMinimumWidth(50 * dialog.fontMetrics().horizontalAdvance(u'0'));
    QFutureWatcher<ReadResult> writing;
    connect(&writing, &QFutureWatcherBase::progressValueChanged, &dialog,
            &QProgressDialog::setValue);
    connect(&writing, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    // Cancelling the future would hide whether the file has been replaced after all.
    const auto isCancelled = std::make_shared<std::atomic<bool>>(false);
    bool hasBegun = false;
    QTimer finishing;
    finishing.callOnTimeout([&] {
        if (!m_bench.finishInstant())
            return;
        finishing.stop();
        hasBegun = true;
        writing.setFuture(inBackground(
            [isCancelled, write = m_bench.scenarioWriter(path)](const ProgressReport &progress) {
                return write([&](double share) { return progress(share) && !*isCancelled; });
            }));
    });
    connect(&dialog, &QProgressDialog::canceled, &finishing, &QTimer::stop);
    finishing.start();
    *isCancelled = dialog.exec() != QDialog::Accepted;
    finishing.stop();
    if (!hasBegun)
        return std::nullopt;

    writing.disconnect(&dialog);
    QEventLoop stopping;
    connect(&writing, &QFutureWatcherBase::finished, &stopping, &QEventLoop::quit);
    if (!writing.isFinished())
        stopping.exec(QEventLoop::ExcludeUserInputEvents);
    const ReadResult result = writing.result();
    return *isCancelled && !result.scenario ? std::nullopt : std::optional(result);
}

bool Documents::saveScenario()
{
    // What is saved is what was on screen when the person asked, so no other run may come in.
    m_loading.cancel();
    Pacer &pacer = m_bench.pacer();
    const bool wasStopped = pacer.isStopped();
    pacer.setStopped(true);
    const QString path = askForScenarioPath();
    const auto saved = path.isEmpty() ? std::nullopt : writeScenario(path);
    pacer.setStopped(wasStopped);
    if (!saved)
        return false;
    if (!saved->scenario) {
        showProblem(saved->error.message, {m_ui.saveScenarioAction});
        return false;
    }
    m_bench.adoptSaved(saved->scenario, path);
    remember(path);
    m_readVersion = m_savedVersion = QFileInfo(path).lastModified();
    showNotice(tr("Saved. To do it again: cuewatch-cli %1 %2")
                   .arg(m_bench.hasQueue() ? "run"_L1 : "serve"_L1, QFileInfo(path).fileName()));
    return true;
}

void Documents::saveRun()
{
    const QString path = askForPath(tr("Save Run"), tr("Recorded runs (*.jsonl)"), u"jsonl"_s);
    if (path.isEmpty())
        return;
    if (m_bench.recorder().isRecording() && QFileInfo(path) == QFileInfo(m_recordingPath))
        return showNotice(tr("The run is being recorded to that file already."));
    const Playback *playback = m_bench.playback();
    const QFuture<QString> saving =
        inBackground([path, record = playback ? playback->record() : m_bench.history()->record(),
                      header = m_bench.header()](const ProgressReport &progress) {
            return saveRecording(path, record, header, progress);
        });
    m_ui.problemBanner->showProgress(tr("Saving %1…").arg(QFileInfo(path).fileName()),
                                     QFuture<void>(saving));
    whenDone(saving, this, [this, path](const QString &error) {
        if (!error.isEmpty())
            return showProblem(error, {m_ui.saveRunAction});
        remember(path);
        showNotice(tr("Saved %1.").arg(path));
    });
}

void Documents::setRecording(bool on)
{
    Recorder &recorder = m_bench.recorder();
    m_recordingPath =
        on ? askForPath(tr("Record"), tr("Recorded runs (*.jsonl)"), u"jsonl"_s) : QString();
    if (!m_recordingPath.isEmpty()) {
        if (recorder.start(m_recordingPath, m_bench.header(), m_bench.history()))
            remember(m_recordingPath);
        else
            showProblem(recorder.error());
    } else if (!on) {
        stopRecording();
    }
    m_ui.recordAction->setChecked(recorder.isRecording());
}

void Documents::showFinishing()
{
    if (!m_finishing.isFinished())
        m_ui.problemBanner->showProgress(tr("Finishing the recording…"), m_finishing);
}

void Documents::stopRecording()
{
    Recorder &recorder = m_bench.recorder();
    if (!recorder.isBehind()) {
        if (!recorder.finish())
            showProblem(recorder.error());
        return;
    }
    const QFuture<QString> finishing = recorder.finishInBackground();
    m_finishing = QFuture<void>(finishing);
    showFinishing();
    whenDone(finishing, this, [this](const QString &error) {
        if (!error.isEmpty())
            showProblem(error);
    });
}

} // namespace cue
