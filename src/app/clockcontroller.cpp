#include "clockcontroller.h"

#include "actions.h"
#include "icons.h"
#include "workspace.h"

#include <cuewatch/wording.h>

#include <QComboBox>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

#include <array>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace cue {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 100.0};

ClockController::ClockController(Workspace &workspace, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_driver(workspace.clockDriver()),
      m_stopAction(createAction(this, "clockAction", tr("Stop the &Clock"), Qt::Key_F8)),
      m_stepAction(createAction(this, "stepAction", tr("&Step to the Next Event"), Qt::Key_F10)),
      m_toEndAction(createAction(this, "runToEndAction", tr("Run to the &End"), Qt::Key_F9)),
      m_speedMenu(createMenu(&window, "speedMenu", tr("S&peed"))),
      m_stopAtMenu(createMenu(&window, "stopAtMenu", tr("Stop &At"))),
      m_speedBox(new QComboBox(&window)), m_timeLabel(new QLabel(&window))
{
    m_stepAction->setIcon(iconOf(Glyph::Step));
    m_stepAction->setIconText(tr("Step"));
    m_toEndAction->setIcon(iconOf(Glyph::ToEnd));
    m_toEndAction->setIconText(tr("To End"));
    m_toEndAction->setPriority(QAction::LowPriority);
    connect(m_stopAction, &QAction::triggered, this,
            [this] { m_driver.setStopped(!m_driver.isStopped()); });
    connect(m_stepAction, &QAction::triggered, &m_driver, &ClockDriver::step);
    connect(m_toEndAction, &QAction::triggered, &m_driver, &ClockDriver::runToEnd);
    setUpSpeeds();
    setUpBreakpoints();

    m_timeLabel->setObjectName(u"timeLabel"_s);
    m_timeLabel->setAlignment(Qt::AlignCenter);
    m_timeLabel->setFixedWidth(m_timeLabel->fontMetrics().horizontalAdvance(u" 000:00:00.000 "_s));

    m_displayTimer.setSingleShot(true);
    m_displayTimer.setInterval(100ms);
    m_displayTimer.callOnTimeout(this, &ClockController::showClock);
    connect(&workspace, &Workspace::runChanged, this, &ClockController::showClock);
    connect(&m_driver, &ClockDriver::changed, this, &ClockController::showClock);
    connect(&m_driver, &ClockDriver::moved, this, &ClockController::showClock);
    showClock();
}

void ClockController::setUpSpeeds()
{
    QList<std::pair<QString, double>> choices;
    for (const double speed : speeds) {
        choices.append({u"%1×"_s.arg(speed), speed});
        m_speedBox->addItem(choices.last().first);
    }
    addChoices(m_speedMenu, choices, 1.0, [this](double speed) { m_driver.setSpeed(speed); });
    m_speedBox->setObjectName(u"speedBox"_s);
    m_speedBox->setToolTip(tr("How much faster than real time the clock runs"));
    connect(m_speedBox, &QComboBox::activated, this,
            [this](int index) { m_driver.setSpeed(speeds[size_t(index)]); });
}

void ClockController::setUpBreakpoints()
{
    using Breakpoint = ClockDriver::Breakpoint;
    const auto add = [this](const char *name, const QString &text, Breakpoint breakpoint) {
        QAction *action = createAction(this, name, text);
        action->setCheckable(true);
        action->setChecked(m_driver.breakpoints().testFlag(breakpoint));
        connect(action, &QAction::toggled, this, [this, breakpoint](bool on) {
            m_driver.setBreakpoints(m_driver.breakpoints().setFlag(breakpoint, on));
        });
        m_stopAtMenu->addAction(action);
    };
    add("stopAtFailureAction", tr("A &Failure"), Breakpoint::Failure);
    add("stopAtTimeoutAction", tr("A &Time-out"), Breakpoint::Timeout);
    add("stopAtRetryAction", tr("A &Retry"), Breakpoint::Retry);
}

void ClockController::addTo(QMenu &menu) const
{
    menu.addActions({m_stopAction, m_stepAction, m_toEndAction, m_speedMenu->menuAction(),
                     m_stopAtMenu->menuAction()});
}

void ClockController::addTo(QToolBar &toolBar)
{
    m_onToolBar = addLabelled(toolBar, tr("Clock"), m_speedBox);
    setTipWithShortcut(m_stopAction, tr("Run or stop the clock"));
    setTipWithShortcut(m_stepAction, tr("Move the clock to the next event, and stop there"));
    setTipWithShortcut(m_toEndAction, tr("Run as fast as possible until nothing more is due"));
    toolBar.addActions({m_stopAction, m_stepAction, m_toEndAction});
    m_stopAtMenu->menuAction()->setToolTip(
        tr("Stop the clock at the next failure, time-out or retry"));
    auto *stopAt = new QToolButton;
    stopAt->setDefaultAction(m_stopAtMenu->menuAction());
    stopAt->setPopupMode(QToolButton::InstantPopup);
    m_onToolBar += {m_stopAction, m_stepAction, m_toEndAction, toolBar.addWidget(stopAt)};
    toolBar.addWidget(m_timeLabel);
    showClock();
}

void ClockController::showClock()
{
    const bool hasClock = m_driver.hasClock();
    const auto speed = int(std::ranges::find(speeds, m_driver.speed()) - speeds.begin());
    m_speedBox->setCurrentIndex(speed);
    for (QAction *action : std::as_const(m_onToolBar))
        action->setVisible(hasClock);
    m_speedMenu->actions().at(speed)->setChecked(true);
    for (QAction *action : {m_stopAction, m_speedMenu->menuAction(), m_stopAtMenu->menuAction()})
        action->setEnabled(hasClock);
    const bool isStopped = hasClock && m_driver.isStopped();
    if (const QString text = isStopped ? tr("Run") : tr("Stop"); m_stopAction->iconText() != text) {
        m_stopAction->setIconText(text);
        m_stopAction->setText(isStopped ? tr("Run the &Clock") : tr("Stop the &Clock"));
        m_stopAction->setIcon(iconOf(isStopped ? Glyph::Run : Glyph::Stop));
    }
    m_stepAction->setEnabled(m_driver.hasMoreToDo());
    m_toEndAction->setEnabled(m_driver.hasMoreToDo());
    m_timeLabel->setText(hasClock                     ? Wording::moment(m_driver.now())
                         : m_workspace.run().isLive() ? tr("real time")
                                                      : tr("recorded"));
    if (hasClock && !m_driver.isStopped())
        m_displayTimer.start();
}

} // namespace cue
