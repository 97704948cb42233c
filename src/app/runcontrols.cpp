#include "runcontrols.h"

#include "bench.h"
#include "choices.h"
#include "documents.h"
#include "icons.h"
#include "ui_mainwindow.h"

#include <cuewatch/scenariofile.h>
#include <cuewatch/wording.h>

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace cue {

constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 100.0};

static void addIconOnly(QToolBar *toolBar, QAction *action, Glyph glyph)
{
    action->setIcon(iconOf(glyph));
    action->setPriority(QAction::LowPriority);
    toolBar->addAction(action);
}

RunControls::RunControls(Bench &bench, Documents &documents, Ui::MainWindow &ui, QObject *parent)
    : QObject(parent), m_bench(bench), m_documents(documents), m_ui(ui),
      m_scenarioBox(new QComboBox), m_limitBox(new QSpinBox), m_speedBox(new QComboBox),
      m_timeLabel(new QLabel), m_seedEdit(new QLineEdit), m_builtIn(builtInScenarios())
{
    addScenarioControls();
    ui.toolBar->addSeparator();
    addClockControls();
    ui.toolBar->addSeparator();
    addSeedControls();
    for (QAction *action :
         {ui.restartAction, ui.clockAction, ui.stepAction, ui.runToEndAction, ui.newSeedAction}) {
        const QString tip = action == ui.restartAction
                                ? action->toolTip()
                                : action->text().remove(QRegularExpression(u"\\(&.\\)|&"_s));
        action->setToolTip(
            u"%1 (%2)"_s.arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
    }

    connect(&bench, &Bench::sourceChanged, this, &RunControls::showRun);
    connect(&bench, &Bench::settingsChanged, this, &RunControls::showLimit);
    connect(&bench.pacer(), &Pacer::changed, this, &RunControls::showClock);
    connect(&bench.pacer(), &Pacer::moved, this, &RunControls::showClock);
}

void RunControls::addLabelled(const QString &text, QWidget *widget)
{
    auto *label = new QLabel(text);
    label->setContentsMargins(6, 0, 4, 0);
    label->setBuddy(widget);
    widget->setAccessibleName(text);
    m_ui.toolBar->addWidget(label);
    m_ui.toolBar->addWidget(widget);
}

void RunControls::addScenarioControls()
{
    m_builtIn.removeOne(Documents::standInScenario);
    for (const QString &name : std::as_const(m_builtIn)) {
        const QString title = translatedScenarioText(readScenario(name).scenario->title);
        m_scenarioBox->addItem(title);
        m_ui.builtInMenu->addAction(title, this, [this, name] { m_documents.open(name); });
    }
    m_scenarioBox->setObjectName(u"scenarioBox"_s);
    m_scenarioBox->setAccessibleName(tr("Scenario"));
    m_scenarioBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_scenarioBox->setMinimumContentsLength(20);
    m_scenarioBox->setMaxVisibleItems(20);
    connect(m_scenarioBox, &QComboBox::activated, this, [this](int index) {
        if (index < m_builtIn.size())
            m_documents.open(m_builtIn[index]);
        showRun();
    });
    m_ui.toolBar->addWidget(m_scenarioBox);

    m_ui.restartAction->setIcon(iconOf(Glyph::Restart));
    connect(m_ui.restartAction, &QAction::triggered, this,
            [this] { m_documents.restart(m_bench.setup().seed); });
    QAction *pause = m_ui.monitor->monitorActions().pause;
    pause->setIcon(iconOf(Glyph::Pause));
    m_ui.toolBar->addActions({m_ui.restartAction, pause});

    m_limitBox->setObjectName(u"limitBox"_s);
    m_limitBox->setRange(1, 9999);
    m_limitBox->setKeyboardTracking(false);
    connect(m_limitBox, &QSpinBox::valueChanged, this,
            [this](int limit) { m_bench.set(u"queue.limit"_s, QString::number(limit)); });
    connect(m_ui.raiseLimitAction, &QAction::triggered, m_limitBox, &QSpinBox::stepUp);
    connect(m_ui.lowerLimitAction, &QAction::triggered, m_limitBox, &QSpinBox::stepDown);
    addLabelled(tr("Limit"), m_limitBox);
}

void RunControls::addClockControls()
{
    Pacer *pacer = &m_bench.pacer();
    QList<std::pair<QString, double>> choices;
    for (const double speed : speeds) {
        choices.append({u"%1×"_s.arg(speed), speed});
        m_speedBox->addItem(choices.last().first);
    }
    addChoices(m_ui.speedMenu, choices, 1.0, [pacer](double speed) { pacer->setSpeed(speed); });
    m_speedBox->setObjectName(u"speedBox"_s);
    connect(m_speedBox, &QComboBox::activated, this,
            [pacer](int index) { pacer->setSpeed(speeds[size_t(index)]); });
    addLabelled(tr("Clock"), m_speedBox);

    m_ui.clockAction->setIcon(iconOf(Glyph::Stop));
    m_ui.stepAction->setIcon(iconOf(Glyph::Step));
    m_ui.toolBar->addActions({m_ui.clockAction, m_ui.stepAction});
    addIconOnly(m_ui.toolBar, m_ui.runToEndAction, Glyph::ToEnd);
    connect(m_ui.clockAction, &QAction::triggered, pacer, &Pacer::setStopped);
    connect(m_ui.stepAction, &QAction::triggered, pacer, &Pacer::step);
    connect(m_ui.runToEndAction, &QAction::triggered, pacer, &Pacer::runToEnd);

    for (const auto &[action, flag] :
         {std::pair(m_ui.stopAtFailureAction, Pacer::Breakpoint::Failure),
          {m_ui.stopAtTimeoutAction, Pacer::Breakpoint::Timeout},
          {m_ui.stopAtRetryAction, Pacer::Breakpoint::Retry}}) {
        action->setChecked(pacer->breakpoints().testFlag(flag));
        connect(action, &QAction::toggled, this, [pacer, breakpoint = flag](bool on) {
            pacer->setBreakpoints(pacer->breakpoints().setFlag(breakpoint, on));
        });
    }
    auto *stopAt = new QToolButton;
    stopAt->setDefaultAction(m_ui.stopAtMenu->menuAction());
    stopAt->setPopupMode(QToolButton::InstantPopup);
    m_ui.toolBar->addWidget(stopAt);

    m_timeLabel->setObjectName(u"timeLabel"_s);
    m_timeLabel->setAlignment(Qt::AlignCenter);
    m_timeLabel->setFixedWidth(m_timeLabel->fontMetrics().horizontalAdvance(u" 000:00:00.000 "_s));
    m_ui.toolBar->addWidget(m_timeLabel);
}

void RunControls::addSeedControls()
{
    m_seedEdit->setObjectName(u"seedEdit"_s);
    m_seedEdit->setValidator(
        new QRegularExpressionValidator(QRegularExpression(u"\\d{1,18}"_s), this));
    m_seedEdit->setFixedWidth(m_seedEdit->fontMetrics().horizontalAdvance(u"00000000"_s));
    m_seedEdit->setToolTip(tr("Press Enter to restart with this seed"));
    connect(m_seedEdit, &QLineEdit::returnPressed, this, [this] {
        m_documents.restart(m_seedEdit->text().toLongLong());
        showRun();
    });
    addLabelled(tr("Seed"), m_seedEdit);
    addIconOnly(m_ui.toolBar, m_ui.newSeedAction, Glyph::Dice);
    connect(m_ui.newSeedAction, &QAction::triggered, this,
            [this] { m_documents.restart(QRandomGenerator::global()->bounded(1, 1'000'000)); });
    connect(m_ui.seedAction, &QAction::triggered, this,
            [this] { m_seedEdit->setFocus(Qt::ShortcutFocusReason); });
}

void RunControls::showRun()
{
    if (m_scenarioBox->count() > m_builtIn.size())
        m_scenarioBox->removeItem(int(m_builtIn.size()));
    const auto builtIn = int(m_builtIn.indexOf(m_bench.source()));
    if (builtIn < 0)
        m_scenarioBox->addItem(translatedScenarioText(m_bench.title()).left(80));
    m_scenarioBox->setCurrentIndex(builtIn < 0 ? int(m_builtIn.size()) : builtIn);

    const auto seed = m_bench.header().seed;
    m_seedEdit->setText(seed ? QString::number(*seed) : QString());
    m_seedEdit->setEnabled(m_bench.session());
    for (QAction *action : {m_ui.restartAction, m_ui.newSeedAction, m_ui.seedAction})
        action->setEnabled(m_bench.session());
    showClock();
}

void RunControls::showLimit()
{
    const bool hasQueue = m_bench.hasQueue();
    const int limit = hasQueue ? m_bench.session()->queue().limit()
                               : std::max(m_bench.history()->conditions().queue.limit, 1);
    const QSignalBlocker blocker(m_limitBox);
    m_limitBox->setMaximum(std::max(limit, 9999));
    m_limitBox->setValue(limit);
    m_limitBox->setEnabled(hasQueue);
    m_ui.raiseLimitAction->setEnabled(hasQueue);
    m_ui.lowerLimitAction->setEnabled(hasQueue && limit > 1);
}

void RunControls::showClock()
{
    const Pacer &pacer = m_bench.pacer();
    const auto speed = int(std::ranges::find(speeds, pacer.speed()) - speeds.begin());
    m_speedBox->setCurrentIndex(speed);
    m_speedBox->setEnabled(pacer.hasClock());
    m_ui.speedMenu->actions().at(speed)->setChecked(true);
    for (QAction *action :
         {m_ui.clockAction, m_ui.speedMenu->menuAction(), m_ui.stopAtMenu->menuAction()})
        action->setEnabled(pacer.hasClock());
    m_ui.clockAction->setChecked(pacer.hasClock() && pacer.isStopped());
    m_ui.stepAction->setEnabled(pacer.hasMoreToDo());
    m_ui.runToEndAction->setEnabled(pacer.hasMoreToDo());
    m_timeLabel->setText(pacer.hasClock()    ? Wording::moment(m_bench.history()->now())
                         : m_bench.session() ? tr("real time")
                                             : tr("recorded"));
}

} // namespace cue
