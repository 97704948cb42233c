#pragma once

#include <cuewatch/settingkeys.h>

#include <QWidget>

class QFormLayout;
class QLabel;

namespace cue {

class ScenarioRun;

/// Edits one table of the live run's settings. An empty field inherits, and shows what.
class SettingsForm : public QWidget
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
    struct Field
    {
        SettingInfo key;
        QWidget *editor = nullptr;
    };

    QWidget *createEditor(const SettingInfo &key);
    void commit(const SettingInfo &key, const QString &text);
    void showValues();

    ScenarioRun *m_run = nullptr;
    QFormLayout *m_layout;
    QLabel *m_problem;
    QString m_table;
    QString m_outer;
    QList<Field> m_fields;
};

} // namespace cue
