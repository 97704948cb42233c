#include "steeringpanel.h"

#include "attachedrun.h"
#include "monitor/plaintext.h"
#include "ui_steeringpanel.h"

#include <cuewatch/wallrequest.h>
#include <cuewatch/wording.h>

#include <QLineEdit>

namespace cue {

SteeringPanel::SteeringPanel(AttachedRun &run)
    : m_ui(std::make_unique<Ui::SteeringPanel>()), m_run(run)
{
    m_ui->setupUi(this);
    m_ui->kindBox->lineEdit()->setPlaceholderText(tr("any kind"));
    m_ui->subjectBox->lineEdit()->setPlaceholderText(tr("any subject"));
    for (QComboBox *box : {m_ui->kindBox, m_ui->subjectBox}) {
        box->lineEdit()->setClearButtonEnabled(true);
        box->setCompleter(nullptr);
        connect(box, &QComboBox::editTextChanged, this, &SteeringPanel::showSteering);
    }
    connect(m_ui->holdBox, &QComboBox::activated, this, &SteeringPanel::sendForm);
    for (QSpinBox *box : {m_ui->delayBox, m_ui->errorBox, m_ui->hangBox})
        connect(box, &QSpinBox::valueChanged, this, &SteeringPanel::sendForm);

    m_ui->failComingButton->setDefaultAction(m_ui->failComingAction);
    m_ui->refuseComingButton->setDefaultAction(m_ui->refuseComingAction);
    m_ui->stopFaultsButton->setDefaultAction(m_ui->stopFaultsAction);
    connect(m_ui->failComingAction, &QAction::triggered, this, [this] { sendNext(Reply::Fail); });
    connect(m_ui->refuseComingAction, &QAction::triggered, this,
            [this] { sendNext(Reply::Refuse); });
    connect(m_ui->stopFaultsAction, &QAction::triggered, this,
            [this] { m_run.steer(wire::Request::Reset); });
    connect(m_ui->heldPanel, &HeldPanel::answered, this,
            [this](const wire::AnswerCall &answer) { m_run.steer(answer); });
    connect(m_ui->heldPanel, &HeldPanel::taskChosen, this, &SteeringPanel::taskChosen);
    connect(&run, &AttachedRun::choicesChanged, this, &SteeringPanel::showChoices);
    connect(&run.attachment(), &Attachment::steeringChanged, this, &SteeringPanel::showSteering);
    showChoices();
    showSteering();
}

SteeringPanel::~SteeringPanel() = default;

QList<QAction *> SteeringPanel::menuActions() const
{
    return m_ui->heldPanel->menuActions()
           + QList{m_ui->failComingAction, m_ui->refuseComingAction, m_ui->stopFaultsAction};
}

// The box shows each kind as the table does, but the program knows it by its own word.
QString SteeringPanel::chosenKind() const
{
    QStringList kinds = m_run.kinds();
    for (int kind = 0; kind <= int(WallRequest::Kind::Work); ++kind)
        kinds.append(word(WallRequest::Kind(kind)));
    const QString text = m_ui->kindBox->currentText();
    const auto found = std::ranges::find(kinds, text, &Wording::kind);
    return found == kinds.end() ? text : *found;
}

wire::Fault SteeringPanel::chosenTasks() const
{
    return {.kind = chosenKind(), .subject = m_ui->subjectBox->currentText()};
}

void SteeringPanel::sendForm()
{
    const std::chrono::milliseconds delay(m_ui->delayBox->value());
    m_shown = chosenTasks();
    m_shown.hold = wire::Hold(m_ui->holdBox->currentIndex());
    m_shown.behaviour = {.latency = {.min = delay, .max = delay},
                         .fail = m_ui->errorBox->value() / 100.0,
                         .hang = m_ui->hangBox->value() / 100.0};
    m_run.steer(m_shown);
}

void SteeringPanel::sendNext(Reply reply)
{
    wire::Fault fault = chosenTasks();
    fault.count = m_ui->comingBox->value();
    fault.behaviour.answers = {reply};
    m_run.steer(fault);
}

void SteeringPanel::showChoices()
{
    const auto fill = [](QComboBox *box, const QStringList &choices) {
        // An empty box would select the first item that it gets, and lose the typed text.
        const QSignalBlocker blocker(box);
        const QString text = box->currentText();
        const bool wasEmpty = box->count() == 0;
        box->addItems(choices.mid(box->count()));
        if (wasEmpty) {
            box->setCurrentIndex(-1);
            box->setEditText(text);
        }
    };
    QStringList kinds = m_run.kinds();
    std::ranges::transform(kinds, kinds.begin(), &Wording::kind);
    fill(m_ui->kindBox, kinds);
    fill(m_ui->subjectBox, m_run.subjects());
}

void SteeringPanel::showSteering()
{
    const wire::Steering &steering = m_run.attachment().steering();
    setEnabled(steering.isAllowed);
    for (QAction *action :
         {m_ui->failComingAction, m_ui->refuseComingAction, m_ui->stopFaultsAction})
        action->setEnabled(steering.isAllowed);
    m_ui->heldPanel->showAttempts(steering.held);

    wire::Fault chosen = chosenTasks();
    QStringList descriptions;
    for (const wire::Fault &fault : steering.faults) {
        chosen = fault.replaces(chosen) ? fault : chosen;
        descriptions.append(describe(fault));
    }
    showForm(chosen);
    const QString text = descriptions.isEmpty() ? tr("No fault is set.") : descriptions.join(u' ');
    m_ui->faultsLabel->setText(shortened(text, 160));
    m_ui->faultsLabel->setToolTip(plainToolTip(text));
}

// A field is set only when its value changes, so that it keeps what a person is typing.
void SteeringPanel::showForm(const wire::Fault &fault)
{
    const auto show = [](QSpinBox *box, double value, double before) {
        const QSignalBlocker blocker(box);
        if (qRound(value) != qRound(before))
            box->setValue(qRound(value));
    };
    const Behaviour &next = fault.behaviour;
    const Behaviour &last = m_shown.behaviour;
    show(m_ui->delayBox, toMilliseconds(next.latency.min), toMilliseconds(last.latency.min));
    show(m_ui->errorBox, 100 * next.fail, 100 * last.fail);
    show(m_ui->hangBox, 100 * next.hang, 100 * last.hang);
    if (fault.hold != m_shown.hold)
        m_ui->holdBox->setCurrentIndex(int(fault.hold));
    m_shown = fault;
}

QString SteeringPanel::describe(const wire::Fault &fault)
{
    const Behaviour &behaviour = fault.behaviour;
    const auto canBe = [&](Reply reply) { return behaviour.answers.contains(reply); };
    QStringList effects;
    if (fault.hold != wire::Hold::Nothing)
        effects << (fault.hold == wire::Hold::Call ? tr("calls held") : tr("answers held"));
    if (behaviour.latency != Latency())
        effects << tr("delays");
    if (behaviour.fail > 0 || canBe(Reply::Fail))
        effects << tr("errors");
    if (canBe(Reply::Refuse))
        effects << tr("refusals");
    if (behaviour.hang > 0 || canBe(Reply::Hang))
        effects << tr("hangs");
    if (fault.count > 0)
        effects << tr("%1 to go").arg(fault.count);
    const QString tasks =
        QStringList{fault.queue, Wording::kind(fault.kind), fault.subject}.join(u' ').simplified();
    return tr("%1: %2.").arg(tasks.isEmpty() ? tr("Every task") : tasks, effects.join(u", "));
}

} // namespace cue
