#include "wallpanel.h"

#include "cameradialog.h"
#include "icons.h"
#include "liverun.h"
#include "monitor/plaintext.h"
#include "ui_wallpanel.h"

#include <QMenu>
#include <QMimeData>
#include <QStandardItemModel>

using namespace Qt::StringLiterals;

namespace cue {

namespace {

class CameraModel final : public QStandardItemModel
{
public:
    using QStandardItemModel::QStandardItemModel;

    QStringList mimeTypes() const override { return {WallWidget::cameraMimeType}; }
    Qt::DropActions supportedDragActions() const override { return Qt::CopyAction; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override
    {
        auto *data = new QMimeData;
        data->setData(WallWidget::cameraMimeType, indexes.value(0).data().toString().toUtf8());
        return data;
    }
};

} // namespace

WallPanel::WallPanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::WallPanel>()), m_cameras(new CameraModel(this)),
      m_layoutMenu(new QMenu(tr("La&yout"), this))
{
    m_ui->setupUi(this);
    m_ui->cameraList->setModel(m_cameras);
    m_ui->cameraList->addActions({m_ui->playAction, m_ui->playBatchAction, m_ui->closeAction,
                                  m_ui->editCameraAction, m_ui->addCameraAction});
    m_ui->wall->addActions(
        {m_ui->playAction, m_ui->closeAction, m_ui->closeBatchAction, m_ui->statisticsAction});
    m_ui->closeWindowButton->setDefaultAction(m_ui->closeAction);
    m_ui->closeBatchButton->setDefaultAction(m_ui->closeBatchAction);
    m_ui->addButton->setDefaultAction(m_ui->addCameraAction);
    m_ui->layoutButton->setMenu(m_layoutMenu);
    for (const QString &name : u"1x1 1x2 2x2 2x3 3x3 3x4 4x4 5x5"_s.split(u' '))
        m_layoutMenu->addAction(name, this,
                                [this, name] { m_liveRun->set(u"control.layout"_s, name); });

    connect(m_ui->playAction, &QAction::triggered, this, [this] { play(selectedCameras()); });
    connect(m_ui->playBatchAction, &QAction::triggered, this, &WallPanel::playBatch);
    connect(m_ui->closeAction, &QAction::triggered, this, &WallPanel::closeSelection);
    connect(m_ui->closeBatchAction, &QAction::triggered, this, [this] {
        m_liveRun->perform({steps::CloseBatch{.windows = m_ui->wall->selectedWindows()}});
    });
    connect(m_ui->addCameraAction, &QAction::triggered, this, [this] { editCamera({}); });
    connect(m_ui->editCameraAction, &QAction::triggered, this,
            [this] { editCamera(selectedCameras().value(0)); });
    connect(m_ui->statisticsAction, &QAction::toggled, m_ui->wall, &WallWidget::setShowsStatistics);
    connect(m_ui->cameraList, &QListView::activated, this,
            [this](const QModelIndex &index) { play({index.data().toString()}); });
    connect(m_ui->cameraList->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &WallPanel::updateActions);
    connect(m_ui->wall, &WallWidget::selectionChanged, this, &WallPanel::updateActions);
    connect(m_ui->wall, &WallWidget::keyChosen, this,
            [this](const QString &key) { Q_EMIT taskChosen(m_ui->wall->latestTask(key)); });
    connect(m_ui->wall, &WallWidget::cameraDropped, this,
            [this](const QString &camera, int window) {
                if (m_scenarioRun->cameraNames().contains(camera))
                    m_liveRun->perform({steps::Play{camera, window}});
            });
}

WallPanel::~WallPanel() = default;

void WallPanel::setRun(Run &run)
{
    m_run = &run;
    m_scenarioRun = qobject_cast<ScenarioRun *>(m_run);
    m_liveRun = qobject_cast<LiveRun *>(m_run);
    showHistory(run.history());
    m_ui->wall->setAcceptDrops(m_liveRun);
    if (m_scenarioRun)
        connect(m_scenarioRun, &ScenarioRun::settingsChanged, this, &WallPanel::showSettings);
    for (CameraDialog *dialog : findChildren<CameraDialog *>()) {
        if (dialog->isVisible())
            dialog->reject();
    }
    showSettings();
}

void WallPanel::showHistory(History *history)
{
    m_history = history;
    // Video is not kept, so an earlier moment shows only the names of its cameras.
    const bool hasVideo = m_scenarioRun && history == m_run->history();
    m_ui->wall->setRun(history, hasVideo ? m_scenarioRun->streams() : nullptr);
}

QList<QAction *> WallPanel::taskActions() const
{
    return {m_ui->playAction,       m_ui->playBatchAction, m_ui->closeAction,
            m_ui->closeBatchAction, m_ui->addCameraAction, m_ui->editCameraAction};
}

QList<QAction *> WallPanel::viewActions() const
{
    return {m_layoutMenu->menuAction(), m_ui->statisticsAction};
}

void WallPanel::outlineTask(TaskId id)
{
    const RunRecord &record = m_history->record();
    const RecordedTask *task = record.find(id);
    m_ui->wall->setMarkedKeys(task ? record.options(*task).keys : QStringList());
}

void WallPanel::showSettings()
{
    const QStringList cameras = m_scenarioRun ? m_scenarioRun->cameraNames() : QStringList();
    QStringList listed;
    for (int row = 0; row < m_cameras->rowCount(); ++row)
        listed.append(m_cameras->item(row)->text());
    if (listed != cameras) {
        m_cameras->clear();
        const QIcon icon = iconOf(Glyph::Camera);
        const int spacing = 2 * m_ui->cameraList->spacing();
        const QSize largest(fontMetrics().horizontalAdvance(u'0') * 20,
                            std::max(fontMetrics().height(), 16) + 6);
        int total = 0;
        for (const QString &name : cameras) {
            auto *item = new QStandardItem(icon, name);
            item->setToolTip(plainToolTip(name) + m_ui->cameraList->toolTip());
            m_cameras->appendRow(item);
            const int width = m_ui->cameraList->sizeHintForIndex(item->index()).width();
            item->setSizeHint({std::min(width, largest.width()), largest.height()});
            total += item->sizeHint().width() + spacing;
        }
        m_ui->cameraList->setCurrentIndex(m_cameras->index(0, 0));
        const int lines = total > m_ui->wall->sizeHint().width() - 30 ? 2 : 1;
        m_ui->cameraList->setFixedHeight(lines * (largest.height() + spacing) + spacing + 2);
    }
    m_ui->layoutButton->setText(
        m_liveRun ? m_liveRun->session().settingsWithDefaults().control.layout->name()
                  : tr("Layout"));
    updateActions();
}

void WallPanel::updateActions()
{
    const bool hasQueue = m_liveRun != nullptr;
    const qsizetype cameras = selectedCameras().size();
    const bool hasStreams = m_scenarioRun && m_scenarioRun->streams();
    m_ui->playAction->setEnabled(hasQueue && cameras > 0);
    m_ui->playBatchAction->setEnabled(hasQueue && m_cameras->rowCount() > 0);
    m_ui->closeAction->setEnabled(hasQueue && cameras + m_ui->wall->selectedWindows().size() > 0);
    m_ui->closeBatchAction->setEnabled(hasQueue);
    m_ui->addCameraAction->setEnabled(m_scenarioRun);
    m_ui->editCameraAction->setEnabled(cameras == 1);
    m_ui->statisticsAction->setEnabled(hasStreams);
    m_layoutMenu->setEnabled(hasQueue);
    m_ui->layoutButton->setEnabled(hasQueue);

    QAction *play = cameras > 1 ? m_ui->playBatchAction : m_ui->playAction;
    if (QAction *old = m_ui->playButton->defaultAction(); old != play) {
        m_ui->playButton->removeAction(old);
        m_ui->playButton->setDefaultAction(play);
    }
}

QStringList WallPanel::selectedCameras() const
{
    QStringList names;
    for (const QModelIndex &index : m_ui->cameraList->selectionModel()->selectedIndexes())
        names.append(index.data().toString());
    return names;
}

void WallPanel::play(const QStringList &cameras)
{
    const QList<int> windows = m_ui->wall->selectedWindows();
    for (qsizetype i = 0; m_liveRun && i < cameras.size(); ++i)
        m_liveRun->perform({steps::Play{cameras[i], windows.value(i)}});
}

void WallPanel::playBatch()
{
    const QStringList selected = selectedCameras();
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
    for (const QString &camera : windows.isEmpty() ? selectedCameras() : QStringList())
        m_liveRun->perform({steps::Close{camera}});
}

void WallPanel::editCamera(const QString &name)
{
    // A person's own camera does not belong among the faults of a demonstration.
    const bool hasStreams = m_scenarioRun->streams() != nullptr;
    const bool needsNewRun = !hasStreams || m_scenarioRun->setup().isBuiltIn();
    auto *dialog = new CameraDialog({name, m_scenarioRun->setup().camera(name),
                                     name.isEmpty() ? m_scenarioRun->cameraNames() : QStringList(),
                                     hasStreams, needsNewRun},
                                    this);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, this, [this, dialog, needsNewRun] {
        if (needsNewRun && !dialog->source().url.isEmpty())
            Q_EMIT streamsWanted(dialog->name(), dialog->source());
        else
            m_scenarioRun->setCamera(dialog->name(), dialog->source());
        // The person may have chosen to keep the run, and what they typed is then kept too.
        if (m_scenarioRun->setup().camera(dialog->name()) != dialog->source())
            return dialog->open();
        const auto row = int(m_scenarioRun->cameraNames().indexOf(dialog->name()));
        m_ui->cameraList->setCurrentIndex(m_cameras->index(row, 0));
        dialog->deleteLater();
    });
    dialog->open();
}

} // namespace cue
