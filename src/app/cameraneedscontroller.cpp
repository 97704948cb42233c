#include "cameraneedscontroller.h"

#include "actions.h"
#include "cameraedits.h"
#include "monitor/bannerwidget.h"
#include "monitor/plaintext.h"
#include "workspace.h"

#include <cuewatch/taskcommands.h>
#ifdef CUEWATCH_HAS_STREAMS
#include <cuewatch/streamcontrol.h>
#endif

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>

#include <set>

using namespace Qt::StringLiterals;

namespace cue {

static bool isAboutPassword(const CameraNeed &need)
{
    return need.kind == CameraNeed::Kind::Password || need.kind == CameraNeed::Kind::OtherPassword;
}

CameraNeedsController::CameraNeedsController(Workspace &workspace, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_window(window),
      m_banner(new BannerWidget(&window)),
      m_answerAction(createAction(this, "answerNeedAction", tr("Enter Password…"))),
      m_skipAction(createAction(this, "skipNeedAction", tr("Not Now")))
{
    m_banner->setObjectName(u"cameraBanner"_s);
    connect(m_answerAction, &QAction::triggered, this, &CameraNeedsController::answerFirst);
    connect(m_skipAction, &QAction::triggered, this, [this] {
        if (m_questions.isEmpty())
            return;
        const QStringList cameras = camerasWithSameNeed(m_questions.first());
        m_questions.removeIf([&](const Question &each) { return cameras.contains(each.camera); });
        showFirst();
    });
    connect(&workspace, &Workspace::runChanged, this, &CameraNeedsController::followRun);
    followRun();
}

void CameraNeedsController::addTo(QMenu &menu) const
{
    menu.addActions({m_answerAction, m_skipAction});
}

void CameraNeedsController::addBannerTo(QBoxLayout &layout) const
{
    layout.addWidget(m_banner);
}

void CameraNeedsController::followRun()
{
    m_questions.clear();
    showFirst();
#ifdef CUEWATCH_HAS_STREAMS
    auto *run = m_workspace.runAs<ScenarioRun>();
    if (!run || !run->streams())
        return;
    connect(run->streams(), &StreamControl::cameraNeeds, this, &CameraNeedsController::add);
    // Queued, so that all the cameras of one login have been changed first.
    connect(run, &ScenarioRun::settingsChanged, this, &CameraNeedsController::retryChangedCameras,
            Qt::QueuedConnection);
    // A rejected password can be right the next time, as after a lock-out.
    connect(run->history(), &History::keyChanged, this, [this](const KeyChanged &window) {
        if (m_questions.removeIf(
                [&](const Question &each) { return each.camera == window.actual; }))
            showFirst();
    });
#endif
}

void CameraNeedsController::add(const QString &camera, const CameraNeed &need)
{
    const Question question{camera, m_workspace.runAs<ScenarioRun>()->setup().camera(camera), need};
    // The order stays, so that the banner does not change under the pointer.
    if (const auto old = std::ranges::find(m_questions, camera, &Question::camera);
        old != m_questions.end()) {
        *old = question;
    } else {
        m_questions.append(question);
    }
    showFirst();
}

// The cameras to which the answer applies, whether they have been played or not.
QStringList CameraNeedsController::camerasWithSameNeed(const Question &question) const
{
    const auto &run = *m_workspace.runAs<ScenarioRun>();
    const CameraDestination asking = destinationOf(question.source);
    QStringList cameras = run.cameraNames();
    cameras.removeIf([&](const QString &name) {
        const CameraSource source = run.setup().camera(name);
        if (name == question.camera)
            return false;
        if (isAboutPassword(question.need))
            return !sharesLogin(source, question.source);
        const CameraDestination other = destinationOf(source);
        return other.server.isEmpty() || other.server != asking.server
               || (question.need.kind == CameraNeed::Kind::Variable
                   && !other.variables.contains(question.need.detail));
    });
    return cameras;
}

void CameraNeedsController::showFirst()
{
    m_answerAction->setVisible(!m_questions.isEmpty());
    m_skipAction->setVisible(!m_questions.isEmpty());
    if (m_questions.isEmpty())
        return m_banner->dismiss();
    const Question &question = m_questions.first();
    const QString server = destinationOf(question.source).server;
    QString text;
    m_answerAction->setText(tr("Enter Password…"));
    if (question.need.kind == CameraNeed::Kind::Password) {
        text = tr("%1 needs a password.").arg(server);
    } else if (question.need.kind == CameraNeed::Kind::OtherPassword) {
        text = tr("%1 rejected the password.").arg(server);
    } else if (question.need.kind == CameraNeed::Kind::Variable) {
        text = tr("A secret part of the URL is missing, because %1 is not set.")
                   .arg(question.need.detail);
        m_answerAction->setText(tr("Enter It…"));
    } else {
        text = question.source.certificate.isEmpty()
                   ? tr("The certificate of %1 is not trusted, so nothing was sent. Most cameras "
                        "sign their own. Its fingerprint is %2.")
                   : tr("The certificate of %1 has changed, so nothing was sent. Accept it only "
                        "if you know why. Its fingerprint is now %2.");
        text = text.arg(server, question.need.detail);
        m_answerAction->setText(tr("Accept Certificate"));
    }
    const QString cameras = shortened(camerasWithSameNeed(question).join(", "_L1), 100);
    m_banner->showMessage(BannerWidget::Severity::Warning, tr("%1: %2").arg(cameras, text),
                          {m_answerAction, m_skipAction});
}

void CameraNeedsController::answerFirst()
{
    if (m_questions.isEmpty())
        return;
    const Question question = m_questions.first();
    const QStringList cameras = camerasWithSameNeed(question);
    if (question.need.kind != CameraNeed::Kind::Certificate)
        return askForSecret(question, cameras);
    auto *run = m_workspace.runAs<ScenarioRun>();
    for (const QString &name : cameras) {
        CameraSource source = run->setup().camera(name);
        source.certificate = question.need.detail;
        run->setCamera(name, source);
    }
}

void CameraNeedsController::askForSecret(const Question &question, const QStringList &cameras)
{
    const CameraNeed &need = question.need;
    const auto withSecret = [need](CameraSource source, const QString &secret) {
        (isAboutPassword(need) ? source.password : source.secrets[need.detail]) = secret;
        return source;
    };
    if (isAboutPassword(need) && !whyUnplayable(withSecret(question.source, u"any"_s)).isEmpty()) {
        Q_EMIT editWanted(question.camera);
        return;
    }
    const CameraDestination destination = destinationOf(question.source);
    auto *dialog = new QInputDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Camera"));
    dialog->setTextEchoMode(QLineEdit::Password);
    const QString label =
        !isAboutPassword(need) ? tr("The value of %1:").arg(need.detail)
        : destination.user.isEmpty()
            ? tr("The password for %1:").arg(destination.server)
            : tr("The password of %1 at %2:").arg(destination.user, destination.server);
    dialog->setLabelText(shortened(label, 200));
    dialog->findChild<QLabel *>()->setTextFormat(Qt::PlainText);
    auto *run = m_workspace.runAs<ScenarioRun>();
    connect(dialog, &QInputDialog::textValueSelected, run, [=, this](const QString &secret) {
        for (const QString &name : cameras)
            run->setCamera(name, withSecret(run->setup().camera(name), secret));
        // Forgetting the old source makes the camera count as changed, even if the password is the
        // same as before.
        for (Question &each : m_questions) {
            if (cameras.contains(each.camera))
                each.source = {};
        }
        retryChangedCameras();
    });
    dialog->open();
}

void CameraNeedsController::retryChangedCameras()
{
    auto *run = m_workspace.runAs<ScenarioRun>();
    QHash<QString, TaskId> latestTasks;
    m_questions.removeIf([&](const Question &each) {
        const bool hasChanged = run->setup().camera(each.camera) != each.source;
        if (hasChanged)
            latestTasks.insert(each.camera, {});
        return hasChanged;
    });
    if (latestTasks.isEmpty())
        return;
    showFirst();

    const RunRecord &record = run->record();
    for (const RecordedTask &task : record) {
        for (const QString &camera : record.options(task).subjects) {
            if (latestTasks.contains(camera))
                latestTasks[camera] = task.id;
        }
    }
    for (const TaskId id : std::set(latestTasks.cbegin(), latestTasks.cend())) {
        const RecordedTask *task = record.find(id);
        if (task && task->state == TaskState::Failed && run->commands())
            run->commands()->retry(id, run->history()->recipe(id));
    }
}

} // namespace cue
