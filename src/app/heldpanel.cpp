#include "heldpanel.h"

#include "icons.h"
#include "monitor/plaintext.h"
#include "ui_heldpanel.h"

#include <cuewatch/wording.h>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace cue {

HeldPanel::HeldPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::HeldPanel>())
{
    using HandReply = wire::AnswerCall::Reply;
    m_ui->setupUi(this);
    QHeaderView *header = m_ui->heldList->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);

    const auto addAnswer = [this](QAction *action, QToolButton *button, HandReply reply) {
        button->setDefaultAction(action);
        connect(action, &QAction::triggered, this, [this, reply] {
            for (const wire::HeldAttempt &held : selected())
                Q_EMIT answered({held.call, reply});
        });
    };
    addAnswer(m_ui->releaseAction, m_ui->releaseButton, HandReply::Ok);
    addAnswer(m_ui->failHeldAction, m_ui->failHeldButton, HandReply::Fail);
    addAnswer(m_ui->refuseHeldAction, m_ui->refuseHeldButton, HandReply::Refuse);
    addAnswer(m_ui->holdAnswerAction, m_ui->holdAnswerButton, HandReply::Hold);

    connect(m_ui->heldList, &QTreeWidget::itemSelectionChanged, this, [this] {
        updateActions();
        if (const auto chosen = selected(); chosen.size() == 1)
            Q_EMIT taskChosen(chosen.first().task);
    });
    updateActions();
}

HeldPanel::~HeldPanel() = default;

QList<QAction *> HeldPanel::menuActions() const
{
    return {m_ui->releaseAction, m_ui->failHeldAction, m_ui->refuseHeldAction,
            m_ui->holdAnswerAction};
}

QList<wire::HeldAttempt> HeldPanel::selected() const
{
    QList<wire::HeldAttempt> chosen;
    for (int row = 0; row < m_attempts.size(); ++row) {
        if (m_ui->heldList->topLevelItem(row)->isSelected())
            chosen.append(m_attempts[row]);
    }
    return chosen;
}

// Rows stay in place, so that a selection and a click survive the next change.
void HeldPanel::showAttempts(const QList<wire::HeldAttempt> &attempts)
{
    QTreeWidget &list = *m_ui->heldList;
    const QSignalBlocker blocker(list);
    for (qsizetype row = m_attempts.size(); row-- > 0;) {
        if (std::ranges::count(attempts, m_attempts[row].call, &wire::HeldAttempt::call) == 0)
            delete list.takeTopLevelItem(int(row));
    }
    m_attempts = attempts;
    while (list.topLevelItemCount() > attempts.size())
        delete list.takeTopLevelItem(0);
    for (int row = 0; row < attempts.size(); ++row) {
        const wire::HeldAttempt &held = attempts[row];
        auto *item =
            row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        const bool isCall = held.hold == wire::Hold::Call;
        item->setText(0, onOneLine(u"#%1 %2 %3"_s.arg(QString::number(held.task.number()),
                                                      Wording::kind(held.kind), held.subject))
                             .left(200));
        item->setText(1, QString::number(held.attempt));
        const QString status = held.isGivenUp ? tr("late answer")
                               : isCall       ? tr("call")
                                              : tr("answer");
        if (status == item->text(2))
            continue;
        item->setText(2, status);
        item->setIcon(2, iconOf(held.isGivenUp ? Symbol::Late
                                : isCall       ? Symbol::Queued
                                               : Symbol::Running));
    }
    if (selected().isEmpty() && !attempts.isEmpty())
        list.setCurrentItem(list.topLevelItem(0), 0,
                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    updateActions();
}

void HeldPanel::updateActions()
{
    const QList<wire::HeldAttempt> chosen = selected();
    const bool areCalls =
        std::ranges::count(chosen, wire::Hold::Answer, &wire::HeldAttempt::hold) == 0;
    for (QAction *action : menuActions())
        action->setEnabled(!chosen.isEmpty() && (areCalls || action == m_ui->releaseAction));
}

} // namespace cue
