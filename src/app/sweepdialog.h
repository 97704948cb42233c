#pragma once

#include "runsetup.h"

#include <cuewatch/sweep.h>

#include <QDialog>
#include <QFuture>

#include <memory>

namespace cue {

namespace Ui {
class SweepDialog;
}

/// Runs a scenario over many seeds and settings, and shows how its tasks end.
class SweepDialog : public QDialog
{
    Q_OBJECT

public:
    /// Sweeps the scenario of \a setup, with its settings.
    SweepDialog(RunSetup setup, QString title, QWidget *parent);
    /// Has the choices and the results of \a earlier, in the present language.
    SweepDialog(const SweepDialog &earlier, QWidget *parent);
    /// Cancels the sweep.
    ~SweepDialog() override;

    /// Whether \a setup is the one that it sweeps, or the run that was last chosen from it.
    bool isFor(const RunSetup &setup) const;

Q_SIGNALS:
    /// A person chose one of the runs to watch.
    void runChosen(const cue::RunSetup &setup);

private:
    void fillExportMenu();
    QList<QStringList> tableText() const;
    void savePlot();
    void report(const QString &error);
    void run();
    void plot();
    void showResults(const Sweep &sweep, const QList<SweepResult> &results);
    void fillRow(int row);
    void showInherited();
    void chooseRun(const QModelIndex &index);

    std::unique_ptr<Ui::SweepDialog> m_ui;
    RunSetup m_setup;
    QString m_title;
    Settings m_chosen; ///< Those of the run that was last chosen from the results.
    Sweep m_shown;
    QList<SweepResult> m_results;
    QFuture<void> m_running;
};

} // namespace cue
