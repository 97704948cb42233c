#include "wallpanel.h"

#include "camerapanel.h"
#include "liverun.h"
#include "ui_wallpanel.h"

#include <cuewatch/errortext.h>

#include <QApplication>
#include <QMenu>
#include <QTime>

using namespace Qt::StringLiterals;

namespace cue {

WallPanel::WallPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::WallPanel>()),
      m_layoutMenu(new QMenu(tr("La&yout"), this))
{
    m_ui->setupUi(this);
    cameras().addCommands({m_ui->playAction, m_ui->playBatchAction, m_ui->closeAction});
    m_ui->wall->addActions({m_ui->playAction, m_ui->closeAction, m_ui->closeBatchAction,
                            m_ui->enlargeAction, m_ui->statisticsAction});
    m_ui->playButton->setDefaultAction(m_ui->playAction);
    m_ui->closeWindowButton->setDefaultAction(m_ui->closeAction);
    m_ui->closeBatchButton->setDefaultAction(m_ui->closeBatchAction);
    m_ui->addButton->setDefaultAction(cameras().addMenu()->actions().constFirst());
    m_ui->addButton->setMenu(cameras().addMenu());
    m_ui->layoutButton->setMenu(m_layoutMenu);
    for (const QString &name : u"1x1 1x2 2x2 2x3 3x3 3x4 4x4 5x5"_s.split(u' '))
        m_layoutMenu->addAction(name, this,
                                [this, name] { m_liveRun->set(u"control.layout"_s, name); });

    connect(m_ui->playAction, &QAction::triggered, this,
            [this] { play(cameras().selectedCameras()); });
    connect(m_ui->playBatchAction, &QAction::triggered, this, &WallPanel::playBatch);
    connect(m_ui->closeAction, &QAction::triggered, this, &WallPanel::closeSelection);
    connect(m_ui->closeBatchAction, &QAction::triggered, this, [this] {
        m_liveRun->perform({steps::CloseBatch{.windows = m_ui->wall->selectedWindows()}});
    });
    connect(m_ui->statisticsAction, &QAction::toggled, m_ui->wall, &WallWidget::setShowsStatistics);
    connect(m_ui->enlargeAction, &QAction::triggered, m_ui->wall, &WallWidget::setEnlarged);
    connect(m_ui->wall, &WallWidget::enlargedChanged, m_ui->enlargeAction, &QAction::setChecked);
    connect(&cameras(), &CameraPanel::activated, this,
            [this](const QString &name) { play({name}); });
    connect(&cameras(), &CameraPanel::selectionChanged, this, &WallPanel::updateActions);
    connect(m_ui->wall, &WallWidget::selectionChanged, this, &WallPanel::updateActions);
    connect(m_ui->wall, &WallWidget::cameraDropped, this,
            [this](const QString &camera, int window) {
                if (m_scenarioRun->cameraNames().contains(camera))
                    m_liveRun->perform({steps::Play{camera, window}});
            });
}

WallPanel::~WallPanel() = default;

WallWidget &WallPanel::wall() const
{
    return *m_ui->wall;
}

CameraPanel &WallPanel::cameras() const
{
    return *m_ui->cameras;
}

void WallPanel::setRun(Run &run, TestEditor &editor)
{
    m_run = &run;
    m_scenarioRun = qobject_cast<ScenarioRun *>(m_run);
    m_liveRun = qobject_cast<LiveRun *>(m_run);
    m_ui->wall->setAcceptDrops(m_liveRun);
    if (m_scenarioRun) {
        connect(m_scenarioRun, &ScenarioRun::settingsChanged, this, &WallPanel::showSettings);
        if (m_scenarioRun->streams())
            connect(run.history(), &History::keyChanged, this, &WallPanel::askForAttention);
    }
    cameras().setRun(m_scenarioRun, editor);
    showHistory(run.history());
    cameras().setVisible(m_scenarioRun);
    m_ui->addButton->setVisible(m_scenarioRun);
    for (QWidget *button :
         {m_ui->playButton, m_ui->closeWindowButton, m_ui->closeBatchButton, m_ui->layoutButton})
        button->setVisible(m_liveRun);
    showSettings();
}

