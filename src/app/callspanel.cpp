#include "callspanel.h"

#include "actions.h"
#include "clockdriver.h"
#include "icons.h"
#include "scenariorun.h"
#include "ui_callspanel.h"

#include <cuewatch/wording.h>

#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace cue {

static quint64 serialOf(const QTreeWidgetItem *item)
{
    return item->data(0, Qt::UserRole).toULongLong();
}

static QString kindOfCall(const Call &call)
{
    switch (call.kind) {
    case Call::Kind::Init:
        return CallsPanel::tr("init");
    case Call::Kind::Play:
    case Call::Kind::PlayBatch:
        return Wording::kind(u"play"_s);
    case Call::Kind::Close:
        return Wording::kind(u"close"_s);
    case Call::Kind::Work:
        break;
    }
    return Wording::kind(u"work"_s);
}

static QString describeCall(const Call &call)
{
    QStringList parts;
    for (const Placement &placement : call.placements)
        parts.append(
            u"%1 (%2)"_s.arg(placement.camera, QString::number(placement.window)).trimmed());
    const QString number = call.task.isValid() ? u"#%1 "_s.arg(call.task.number()) : QString();
    return (number + kindOfCall(call) + u' ' + parts.join(", "_L1)).trimmed();
}

CallsPanel::CallsPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CallsPanel>())
{
    m_ui->setupUi(this);
    QHeaderView *header = m_ui->callList->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);

    const auto addAnswer = [this](QAction *action, QToolButton *button, Reply reply, Symbol symbol,
                                  const QString &tip) {
        action->setIcon(iconOf(symbol));
        setTipWithShortcut(action, tip);
        button->setDefaultAction(action);
        connect(action, &QAction::triggered, this, [this, reply] { answer(reply); });
    };
    addAnswer(m_ui->succeedAction, m_ui->succeedButton, Reply::Ok, Symbol::Succeeded,
              tr("Let the selected call succeed"));
    addAnswer(m_ui->failAction, m_ui->failButton, Reply::Fail, Symbol::Failed,
              tr("Answer with an error, after which the task may be retried"));
    addAnswer(m_ui->refuseAction, m_ui->refuseButton, Reply::Refuse, Symbol::Refused,
              tr("Answer with an error that no retry can mend"));
    addAnswer(m_ui->hangAction, m_ui->hangButton, Reply::Hang, Symbol::TimedOut,
              tr("Give no answer, so that the call times out"));

    connect(m_ui->byHandAction, &QAction::triggered, this, &CallsPanel::setByHand);
    connect(m_ui->byHandBox, &QCheckBox::clicked, this, &CallsPanel::setByHand);
    connect(m_ui->callList, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_chosen.clear();
        for (const QTreeWidgetItem *item : m_ui->callList->selectedItems())
            m_chosen.insert(serialOf(item));
        updateActions();
        const auto held =
            m_chosen.size() == 1 ? heldCalls().find(*m_chosen.cbegin()) : heldCalls().end();
        if (held != heldCalls().end())
            Q_EMIT taskChosen(held->second.call.task);
    });
}

CallsPanel::~CallsPanel() = default;

void CallsPanel::setRun(ScenarioRun *run)
{
    m_run = run;
    m_chosen.clear();
    if (run) {
        connect(run, &ScenarioRun::settingsChanged, this, &CallsPanel::showSettings);
        connect(&run->clockDriver(), &ClockDriver::changed, this, &CallsPanel::showSettings,
                Qt::UniqueConnection);
        connect(run, &ScenarioRun::heldCallsChanged, this, [this] {
            if (!std::exchange(m_isUpdatePending, true))
                QMetaObject::invokeMethod(this, &CallsPanel::showCalls, Qt::QueuedConnection);
        });
    }
    showSettings();
    showCalls();
}

QList<QAction *> CallsPanel::menuActions() const
{
    return {m_ui->byHandAction, m_ui->succeedAction, m_ui->failAction, m_ui->refuseAction,
            m_ui->hangAction};
}

