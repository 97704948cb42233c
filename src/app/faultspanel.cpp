#include "faultspanel.h"

#include "scenariorun.h"
#include "ui_faultspanel.h"

using namespace Qt::StringLiterals;

namespace cue {

// In the order of the form's list. The first two can be set for one camera.
constexpr std::array callTables{"play"_L1, "close"_L1, "init"_L1, "work"_L1};

FaultsPanel::FaultsPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::FaultsPanel>())
{
    m_ui->setupUi(this);
    m_ui->cameraBox->addItem(tr("of every camera"));
    m_ui->failNextButton->setDefaultAction(m_ui->failNextAction);
    m_ui->dropButton->setDefaultAction(m_ui->dropAction);
    setFocusProxy(m_ui->callBox);

    connect(m_ui->callBox, &QComboBox::currentIndexChanged, this, &FaultsPanel::showScope);
    connect(m_ui->cameraBox, &QComboBox::currentIndexChanged, this, &FaultsPanel::showScope);
    connect(m_ui->showAction, &QAction::triggered, this, &FaultsPanel::wanted);
    connect(m_ui->dropAction, &QAction::triggered, this,
            [this] { m_run->perform({steps::Disconnect()}); });
    connect(m_ui->failNextAction, &QAction::triggered, this, [this] {
        m_run->perform({steps::FailNext{m_ui->countBox->value(), camera()}});
    });
    showScope();
}

FaultsPanel::~FaultsPanel() = default;

void FaultsPanel::setRun(ScenarioRun *run)
{
    m_run = run;
    m_ui->form->setRun(run);
    setEnabled(run);
    for (QAction *action : menuActions())
        action->setEnabled(run);
    if (run) {
        connect(run, &ScenarioRun::settingsChanged, this, &FaultsPanel::showCameras);
        connect(run, &ScenarioRun::progressed, this, &FaultsPanel::showFailuresLeft);
    }
    showCameras();
    showFailuresLeft();
}

QList<QAction *> FaultsPanel::menuActions() const
{
    return {m_ui->showAction, m_ui->failNextAction, m_ui->dropAction};
}

QString FaultsPanel::camera() const
{
    return m_ui->callBox->currentIndex() < 2 ? m_cameras.value(m_ui->cameraBox->currentIndex() - 1)
                                             : QString();
}

void FaultsPanel::showCameras()
{
    const QStringList cameras = m_run ? m_run->cameraNames() : QStringList();
    if (std::exchange(m_cameras, cameras) == cameras)
        return;
    m_ui->cameraBox->setCurrentIndex(0);
    m_ui->cameraBox->model()->removeRows(1, m_ui->cameraBox->count() - 1);
    for (const QString &name : std::as_const(m_cameras))
        m_ui->cameraBox->addItem(tr("of %1").arg(name));
}

void FaultsPanel::showScope()
{
    const int index = m_ui->callBox->currentIndex();
    const QString call = callTables[size_t(index)];
    const QString general = "control."_L1 + call;
    m_ui->cameraBox->setEnabled(index < 2);
    if (camera().isEmpty())
        m_ui->form->setTable(general, {}, behaviourSettingInfo());
    else
        m_ui->form->setTable(dottedKey({u"cameras"_s, camera(), call}), general,
                             behaviourSettingInfo());
    showFailuresLeft();
}

void FaultsPanel::showFailuresLeft()
{
    const int left = m_run ? m_run->session().control().failuresLeft(camera()) : 0;
    m_ui->leftLabel->setText(left > 0 ? tr("calls (%1 to go)").arg(left) : tr("calls"));
}

} // namespace cue
