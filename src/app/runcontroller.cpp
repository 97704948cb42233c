#include "runcontroller.h"

#include "actions.h"
#include "icons.h"
#include "opencontroller.h"
#include "workspace.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace cue {

RunController::RunController(Workspace &workspace, OpenController &opener, QWidget &window)
    : QObject(&window), m_workspace(workspace), m_opener(opener),
      m_restartAction(createAction(this, "restartAction", tr("&Restart"), Qt::Key_F5)),
      m_newSeedAction(createAction(this, "newSeedAction", tr("Restart with a &New Seed"),
                                   Qt::SHIFT | Qt::Key_F5)),
      m_seedAction(createAction(this, "seedAction", tr("Enter a See&d"))),
      m_scenarioBox(new QComboBox(&window)), m_seedEdit(new QLineEdit(&window))
{
    m_restartAction->setIcon(iconOf(Glyph::Restart));
    m_newSeedAction->setIcon(iconOf(Glyph::Dice));
    m_newSeedAction->setIconText(tr("New Seed"));
    m_newSeedAction->setPriority(QAction::LowPriority);
    connect(m_restartAction, &QAction::triggered, this, [this] { m_opener.restart(); });
    connect(m_newSeedAction, &QAction::triggered, this,
            [this] { m_opener.restart(QRandomGenerator::global()->bounded(1, 1'000'000)); });
    connect(m_seedAction, &QAction::triggered, this, [this] {
        showSeed(true);
        m_seedEdit->setFocus(Qt::ShortcutFocusReason);
    });
    setUpScenarioBox();
    setUpSeedEdit();
    connect(&workspace, &Workspace::sourceChanged, this, &RunController::showRun);
    showRun();
}

void RunController::setUpScenarioBox()
{
    for (const OpenController::Example &example : m_opener.examples())
        m_scenarioBox->addItem(example.title, example.name);
    m_scenarioBox->setObjectName(u"scenarioBox"_s);
    m_scenarioBox->setAccessibleName(tr("Scenario"));
    m_scenarioBox->setToolTip(tr("Open one of the built-in scenarios"));
    m_scenarioBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scenarioBox->setMinimumContentsLength(20);
    m_scenarioBox->setMaxVisibleItems(20);
    connect(m_scenarioBox, &QComboBox::activated, this, [this](int index) {
        if (index < m_opener.examples().size())
            m_opener.open(m_opener.examples()[index].name);
        showRun();
    });
}

void RunController::setUpSeedEdit()
{
    m_seedEdit->setObjectName(u"seedEdit"_s);
    m_seedEdit->setValidator(
        new QRegularExpressionValidator(QRegularExpression(u"\\d{1,18}"_s), m_seedEdit));
    m_seedEdit->setFixedWidth(m_seedEdit->fontMetrics().horizontalAdvance(u"00000000"_s));
    m_seedEdit->setToolTip(tr("One seed gives one run. Press Enter to restart with this seed"));
    connect(m_seedEdit, &QLineEdit::returnPressed, this, [this] {
        m_opener.restart(m_seedEdit->text().toLongLong());
        showRun();
    });
}

void RunController::addTo(QMenu &menu) const
{
    menu.addActions({m_restartAction, m_newSeedAction, m_seedAction});
}

void RunController::addScenarioTo(QToolBar &toolBar) const
{
    toolBar.addWidget(m_scenarioBox);
    toolBar.addAction(m_restartAction);
    setTipWithShortcut(m_restartAction,
                       tr("Run the scenario again with the same seed, and with your changes to "
                          "policy and faults"));
}

void RunController::addSeedTo(QToolBar &toolBar)
{
    m_seedOnToolBar = {toolBar.addSeparator()};
    m_seedOnToolBar += addLabelled(toolBar, tr("Seed"), m_seedEdit) + QList{m_newSeedAction};
    toolBar.addAction(m_newSeedAction);
    setTipWithShortcut(m_newSeedAction,
                       tr("Restart with a new seed, so that the calls have other luck"));
    showRun();
}

void RunController::showRun()
{
    // A run that is not one of the examples gets a last entry of its own.
    const Run &run = m_workspace.run();
    const auto ownEntry = int(m_opener.examples().size());
    m_scenarioBox->removeItem(ownEntry);
    const int example = m_scenarioBox->findData(run.source());
    if (example < 0)
        m_scenarioBox->addItem(run.title().left(80));
    m_scenarioBox->setCurrentIndex(example < 0 ? ownEntry : example);

    const auto seed = run.header().seed;
    const bool canRestart = m_workspace.runAs<ScenarioRun>() != nullptr;
    m_seedEdit->setText(seed ? QString::number(*seed) : QString());
    m_restartAction->setEnabled(canRestart);
    m_seedAction->setEnabled(canRestart);
    // On real time, a seed does not give the same run again.
    showSeed(m_workspace.clockDriver().hasClock());
}

void RunController::showSeed(bool isShown)
{
    for (QAction *action : std::as_const(m_seedOnToolBar))
        action->setVisible(isShown);
}

} // namespace cue
