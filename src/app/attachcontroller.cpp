#include "attachcontroller.h"

#include "actions.h"
#include "attachdialog.h"
#include "attachedrun.h"
#include "monitor/bannerwidget.h"
#include "monitor/plaintext.h"
#include "savecontroller.h"
#include "steeringpanel.h"
#include "workspace.h"

#include <cuewatch/monitorwidget.h>

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>

using namespace Qt::StringLiterals;

namespace cue {

using Severity = BannerWidget::Severity;

AttachController::AttachController(Workspace &workspace, SaveController &saver, const Parts &parts,
                                   QWidget &window)
    : QObject(&window), m_workspace(workspace), m_saver(saver), m_parts(parts), m_window(window),
      m_attachAction(createAction(this, "attachAction", tr("&Attach…"))),
      m_banner(new BannerWidget(&window)), m_usualPanel(parts.testDock.widget())
{
    m_attachAction->setToolTip(tr("Watch a running program of yours"));
    m_banner->setObjectName(u"attachBanner"_s);
    connect(m_attachAction, &QAction::triggered, this, &AttachController::askForProgram);
    connect(&workspace, &Workspace::runChanged, this, &AttachController::followRun);
    followRun();
}

void AttachController::addTo(QMenu &menu) const
{
    menu.addAction(m_attachAction);
}

void AttachController::addBannerTo(QBoxLayout &layout) const
{
    layout.addWidget(m_banner);
}

void AttachController::askForProgram()
{
    auto *dialog = new AttachDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { attach(dialog->chosen()); });
    dialog->open();
}

void AttachController::attach(const QString &name)
{
    if (!name.isEmpty() && m_saver.mayDiscard())
        m_workspace.setRun(std::make_unique<AttachedRun>(name));
}

void AttachController::showPanelFor(AttachedRun *run)
{
    const std::unique_ptr<SteeringPanel> previous(
        std::exchange(m_panel, run ? new SteeringPanel(*run) : nullptr));
    if (!previous && !run)
        return;
    QWidget *panel = run ? m_panel : m_usualPanel;
    m_parts.testDock.setWidget(panel);
    panel->show();
    m_parts.faultsMenu.menuAction()->setVisible(!run);
    if (!run)
        return;
    QMenu *menu = createMenu(m_panel, "steeringMenu", m_parts.faultsMenu.title());
    menu->addActions(m_panel->menuActions());
    m_window.findChild<QMenuBar *>()->insertMenu(m_parts.faultsMenu.menuAction(), menu);
    connect(m_panel, &SteeringPanel::taskChosen, &m_parts.monitor, &MonitorWidget::selectTask);
}

void AttachController::followRun()
{
    auto *run = m_workspace.runAs<AttachedRun>();
    showPanelFor(run);
    m_banner->dismiss();
    if (!run)
        return;

    const auto warn = [this](const QString &text) {
        m_parts.problemBanner.showMessage(Severity::Warning, text);
    };
    connect(run, &AttachedRun::refused, this, [warn](const QString &error) {
        warn(tr("The program turned that down: %1.").arg(shortened(error, 200)));
    });
    connect(&run->attachment(), &Attachment::noticed, this, [warn](wire::Notice notice) {
        warn(
            notice == wire::Notice::Behind
                ? tr("The window fell behind the program, and has caught up. The counts are right, "
                     "but some tasks may be missing from the table.")
                : tr("The window did not respond for a while, so the program has stopped all "
                     "faults and released what was held."));
    });
    connect(run, &AttachedRun::statusChanged, this, [this, run] {
        showStatus(*run);
        m_parts.monitor.refresh();
    });
    connect(&m_parts.monitor, &MonitorWidget::currentTaskChanged, run, &AttachedRun::chooseQueueOf);
    showStatus(*run);
}

void AttachController::showStatus(const AttachedRun &run)
{
    const Attachment &attachment = run.attachment();
    const QString id = attachment.program().id();
    const auto say = [this](Severity severity, const QString &text, bool offersOthers = true) {
        m_banner->showMessage(severity, text,
                              offersOthers ? QList{m_attachAction} : QList<QAction *>());
    };
    if (!run.searchError().isEmpty())
        return say(Severity::Error, run.searchError(), false);
    switch (attachment.status()) {
    case Attachment::Status::Idle:
        return say(Severity::Information,
                   tr("Waiting for a program called %1 to start.").arg(shortened(run.name(), 100)));
    case Attachment::Status::Connecting:
        return say(Severity::Information, tr("Waiting for %1 to answer.").arg(id));
    case Attachment::Status::Attached:
        return say(
            Severity::Information,
            run.isSteerable()
                ? tr("Attached to %1. Commands and faults act on the real program.").arg(id)
                : tr("Attached to %1, read-only: it has not called Probe::allowControl().").arg(id),
            false);
    case Attachment::Status::Ended:
        return say(Severity::Information,
                   tr("%1 has ended. Its unfinished tasks have a warning. The run goes on when it "
                      "starts again.")
                       .arg(id));
    case Attachment::Status::Lost:
        return say(Severity::Warning,
                   tr("%1 has crashed or was killed. Its unfinished tasks have a warning. The run "
                      "goes on when it starts again.")
                       .arg(id));
    case Attachment::Status::Failed:
        return say(Severity::Error, tr("Cannot follow %1: %2.").arg(id, attachment.errorString()));
    }
}

} // namespace cue
