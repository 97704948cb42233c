#include "scenarioform.h"

#include "monitor/plaintext.h"
#include "scenariowording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace cue {

static QString exampleOf(SettingInfo::Type type)
{
    if (type == SettingInfo::Type::Answers)
        return ScenarioForm::tr("such as: fail, hang, ok");
    if (type == SettingInfo::Type::Windows)
        return ScenarioForm::tr("such as 1: door, 2: till, or none");
    return type == SettingInfo::Type::Texts ? ScenarioForm::tr("names, with commas between them")
                                            : QString();
}

ScenarioForm::ScenarioForm(QWidget *parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(3);
}

void ScenarioForm::setKeys(const QList<SettingInfo> &keys)
{
    for (const Field &field : std::exchange(m_fields, {}))
        m_layout->removeRow(field.editor);
    // New widgets would come last in the order of tabbing.
    QWidget *previous = this;
    for (const SettingInfo &key : keys) {
        QWidget *editor = createEditor(key);
        editor->setObjectName(key.name);
        editor->setAccessibleName(key.label);
        editor->setToolTip(plainToolTip(key.help));
        m_layout->addRow(key.label, editor);
        m_fields.append({key, editor});
        // setTabOrder() ignores a widget that takes no focus, as the form itself does not.
        const Qt::FocusPolicy policy = previous->focusPolicy();
        previous->setFocusPolicy(Qt::TabFocus);
        setTabOrder(previous, editor);
        previous->setFocusPolicy(policy);
        previous = editor;
    }
}

QWidget *ScenarioForm::createEditor(const SettingInfo &key)
{
    const auto finish = [this, name = key.name] { Q_EMIT edited(name); };
    if (key.type == SettingInfo::Type::Flag) {
        auto *box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, finish);
        return box;
    }
    if (key.type == SettingInfo::Type::Word) {
        auto *box = new QComboBox;
        box->addItem({}, QString());
        for (const QString &word : key.words) {
            const bool isSetting = word.contains(u'.');
            box->addItem(isSetting ? ScenarioWording::setting(word).label
                                   : ScenarioWording::word(word),
                         word);
        }
        connect(box, &QComboBox::activated, this, finish);
        return box;
    }
    auto *edit = new QLineEdit;
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, finish] {
        if (edit->isModified() && !m_fields.isEmpty())
            finish();
    });
    return edit;
}

void ScenarioForm::setValues(const KeyValues &values, const KeyValues &inherits)
{
    for (Field &field : m_fields) {
        const auto valueIn = [&field](const KeyValues &all) {
            const auto found = all.find(field.key.name);
            return found == all.end() ? QString() : found->second;
        };
        field.given = valueIn(values);
        const QString text = ScenarioWording::fieldText(field.key, field.given);
        const QString inherited = ScenarioWording::fieldText(field.key, valueIn(inherits));
        if (auto *flag = qobject_cast<QCheckBox *>(field.editor)) {
            flag->setChecked(text == "true"_L1);
        } else if (auto *box = qobject_cast<QComboBox *>(field.editor)) {
            if (!inherited.isEmpty())
                box->setItemText(0, tr("%1 (inherited)").arg(ScenarioWording::word(inherited)));
            box->setCurrentIndex(
                std::max(box->findData(ScenarioWording::unquoted(field.given)), 0));
        } else if (auto *edit = qobject_cast<QLineEdit *>(field.editor)) {
            edit->setPlaceholderText(inherited.isEmpty() ? exampleOf(field.key.type) : inherited);
            if (!edit->isModified() || !edit->hasFocus())
                edit->setText(text);
        }
    }
}

KeyValues ScenarioForm::values() const
{
    KeyValues values;
    for (const Field &field : m_fields) {
        QString text;
        if (const auto *flag = qobject_cast<QCheckBox *>(field.editor))
            text = flag->isChecked() ? u"true"_s : u"false"_s;
        else if (const auto *box = qobject_cast<QComboBox *>(field.editor))
            text = box->currentData().toString();
        else if (const auto *edit = qobject_cast<QLineEdit *>(field.editor))
            text = edit->text().trimmed();
        if (!field.given.isEmpty() && text == ScenarioWording::fieldText(field.key, field.given))
            values.emplace(field.key.name, field.given);
        else if (!text.isEmpty())
            values.emplace(field.key.name, ScenarioWording::tomlText(field.key, text));
    }
    return values;
}

} // namespace cue
