#pragma once

#include "scenarioform.h"

class QLabel;

namespace cue {

class ScenarioRun;

/// Edits one table of the live run's settings. An empty field inherits, and shows what.
class SettingsForm : public ScenarioForm
{
    Q_OBJECT

public:
    explicit SettingsForm(QWidget *parent = nullptr);

    /// \a run is null if the run on show has no scenario.
    void setRun(ScenarioRun *run);
    /// \a table, and \a outer from which it inherits, are dotted keys.
    void setTable(const QString &table, const QString &outer, const QList<SettingInfo> &keys);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void commit(const QString &name);
    void showValues();

    ScenarioRun *m_run = nullptr;
    QLabel *m_problem;
    QString m_table;
    QString m_outer;
    QList<SettingInfo> m_keys;
};

} // namespace cue
