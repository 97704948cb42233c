#include "limitcontroller.h"

#include "actions.h"
#include "attachedrun.h"
#include "liverun.h"
#include "monitor/plaintext.h"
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
        else if (auto *attached = m_workspace.runAs<AttachedRun>())
            attached->steer(QueueCommand{.kind = QueueCommand::Kind::Limit,
                                         .limit = limit,
                                         .queue = attached->chosenQueue().queue});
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
    if (const auto *run = m_workspace.runAs<AttachedRun>()) {
        connect(run, &AttachedRun::chosenQueueChanged, this, &LimitController::showLimit);
        connect(run, &AttachedRun::statusChanged, this, &LimitController::showLimit);
    }
    showLimit();
}

void LimitController::showLimit()
{
    auto *run = m_workspace.runAs<LiveRun>();
    const auto *attached = m_workspace.runAs<AttachedRun>();
    const QueueChanged &queue =
        attached ? attached->chosenQueue() : m_workspace.run().history()->conditions().queue;
    const int limit = run ? run->session().queue().limit() : std::max(queue.limit, 1);
    const bool canChange = run || (attached && attached->isSteerable() && queue.limit > 0);
    m_box->setToolTip(
        queue.queue.isEmpty()
            ? tr("How many tasks may run at once")
            : plainToolTip(
                tr("How many tasks of %1 may run at once. Select a task to choose its queue.")
                    .arg(queue.queue)));
    const QSignalBlocker blocker(m_box);
    m_box->setMaximum(std::max(limit, 9999));
    m_box->setValue(limit);
    m_box->setEnabled(canChange);
    m_raiseAction->setEnabled(canChange);
    m_lowerAction->setEnabled(canChange && limit > 1);
}

} // namespace cue