const std::map<quint64, HeldCall> &CallsPanel::heldCalls() const
{
    static const std::map<quint64, HeldCall> none;
    return m_run ? m_run->session().control().heldCalls() : none;
}

void CallsPanel::setByHand(bool on)
{
    m_run->set(u"control.by_hand"_s, on ? u"true"_s : u"false"_s);
    // A person needs longer to answer than a call may take, so the clock waits.
    if (m_run->clockDriver().hasClock())
        m_run->clockDriver().setStopped(on);
    if (on)
        Q_EMIT wanted();
}

void CallsPanel::showSettings()
{
    const bool isOn = m_run && *m_run->session().settingsWithDefaults().control.byHand;
    m_ui->byHandAction->setEnabled(m_run);
    m_ui->byHandBox->setEnabled(m_run);
    m_ui->byHandAction->setChecked(isOn);
    m_ui->byHandBox->setChecked(isOn);
    m_ui->hintLabel->setText(hint(isOn));
    Q_EMIT usedChanged(isOn || !heldCalls().empty());
}

QString CallsPanel::hint(bool isOn) const
{
    if (!m_run)
        return tr("A recorded run makes no calls.");
    if (!isOn)
        return tr("Each call then waits here for your answer.");
    if (!m_run->clockDriver().hasClock())
        return tr("This run is on real time, so time-outs do not wait for you. In a new test "
                  "(Ctrl+N), they do.");
    return m_run->clockDriver().isStopped()
               ? tr("Time waits for you. Step (F10) lets a call time out.")
               : tr("The clock is running. Stop it (F8) to take your time.");
}

void CallsPanel::showCalls()
{
    m_isUpdatePending = false;
    const QSignalBlocker blocker(m_ui->callList);
    const int scrolled = m_ui->callList->verticalScrollBar()->value();
    m_ui->callList->clear();
    m_chosen.removeIf([this](quint64 serial) { return !heldCalls().contains(serial); });

    QTreeWidgetItem *next = nullptr;
    for (const auto &[serial, held] : heldCalls()) {
        if (size_t(m_ui->callList->topLevelItemCount()) > SimulatedControl::maxHeldCalls)
            break;
        const bool isLate = held.attempt.isAborted();
        const QString status = isLate         ? tr("given up on")
                               : held.hanging ? tr("hanging")
                                              : tr("waiting");
        auto *item =
            new QTreeWidgetItem(m_ui->callList, {describeCall(held.call),
                                                 QString::number(held.attempt.number()), status});
        item->setData(0, Qt::UserRole, serial);
        item->setIcon(2, iconOf(isLate         ? Symbol::Late
                                : held.hanging ? Symbol::TimedOut
                                               : Symbol::Running));
        if (isLate)
            item->setToolTip(2, tr("It timed out or was cancelled. An answer now lands late."));
        if (m_chosen.contains(serial))
            m_ui->callList->setCurrentItem(item, 0,
                                           QItemSelectionModel::Select | QItemSelectionModel::Rows);
        if (!next && !isLate && !held.hanging)
            next = item;
    }
    m_ui->callList->verticalScrollBar()->setValue(scrolled);
    if (m_chosen.isEmpty() && next)
        m_ui->callList->setCurrentItem(next);
    // Qt 6.4 does not always repaint a list that was cleared and refilled in one go.
    m_ui->callList->viewport()->update();
    updateActions();
}

void CallsPanel::updateActions()
{
    for (QAction *action : menuActions().mid(1))
        action->setEnabled(m_ui->callList->selectionModel()->hasSelection());
}

void CallsPanel::answer(Reply reply)
{
    for (const QTreeWidgetItem *item : m_ui->callList->selectedItems()) {
        if (const auto held = heldCalls().find(serialOf(item)); held != heldCalls().end())
            m_run->perform(answerStep(held->second, reply));
    }
    m_chosen.clear();
}

} // namespace cue
