#include "recoverycontroller.h"

#include "monitor/bannerwidget.h"
#include "monitor/busycursor.h"
#include "opencontroller.h"
#include "workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace cue {

using Severity = BannerWidget::Severity;

RecoveryController::RecoveryController(Workspace &workspace, OpenController &opener,
                                       QWidget &window)
    : QObject(&window), m_workspace(workspace), m_opener(opener),
      m_restoreAction(new QAction(tr("Restore"), this)),
      m_discardAction(new QAction(tr("Discard"), this)), m_banner(new BannerWidget(&window))
{
    m_banner->setObjectName(u"recoveryBanner"_s);
    m_banner->setClosable(true);
    m_restoreAction->setToolTip(tr("Replay that work in this window, up to where it was left"));
    m_discardAction->setToolTip(tr("Delete that work for good"));
    connect(m_restoreAction, &QAction::triggered, this, &RecoveryController::restore);
    connect(m_discardAction, &QAction::triggered, this, [this] {
        m_workspace.autosave().removeAbandoned();
        offer();
    });
    connect(&workspace.autosave(), &Autosave::failed, this, [this](const QString &error) {
        m_banner->showMessage(
            Severity::Warning,
            tr("Save your work soon, because no copy of it can be kept. %1").arg(error));
    });
    offer();
}

void RecoveryController::addBannerTo(QBoxLayout &layout) const
{
    layout.addWidget(m_banner);
}

void RecoveryController::offer()
{
    const QString path = m_workspace.autosave().claimAbandoned();
    if (path.isEmpty())
        return m_banner->dismiss();
    m_banner->showMessage(Severity::Warning,
                          tr("Cuewatch ended with unsaved work by hand, from %1.")
                              .arg(QFileInfo(path).lastModified().toString(u"yyyy-MM-dd HH:mm"_s)),
                          {m_restoreAction, m_discardAction});
}

void RecoveryController::restore()
{
    const QString path = m_workspace.autosave().claimAbandoned();
    const ReadResult read = [&path] {
        const BusyCursor busy;
        return readScenario(path);
    }();
    if (!read.scenario)
        return m_banner->showMessage(Severity::Error, read.error.toString(), {m_discardAction});
    const auto test = std::make_shared<Scenario>(*read.scenario);
    if (test->title.isEmpty())
        test->title = tr("Restored work");
    RunSetup setup = RunSetup::of(test, {});
    setup.isStandIn = Autosave::isOfStandIn(path);
    setup.isEdited = Autosave::isOfEditedTest(path);
    std::optional<Time> leftAt;
    if (!setup.isStandIn && !test->steps.empty() && test->steps.back().is<steps::Stop>()) {
        leftAt = test->steps.back().at;
        test->steps.pop_back();
    }
    setup.hasUnsavedScenario = true;
    if (!m_opener.start(setup))
        return;
    m_workspace.runAs<ScenarioRun>()->addUnsaved(ScenarioRun::Unsaved::Settings);
    m_workspace.autosave().adoptAbandoned();
    if (ClockDriver &driver = m_workspace.clockDriver(); driver.hasClock() && leftAt) {
        driver.setStopped(true);
        driver.replayTo(*leftAt);
    } else if (driver.hasClock() && !test->steps.empty()) {
        driver.runToEnd();
    }
    offer();
}

} // namespace cue
