#include "camerapanel.h"

#include "actions.h"
#include "cameradialog.h"
#include "cameraedits.h"
#include "cameramodel.h"
#include "camerarows.h"
#include "listtable.h"
#include "scenariorun.h"
#include "scenariowording.h"
#include "testeditor.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace cue {

CameraPanel::CameraPanel(QWidget *parent)
    : QWidget(parent), m_model(new CameraModel(this)), m_filter(new QSortFilterProxyModel(this)),
      m_table(new ListTable), m_searchEdit(new QLineEdit), m_addMenu(new QMenu(this)),
      m_addAction(createAction(this, "addCameraAction", tr("Add &Camera…"))),
      m_pasteAction(createAction(this, "pasteCamerasAction",
                                 tr("Paste Cameras from a &Spreadsheet"), QKeySequence::Paste)),
      m_editAction(createAction(this, "editCameraAction", tr("Edit or Re&name Camera…"))),
      m_removeAction(createAction(this, "removeCamerasAction", tr("Re&move Cameras"))),
      m_searchAction(
          createAction(this, "searchCamerasAction", tr("Searc&h Cameras"), Qt::CTRL | Qt::Key_K))
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table->setObjectName(u"cameraList"_s);
    m_table->setAccessibleName(tr("Cameras"));
    m_table->setToolTip(tr("Paste rows from a spreadsheet here to add cameras"));
    m_table->setEmptyText(tr("No cameras here. Add one, or paste rows from a spreadsheet."));
    m_table->setModel(m_filter);
    m_table->setDragDropMode(QAbstractItemView::DragOnly);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u'0') * 12);
    m_table->addActions({m_editAction, m_removeAction, m_addAction, m_pasteAction, m_searchAction});
    addViewShortcut(*m_table, m_editAction, Qt::Key_F2);
    addViewShortcut(*m_table, m_removeAction, Qt::Key_Delete);
    m_addAction->setIconText(tr("Add…"));
    m_addAction->setToolTip(tr("Add a camera. The arrow offers to paste many from a spreadsheet"));
    m_addMenu->addActions({m_addAction, m_pasteAction});
    m_searchEdit->setObjectName(u"cameraSearch"_s);
    m_searchEdit->setAccessibleName(tr("Search cameras"));
    m_searchEdit->setPlaceholderText(tr("Search cameras"));
    m_searchEdit->setToolTip(tr("Shows only the cameras that have this text in any column"));
    m_searchEdit->setClearButtonEnabled(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_searchEdit);
    layout->addWidget(m_table);

    connect(m_searchEdit, &QLineEdit::textChanged, m_filter,
            &QSortFilterProxyModel::setFilterFixedString);
    connect(m_searchAction, &QAction::triggered, this, [this] {
        m_searchEdit->show();
        m_searchEdit->setFocus(Qt::ShortcutFocusReason);
    });
    connect(m_addAction, &QAction::triggered, this, [this] { editCamera({}); });
    connect(m_editAction, &QAction::triggered, this,
            [this] { editCamera(selectedCameras().value(0)); });
    connect(m_pasteAction, &QAction::triggered, this, &CameraPanel::paste);
    connect(m_removeAction, &QAction::triggered, this, &CameraPanel::removeSelected);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        Q_EMIT activated(m_model->names().value(m_filter->mapToSource(index).row()));
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CameraPanel::updateActions);
    connect(m_filter, &QAbstractItemModel::modelReset, this, &CameraPanel::showCameras);
}

void CameraPanel::setRun(ScenarioRun *run, TestEditor &editor)
{
    m_run = run;
    m_editor = &editor;
    const QStringList selected = selectedCameras();
    if (!editor.isReplaying()) {
        m_searchEdit->clear();
        for (CameraDialog *dialog : findChildren<CameraDialog *>()) {
            if (dialog->isVisible())
                dialog->reject();
        }
    }
    m_model->setRun(run);
    if (run)
        connect(run, &ScenarioRun::settingsChanged, this, &CameraPanel::showColumns);
    if (editor.isReplaying())
        select(selected);
}

void CameraPanel::showHistory(History *history)
{
    m_model->showHistory(history);
}

void CameraPanel::addCommands(const QList<QAction *> &actions)
{
    m_table->insertActions(m_editAction, actions);
}

QList<QAction *> CameraPanel::menuActions() const
{
    return {m_addAction, m_pasteAction, m_editAction, m_removeAction, m_searchAction};
}

void CameraPanel::showCameras()
{
    constexpr int rowsInSight = 4;
    m_searchEdit->setVisible(m_model->rowCount() > 2 * rowsInSight
                             || !m_searchEdit->text().isEmpty());
    showColumns();
    m_table->setMinimumHeight(m_table->horizontalHeader()->sizeHint().height()
                              + rowsInSight * m_table->verticalHeader()->defaultSectionSize() + 2);
    m_table->setCurrentIndex(m_filter->index(0, 0));
    updateActions();
}

void CameraPanel::showColumns()
{
    const auto hasGroup = [this](const QString &name) { return !m_run->groupOf(name).isEmpty(); };
    m_table->setColumnHidden(CameraModel::GroupColumn,
                             std::ranges::none_of(m_model->names(), hasGroup));
    m_table->setColumnHidden(CameraModel::SourceColumn, !m_run || !m_run->streams());
}