void WallPanel::showHistory(History *history)
{
    // Video is not kept, so an earlier moment shows only the names of its cameras.
    const bool hasVideo = m_scenarioRun && history == m_run->history();
    m_ui->wall->setRun(history, hasVideo ? m_scenarioRun->streams() : nullptr);
    cameras().showHistory(history);
}

QList<QAction *> WallPanel::taskActions() const
{
    return {m_ui->playAction, m_ui->playBatchAction, m_ui->closeAction, m_ui->closeBatchAction};
}

QList<QAction *> WallPanel::viewActions() const
{
    return {m_layoutMenu->menuAction(), m_ui->enlargeAction, m_ui->statisticsAction};
}

void WallPanel::showSettings()
{
    m_ui->layoutButton->setText(
        m_liveRun ? m_liveRun->session().settingsWithDefaults().control.layout->name()
                  : tr("Layout"));
    updateActions();
}

void WallPanel::updateActions()
{
    const bool hasQueue = m_liveRun != nullptr;
    const qsizetype selected = cameras().selectedCameras().size();
    m_ui->playAction->setEnabled(hasQueue && selected > 0);
    m_ui->playBatchAction->setEnabled(hasQueue && !m_liveRun->cameraNames().isEmpty());
    m_ui->closeAction->setEnabled(hasQueue && selected + m_ui->wall->selectedWindows().size() > 0);
    m_ui->closeBatchAction->setEnabled(hasQueue);
    m_ui->statisticsAction->setEnabled(m_scenarioRun && m_scenarioRun->streams());
    m_layoutMenu->setEnabled(hasQueue);
}

void WallPanel::askForAttention(const KeyChanged &lost)
{
    if (lost.fault.isEmpty() || lost.wanted.isEmpty() || QApplication::activeWindow())
        return;
    QApplication::alert(window());
    Q_EMIT warned(tr("%1 lost its video at %2: %3.")
                      .arg(lost.wanted, QTime::currentTime().toString(u"HH:mm:ss"_s),
                           translatedError(lost.fault)));
}

void WallPanel::play(const QStringList &names)
{
    const QList<int> windows = m_ui->wall->selectedWindows();
    for (qsizetype i = 0; m_liveRun && i < names.size(); ++i)
        m_liveRun->perform({steps::Play{names[i], windows.value(i)}});
}

void WallPanel::playBatch()
{
    const QStringList selected = m_ui->cameras->selectedCameras();
    const QList<int> windows = m_ui->wall->selectedWindows();
    const QStringList wanted = selected.size() > 1 ? selected : m_liveRun->cameraNames();
    const QStringList cameras = wanted.mid(0, m_liveRun->session().wall()->layout().windowCount());
    if (cameras.size() < wanted.size()) {
        Q_EMIT warned(tr("The wall has room for only %1 of the %2 cameras. Not played: %3.")
                          .arg(cameras.size())
                          .arg(wanted.size())
                          .arg(wanted.mid(cameras.size()).join(", "_L1)));
    } else if (!windows.isEmpty() && windows.size() != cameras.size()) {
        Q_EMIT warned(tr("The batch does not use the selected windows. To place it, select as many "
                         "windows as cameras."));
    }
    m_liveRun->perform({steps::PlayBatch{
        .cameras = cameras, .windows = windows.size() == cameras.size() ? windows : QList<int>()}});
}

void WallPanel::closeSelection()
{
    const QList<int> windows = m_ui->wall->selectedWindows();
    for (const int window : windows)
        m_liveRun->perform({steps::Close{.window = window}});
    if (!windows.isEmpty())
        return;
    for (const QString &camera : cameras().selectedCameras())
        m_liveRun->perform({steps::Close{camera}});
}

} // namespace cue
