#include "settingsform.h"

#include "scenariorun.h"
#include "scenariowording.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace cue {

SettingsForm::SettingsForm(QWidget *parent) : ScenarioForm(parent), m_problem(new QLabel)
{
    m_problem->setObjectName(u"problemLabel"_s);
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setFrameShape(QFrame::StyledPanel);
    m_problem->setMargin(3);
    form().addRow(m_problem);
    connect(this, &ScenarioForm::edited, this, &SettingsForm::commit);
}

void SettingsForm::setRun(ScenarioRun *run)
{
    m_run = run;
    if (run)
        connect(run, &ScenarioRun::settingsChanged, this, &SettingsForm::showValues);
    showValues();
}

void SettingsForm::setTable(const QString &table, const QString &outer,
                            const QList<SettingInfo> &keys)
{
    setKeys(m_keys = keys);
    m_table = table;
    m_outer = outer;
    m_problem->hide();
    showValues();
}

void SettingsForm::commit(const QString &name)
{
    if (!m_run)
        return;
    KeyValues given = values();
    const QString problem = m_run->set(
        m_table + u'.' + name, given.contains(name) ? std::optional(given[name]) : std::nullopt);
    m_problem->setText(tr("Not changed: %1.").arg(ScenarioWording::withLabels(problem, m_keys)));
    m_problem->setVisible(!problem.isEmpty());
    if (auto *edit = findChild<QLineEdit *>(name))
        edit->setModified(!problem.isEmpty());
}

void SettingsForm::showValues()
{
    if (!m_run || !isVisible())
        return;
    const auto valuesIn = [this](const Settings &settings, const QString &table) {
        KeyValues all = settingValues(settings);
        KeyValues own;
        for (const SettingInfo &key : std::as_const(m_keys))
            own[key.name] = all[table + u'.' + key.name];
        return own;
    };
    const Settings &settings = m_run->session().settings();
    const Settings bare{.control = {settings.control.backend, settings.control.layout}};
    setValues(valuesIn(settings, m_table),
              m_outer.isEmpty() ? valuesIn(bare.withDefaults(), m_table)
                                : valuesIn(m_run->session().settingsWithDefaults(), m_outer));
}

void SettingsForm::showEvent(QShowEvent * /*event*/)
{
    showValues();
}

} // namespace cue
