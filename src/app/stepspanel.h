#pragma once

#include <QWidget>

#include <cuewatch/step.h>

class QDialog;
class QMenu;

namespace cue {

class ListTable;
class LiveRun;
class StepsModel;
class Workspace;

/// Lists the run's steps, with the actions that change them and that undo a change.
class StepsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit StepsPanel(Workspace &workspace);

    void addTo(QMenu &menu) const;

Q_SIGNALS:
    /// A person has begun to change the steps, and should see them.
    void wanted();
    /// A change was not made, and a person should read why.
    void warned(const QString &text);

private:
    void layOut();
    void followRun();
    void updateActions();
    LiveRun &liveRun() const;
    Milliseconds present() const;
    void open(QDialog *dialog);
    void addStep();
    void editCurrent();
    void repeatCurrent();
    void deleteSelected();
    void expectOutcome();
    void report(const QString &error);

    Workspace &m_workspace;
    StepsModel *m_model;
    ListTable *m_table;
    QAction *m_undoAction;
    QAction *m_redoAction;
    QAction *m_addAction;
    QAction *m_faultAction;
    QAction *m_editAction;
    QAction *m_repeatAction;
    QAction *m_deleteAction;
    QAction *m_expectAction;
    QAction *m_outcomeAction;
};

} // namespace cue
