#include "stepspanel.h"

#include "actions.h"
#include "expectationdialog.h"
#include "faultdialog.h"
#include "listtable.h"
#include "liverun.h"
#include "monitor/plaintext.h"
#include "stepdialog.h"
#include "stepsmodel.h"
#include "workspace.h"

#include <QBoxLayout>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace cue {

StepsPanel::StepsPanel(Workspace &workspace)
    : m_workspace(workspace), m_model(new StepsModel(this)), m_table(new ListTable),
      m_undoAction(createAction(this, "undoAction", {}, QKeySequence::Undo)),
      m_redoAction(createAction(this, "redoAction", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Z)),
      m_addAction(createAction(this, "addStepAction", tr("&Add Step…"), Qt::Key_Insert)),
      m_faultAction(createAction(this, "addFaultAction", tr("Add Timed &Fault…"))),
      m_editAction(createAction(this, "editStepAction", tr("&Edit Step…"))),
      m_repeatAction(createAction(this, "duplicateStepAction", tr("Re&peat Step…"))),
      m_deleteAction(createAction(this, "deleteStepAction", tr("&Delete Steps"))),
      m_expectAction(createAction(this, "expectAction", tr("E&xpect of the Run…"))),
      m_outcomeAction(createAction(this, "expectOutcomeAction", tr("Expect &What Happened")))
{
    setObjectName(u"stepsPanel"_s);
    layOut();
    m_redoAction->setShortcuts({m_redoAction->shortcut(), Qt::CTRL | Qt::Key_Y});
    addViewShortcut(*m_table, m_deleteAction, Qt::Key_Delete);

    TestEditor *editor = &workspace.editor();
    connect(m_undoAction, &QAction::triggered, editor, &TestEditor::undo);
    connect(m_redoAction, &QAction::triggered, editor, &TestEditor::redo);
    connect(m_addAction, &QAction::triggered, this, &StepsPanel::addStep);
    connect(m_faultAction, &QAction::triggered, this,
            [this] { open(new FaultDialog(m_workspace, present(), this)); });
    connect(m_editAction, &QAction::triggered, this, &StepsPanel::editCurrent);
    connect(m_repeatAction, &QAction::triggered, this, &StepsPanel::repeatCurrent);
    connect(m_deleteAction, &QAction::triggered, this, &StepsPanel::deleteSelected);
    connect(m_expectAction, &QAction::triggered, this,
            [this] { open(new ExpectationDialog(m_workspace, this)); });
    connect(m_outcomeAction, &QAction::triggered, this, &StepsPanel::expectOutcome);
    connect(m_table, &QTableView::activated, this, &StepsPanel::editCurrent);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &StepsPanel::updateActions);
    connect(m_model, &StepsModel::rowsInserted, this, [this](const QModelIndex &, int, int last) {
        m_table->scrollTo(m_model->index(last, 0));
    });
    connect(editor, &TestEditor::changed, this, &StepsPanel::updateActions);
    connect(&workspace, &Workspace::runChanged, this, &StepsPanel::followRun);
    followRun();
}

