#include "stepdialog.h"

#include "liverun.h"
#include "scenario/keys.h"
#include "scenariowording.h"
#include "workspace.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace cue {

static void offerCompletions(QLineEdit &edit, const QStringList &names)
{
    auto *completer = new QCompleter(names, &edit);
    edit.setCompleter(completer);
    // A list that has only the name that was typed would cover the next field, and look like it.
    const auto hideIfComplete = [completer](const QString &text) {
        if (completer->completionCount() == 1 && completer->currentCompletion() == text)
            completer->popup()->hide();
    };
    QObject::connect(&edit, &QLineEdit::textEdited, completer, hideIfComplete,
                     Qt::QueuedConnection);
}

StepDialog::StepDialog(Workspace &workspace, const Step &step, std::optional<int> index,
                       QWidget *parent)
    : TestDialog(workspace, index ? tr("Edit Step") : tr("Add Step"), parent),
      m_kindBox(addChoice("kindBox", tr("&Do"), tr("What the step does"))), m_index(index),
      m_settings(workspace.runAs<LiveRun>()->session().settingsWithDefaults()),
      m_cameras(workspace.runAs<LiveRun>()->cameraNames())
{
    for (const Action &action : format::everyAction())
        m_kindBox->addItem(ScenarioWording::word(Step{action}.word()));
    m_kindBox->setCurrentIndex(int(step.action.index()));
    connect(m_kindBox, &QComboBox::currentIndexChanged, this, [this] { showKind(values()); });
    showKind(stepValues(step));
}

void StepDialog::showKind(KeyValues values)
{
    const Step blank{format::everyAction()[size_t(m_kindBox->currentIndex())]};
    const auto has = [](const QList<SettingInfo> &keys, const SettingInfo &key) {
        return std::ranges::count(keys, key.name, &SettingInfo::name) > 0;
    };
    QList<Page> pages{{tr("Step")}, {tr("Policy")}, {tr("Faults")}, {tr("Expect")}};
    for (SettingInfo &key : stepKeyInfo(blank.action)) {
        // Only a step by hand has a round, so other steps get no field for it.
        if (key.name == "round"_L1 && !values.contains(key.name))
            continue;
        if (blank.is<steps::Set>() && key.name == "key"_L1) {
            key.type = SettingInfo::Type::Word;
            for (const SettingInfo &setting : ScenarioWording::settings())
                key.words.append(setting.name);
            if (values.contains(key.name))
                key.words += ScenarioWording::unquoted(values[key.name]);
            key.words.removeDuplicates();
        }
        const int page = has(policySettingInfo(), key)       ? 1
                         : has(behaviourSettingInfo(), key)  ? 2
                         : key.name.startsWith("expect."_L1) ? 3
                                                             : 0;
        pages[page].keys.append(key);
    }

    // A more specific table comes later in the list, so that its values win.
    const QString calls = blank.word().section(u'_', 0, 0);
    const KeyValues settings = settingValues(m_settings);
    KeyValues inherits;
    for (const QString &table :
         QStringList{u"queue"_s, "queue."_L1 + blank.word(), "control."_L1 + calls}) {
        for (const SettingInfo &key : pages[1].keys + pages[2].keys) {
            if (const auto found = settings.find(table + u'.' + key.name); found != settings.end())
                inherits[key.name] = found->second;
        }
    }
    setPages(pages, values, inherits);
    if (auto *camera = findChild<QLineEdit *>(u"camera"_s))
        offerCompletions(*camera, m_cameras);
}

QString StepDialog::change(Scenario &test) const
{
    const Action &kind = format::everyAction()[size_t(m_kindBox->currentIndex())];
    KeyValues given = values();
    // The type of a new value is known only now that its key has been chosen.
    if (given.contains(u"key"_s) && given.contains(u"to"_s)) {
        const SettingInfo setting =
            ScenarioWording::setting(ScenarioWording::unquoted(given[u"key"_s]));
        if (QString &to = given[u"to"_s]; to.startsWith(u'"'))
            to = ScenarioWording::tomlText(setting, ScenarioWording::unquoted(to));
    }
    const int index = m_index.value_or(int(test.steps.size()));
    const int line = m_index ? test.steps[size_t(index)].line : 0;
    if (m_index)
        test.steps.erase(test.steps.begin() + index);
    const ReadResult read = readWithStep(test, kind, given);
    if (!read.scenario)
        return read.error.message;
    Step step = read.scenario->steps.back();
    step.line = line;
    test.steps.insert(test.steps.begin() + index, std::move(step));
    return {};
}

} // namespace cue
