#include "limitcontroller.h"

#include "actions.h"
#include "liverun.h"
#include "workspace.h"

#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace cue {

LimitController::LimitController(Workspace &workspace, QWidget &window)
    : QObject(&window), m_workspace(workspace),
      m_raiseAction(createAction(this, "raiseLimitAction", tr("Ra&ise the Limit"),
                                 Qt::CTRL | Qt::Key_BracketRight)),
      m_lowerAction(createAction(this, "lowerLimitAction", tr("&Lower the Limit"),
                                 Qt::CTRL | Qt::Key_BracketLeft)),
      m_box(new QSpinBox(&window))
{
    m_box->setObjectName(u"limitBox"_s);
    m_box->setMinimum(1);
    m_box->setKeyboardTracking(false);
    connect(m_box, &QSpinBox::valueChanged, this, [this](int limit) {
        if (auto *run = m_workspace.runAs<LiveRun>())
            run->set(u"queue.limit"_s, QString::number(limit));
    });
    connect(m_raiseAction, &QAction::triggered, m_box, &QSpinBox::stepUp);
    connect(m_lowerAction, &QAction::triggered, m_box, &QSpinBox::stepDown);
    connect(&workspace, &Workspace::runChanged, this, &LimitController::followRun);
    followRun();
}

void LimitController::addTo(QMenu &menu) const
{
    menu.addActions({m_raiseAction, m_lowerAction});
}

void LimitController::addTo(QToolBar &toolBar) const
{
    addLabelled(toolBar, tr("Limit"), m_box);
}

void LimitController::followRun()
{
    if (const auto *run = m_workspace.runAs<LiveRun>())
        connect(run, &ScenarioRun::settingsChanged, this, &LimitController::showLimit);
    showLimit();
}

void LimitController::showLimit()
{
    auto *run = m_workspace.runAs<LiveRun>();
    const int limit = run ? run->session().queue().limit()
                          : std::max(m_workspace.run().history()->conditions().queue.limit, 1);
    const QSignalBlocker blocker(m_box);
    m_box->setMaximum(std::max(limit, 9999));
    m_box->setValue(limit);
    m_box->setEnabled(run);
    m_raiseAction->setEnabled(run);
    m_lowerAction->setEnabled(run && limit > 1);
}

} // namespace cue