void StepsPanel::layOut()
{
    m_table->setObjectName(u"stepList"_s);
    m_table->setAccessibleName(tr("Steps"));
    m_table->setToolTip(tr("The steps of this test. Double-click one to edit it"));
    m_table->setEmptyText(tr("No steps yet. Add one, or play a camera."));
    m_table->setModel(m_model);
    m_table->addActions({m_editAction, m_repeatAction, m_deleteAction, m_addAction, m_faultAction,
                         m_expectAction, m_outcomeAction});
    setFocusProxy(m_table);

    auto *buttons = new QHBoxLayout;
    const auto add = [&](const char *name, QAction *action, const QString &text,
                         const QString &tip) {
        action->setIconText(text);
        action->setToolTip(tip);
        auto *button = new QToolButton;
        button->setObjectName(name);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setDefaultAction(action);
        buttons->addWidget(button);
    };
    add("addStepButton", m_addAction, tr("Add…"),
        tr("Add a step at any time, once or again and again"));
    add("addFaultButton", m_faultAction, tr("Fault…"),
        tr("Make calls slow or unreliable from one time until another"));
    add("expectButton", m_expectAction, tr("Expect…"), tr("Say what the whole run must come to"));
    add("deleteStepButton", m_deleteAction, tr("Delete"),
        tr("Delete the selected steps, and replay the run without them"));
    add("undoButton", m_undoAction, tr("Undo"), tr("Replay the run without the last change"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_table);
    layout->addLayout(buttons);
}

void StepsPanel::addTo(QMenu &menu) const
{
    menu.addActions({m_undoAction, m_redoAction});
    menu.addSeparator();
    menu.addActions({m_addAction, m_faultAction, m_editAction, m_repeatAction, m_deleteAction});
    menu.addSeparator();
    menu.addActions({m_expectAction, m_outcomeAction});
}

void StepsPanel::followRun()
{
    const bool isReplay = m_workspace.editor().isReplaying();
    if (!isReplay) {
        for (TestDialog *dialog : findChildren<TestDialog *>())
            dialog->reject();
    }
    const int top = m_table->rowAt(0);
    m_model->setRun(m_workspace.runAs<LiveRun>());
    // The last row may be that of the expectations, so the latest time is in one of the last two.
    int width = fontMetrics().horizontalAdvance(u"00:00.000"_s);
    for (int row = std::max(m_model->rowCount() - 2, 0); row < m_model->rowCount(); ++row) {
        const QString time = m_model->index(row, StepsModel::TimeColumn).data().toString();
        width = std::max(width, fontMetrics().horizontalAdvance(time));
    }
    m_table->setColumnWidth(StepsModel::TimeColumn, width + 34);
    if (isReplay)
        m_table->scrollTo(m_model->index(top, 0), QAbstractItemView::PositionAtTop);
    updateActions();
}

void StepsPanel::updateActions()
{
    const auto name = [](QAction *action, const QString &text, const QString &change) {
        action->setText(text.arg(plainMenuText(shortened(onOneLine(change), 40))).trimmed());
        action->setEnabled(!change.isEmpty());
    };
    name(m_undoAction, tr("&Undo %1"), m_workspace.editor().undoText());
    name(m_redoAction, tr("&Redo %1"), m_workspace.editor().redoText());
    for (QAction *action : {m_addAction, m_faultAction, m_expectAction, m_outcomeAction})
        action->setEnabled(m_workspace.runAs<LiveRun>());
    const QList<int> rows = m_table->selectedRows();
    m_editAction->setEnabled(rows.size() == 1);
    m_repeatAction->setEnabled(rows.size() == 1 && m_model->stepIndex(rows.first()));
    m_deleteAction->setEnabled(!rows.isEmpty());
}

// The actions that use this are enabled only for a live run.
LiveRun &StepsPanel::liveRun() const
{
    return *m_workspace.runAs<LiveRun>();
}

Milliseconds StepsPanel::present() const
{
    return duration_cast<Milliseconds>(m_workspace.clockDriver().now());
}

void StepsPanel::open(QDialog *dialog)
{
    const int added = liveRun().session().stepCount();
    connect(dialog, &QDialog::accepted, this, [this, added] {
        if (added < liveRun().session().stepCount())
            m_table->setCurrentIndex(m_model->index(m_model->rowOf(added), 0));
    });
    Q_EMIT wanted();
    dialog->open();
}

void StepsPanel::addStep()
{
    const QString camera = liveRun().cameraNames().value(0);
    open(new StepDialog(m_workspace, {steps::Play{camera}, present()}, std::nullopt, this));
}

void StepsPanel::editCurrent()
{
    if (const auto index = m_model->stepIndex(m_table->selectedRows().value(0, -1)))
        open(new StepDialog(m_workspace, liveRun().session().step(*index), index, this));
    else
        m_expectAction->trigger();
}

void StepsPanel::repeatCurrent()
{
    const auto index = m_model->stepIndex(m_table->selectedRows().value(0, -1));
    if (!index)
        return;
    Step step = liveRun().session().step(*index);
    Submission task = step.submission();
    task.name.clear();
    task.expect.started = task.expect.ended = std::nullopt;
    step.setSubmission(task);
    step.at = std::max(present(), step.at + std::chrono::seconds(1));
    step.round = 0;
    open(new StepDialog(m_workspace, step, std::nullopt, this));
}

void StepsPanel::deleteSelected()
{
    report(m_workspace.editor().apply(tr("Delete Steps"), [this](Scenario &test, RunSetup &) {
        std::vector<bool> isDeleted(test.steps.size());
        for (const int row : m_table->selectedRows()) {
            if (const auto index = m_model->stepIndex(row))
                isDeleted[size_t(*index)] = true;
            else
                test.expect = {};
        }
        std::vector<Step> all = std::exchange(test.steps, {});
        for (size_t index = 0; index < all.size(); ++index) {
            if (!isDeleted[index])
                test.steps.push_back(std::move(all[index]));
        }
        return QString();
    }));
}

void StepsPanel::expectOutcome()
{
    Session &session = liveRun().session();
    if (!session.isAtRest())
        return report(tr("the run is still going, so let it reach its end first"));
    report(m_workspace.editor().apply(tr("Expect What Happened"), [&](Scenario &test, RunSetup &) {
        const QString title = test.title;
        const QString about = test.about;
        test = session.toScenario();
        test.title = title;
        test.about = about;
        return QString();
    }));
}

void StepsPanel::report(const QString &error)
{
    if (!error.isEmpty())
        Q_EMIT warned(tr("Not changed: %1.").arg(error));
}

} // namespace cue
