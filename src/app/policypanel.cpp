#include "policypanel.h"

#include "liverun.h"
#include "ui_policypanel.h"

using namespace Qt::StringLiterals;

namespace cue {

PolicyPanel::PolicyPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PolicyPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->scopeBox);
    connect(m_ui->scopeBox, &QComboBox::currentIndexChanged, this, &PolicyPanel::showScope);
    showScope();
}

PolicyPanel::~PolicyPanel() = default;

void PolicyPanel::setRun(LiveRun *run)
{
    m_ui->form->setRun(run);
    setEnabled(run);
}

void PolicyPanel::showScope()
{
    // The form lists every task, the kinds of task in their order, init, and the queue.
    constexpr int initScope = int(WallRequest::Kind::Work) + 2;
    const int scope = m_ui->scopeBox->currentIndex();
    const QString queue = u"queue"_s;
    if (scope > initScope) {
        m_ui->form->setTable(queue, {}, queueSettingInfo());
        m_ui->reachLabel->setText(tr("A change applies at once, to tasks already submitted too."));
    } else if (scope == initScope) {
        m_ui->form->setTable(u"queue.init"_s, {}, initSettingInfo());
        m_ui->reachLabel->setText(tr("A change applies from the next init on."));
    } else {
        if (scope == 0)
            m_ui->form->setTable(queue, {}, policySettingInfo());
        else
            m_ui->form->setTable(queue + u'.' + word(WallRequest::Kind(scope - 1)), queue,
                                 policySettingInfo());
        m_ui->reachLabel->setText(
            tr("A change reaches new tasks. Those already submitted keep their policy."));
    }
}

} // namespace cue