void CameraPanel::updateActions()
{
    const qsizetype selected = m_table->selectedRows().size();
    for (QAction *action : {m_addAction, m_pasteAction, m_searchAction})
        action->setEnabled(m_run);
    m_editAction->setEnabled(selected == 1);
    m_removeAction->setEnabled(selected > 0);
    Q_EMIT selectionChanged();
}

QStringList CameraPanel::selectedCameras() const
{
    QStringList names;
    for (const int row : m_table->selectedRows())
        names.append(m_model->names().value(m_filter->mapToSource(m_filter->index(row, 0)).row()));
    return names;
}

void CameraPanel::select(const QStringList &names)
{
    QItemSelection selection;
    for (const QString &name : names) {
        const QModelIndex index =
            m_filter->mapFromSource(m_model->index(int(m_model->names().indexOf(name)), 0));
        selection.select(index, index);
    }
    if (selection.isEmpty())
        return;
    m_table->setCurrentIndex(selection.first().topLeft());
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect
                                                     | QItemSelectionModel::Rows);
}

// A person's own camera does not belong among the faults of a demonstration.
bool CameraPanel::needsNewRun() const
{
    return !m_run->streams() || m_run->setup().isBuiltIn();
}

void CameraPanel::editCamera(const QString &name)
{
    QStringList others = m_run->cameraNames();
    others.removeAll(name);
    auto *dialog = new CameraDialog(
        {name, m_run->setup().camera(name), others, m_run->streams() != nullptr, needsNewRun(),
         m_run->setup().isStandIn ? std::nullopt : std::optional(m_run->groupOf(name))},
        this);
    connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::accepted, this, [=, this] { applyDialog(dialog, name); });
    dialog->open();
}

void CameraPanel::applyDialog(CameraDialog *dialog, const QString &oldName)
{
    const QString name = dialog->name();
    const CameraSource source = dialog->source();
    const bool isNewSource = oldName.isEmpty() || source != m_run->setup().camera(oldName);
    if (isNewSource && needsNewRun() && !source.url.isEmpty()) {
        Q_EMIT streamsWanted({{name, source}});
    } else if (!oldName.isEmpty() && name != oldName) {
        report(m_editor->apply(tr("Rename Camera"), [&](Scenario &test, RunSetup &setup) {
            renameCamera(test, setup, oldName, name);
            setup.setCamera(name, source);
            test.settings.cameras[name].setSource(source);
            return QString();
        }));
    } else if (isNewSource) {
        m_editor->remember(oldName.isEmpty() ? tr("Add Camera") : tr("Edit Camera"));
        m_run->setCamera(name, source);
    }
    // If the change was not made, as when the person chose to keep the old run, the dialog opens
    // again with what was typed.
    if (!m_run->cameraNames().contains(name) || m_run->setup().camera(name) != source)
        return dialog->open();
    if (const QString group = dialog->group();
        group != m_run->groupOf(name) && !m_run->setup().isStandIn) {
        const QString toml = ScenarioWording::quoted(group);
        report(m_run->set(dottedKey({u"cameras"_s, name, u"group"_s}),
                          group.isEmpty() ? std::nullopt : std::optional(toml)));
    }
    select({name});
    dialog->deleteLater();
}

void CameraPanel::paste()
{
    CameraRows rows = CameraRows::parse(QGuiApplication::clipboard()->text());
    using Camera = CameraRows::Camera;
#ifndef CUEWATCH_HAS_STREAMS
    rows.refuse(tr("this build plays no real video"),
                [](const Camera &camera) { return !camera.source.url.isEmpty(); });
#endif
    const bool startsRun = rows.hasSources() && needsNewRun();
    if (rows.hasSources() || m_run->streams()) {
        rows.refuse(tr("a real camera needs a source"),
                    [](const Camera &camera) { return camera.source.url.isEmpty(); });
    }
    rows.refuse(tr("there is a camera of that name already"), [&](const Camera &camera) {
        return !startsRun && m_run->setup().settings.cameras.contains(camera.name);
    });
    Cameras cameras;
    for (const Camera &camera : std::as_const(rows.cameras))
        cameras.insert(camera.name, camera.source);

    if (startsRun) {
        const ScenarioRun *before = m_run;
        Q_EMIT streamsWanted(cameras);
        if (m_run == before)
            return;
    } else if (!cameras.isEmpty()) {
        m_editor->remember(tr("Paste Cameras"));
        m_run->setCameras(cameras);
    }
    select(cameras.keys());
    const QString added = tr("Cameras added: %L1.").arg(cameras.size());
    if (!rows.rowsByProblem.isEmpty())
        Q_EMIT warned(added + u' ' + tr("These rows were left out:") + u'\n'
                      + rows.describeProblems());
    else if (cameras.isEmpty())
        Q_EMIT warned(
            tr("The clipboard holds no cameras. Copy rows with a name and a source first."));
    else
        Q_EMIT informed(added);
}

void CameraPanel::removeSelected()
{
    const QStringList names = selectedCameras();
    const QString error =
        m_editor->apply(tr("Remove Cameras"), [&](Scenario &test, RunSetup &setup) {
            for (const QString &name : names)
                removeCamera(test, setup, name);
            return QString();
        });
    if (error.isEmpty())
        Q_EMIT informed(
            tr("Cameras removed, with their steps: %L1. Undo brings them back.").arg(names.size()));
    report(error);
}

void CameraPanel::report(const QString &error)
{
    if (!error.isEmpty())
        Q_EMIT warned(tr("Not changed: %1.").arg(error));
}

} // namespace cue
