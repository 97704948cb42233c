#include "sweepcontroller.h"

#include "actions.h"
#include "liverun.h"
#include "monitor/bannerwidget.h"
#include "opencontroller.h"
#include "sweepdialog.h"
#include "workspace.h"

namespace cue {

SweepController::SweepController(Workspace &workspace, OpenController &opener, BannerWidget &banner,
                                 QWidget &window)
    : QObject(&window), m_workspace(workspace), m_opener(opener), m_banner(banner),
      m_window(window), m_action(createAction(this, "sweepAction", tr("C&ompare Settings…"),
                                              Qt::CTRL | Qt::SHIFT | Qt::Key_W))
{
    connect(m_action, &QAction::triggered, this, &SweepController::showDialog);
    connect(&workspace.editor(), &TestEditor::changed, this, &SweepController::updateAction);
    updateAction();
}

void SweepController::addTo(QMenu &menu) const
{
    menu.addAction(m_action);
}

void SweepController::continueFrom(const SweepController &earlier)
{
    if (!earlier.m_dialog)
        return;
    setDialog(new SweepDialog(*earlier.m_dialog, &m_window));
    m_dialog->setVisible(earlier.m_dialog->isVisible());
}

void SweepController::updateAction()
{
    auto *run = m_workspace.runAs<LiveRun>();
    m_action->setEnabled(run && run->clockDriver().hasClock() && run->session().stepCount() > 0);
}

// The dialog only hides, so that its results are still there after a look at one of its runs.
void SweepController::showDialog()
{
    const RunSetup setup = m_workspace.editor().listedTest();
    if (!m_dialog || !m_dialog->isFor(setup))
        setDialog(new SweepDialog(setup, m_workspace.run().title(), &m_window));
    m_dialog->show();
    m_dialog->activateWindow();
}

void SweepController::setDialog(SweepDialog *dialog)
{
    delete std::exchange(m_dialog, dialog);
    connect(m_dialog, &SweepDialog::runChosen, this, [this](const RunSetup &setup) {
        if (!m_opener.start(setup))
            return;
        m_dialog->hide();
        m_window.activateWindow();
        m_banner.showMessage(BannerWidget::Severity::Information,
                             tr("This is one run of the comparison."), {m_action});
    });
}

} // namespace cue
