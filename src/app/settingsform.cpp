#include "settingsform.h"

#include "monitor/plaintext.h"
#include "scenariorun.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cue {

// A field holds "1500, 200", "100-300" or "fail, ok" for what a file puts in brackets and quotes.
static QString fieldText(const SettingInfo &key, QString toml)
{
    static const QRegularExpression escaped(uR"(\\(["\\]))"_s);
    if (key.type == SettingInfo::Type::Text)
        return toml.sliced(1).chopped(1).replace(escaped, u"\\1"_s);
    static const QRegularExpression range(u"^{ min = (\\d+), max = (\\d+) }$"_s);
    static const QRegularExpression punctuation(u"[\\[\\]\"]|\\.0$"_s);
    return toml.replace(range, u"\\1-\\2"_s).remove(punctuation);
}

static QString tomlText(const SettingInfo &key, const QString &text)
{
    static const QRegularExpression range(u"^(\\d+) *(?:-|–|\\.\\.) *(\\d+)$"_s);
    static const QRegularExpression separator(u"[,，、 ]+"_s);
    static const QRegularExpression special(uR"((["\\]))"_s);
    if (key.type == SettingInfo::Type::Text)
        return u'"' + QString(text).replace(special, uR"(\\1)"_s) + u'"';
    const QStringList parts = text.split(separator, Qt::SkipEmptyParts);
    if (key.type == SettingInfo::Type::Answers)
        return "[\""_L1 + parts.join("\", \""_L1) + "\"]"_L1;
    if (key.type == SettingInfo::Type::Latency && text.contains(range))
        return QString(text).replace(range, u"{ min = \\1, max = \\2 }"_s);
    if (key.type == SettingInfo::Type::Latency && parts.size() > 1)
        return u'[' + parts.join(", "_L1) + u']';
    if (key.type != SettingInfo::Type::Number)
        return text;
    const bool isPercent = text.endsWith(u'%');
    bool isNumber = false;
    const double number = text.chopped(isPercent).replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? QString::number(isPercent ? number / 100 : number, 'g', 15) : text;
}

SettingsForm::SettingsForm(QWidget *parent)
    : QWidget(parent), m_layout(new QFormLayout(this)), m_problem(new QLabel)
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(3);
    m_problem->setObjectName(u"problemLabel"_s);
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setFrameShape(QFrame::StyledPanel);
    m_problem->setMargin(3);
    m_layout->addRow(m_problem);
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
    m_fields.clear();
    while (m_layout->rowCount() > 1)
        m_layout->removeRow(1);
    m_table = table;
    m_outer = outer;
    m_problem->hide();
    // New widgets would come last in the order of tabbing.
    QWidget *previous = this;
    for (const SettingInfo &key : keys) {
        QWidget *editor = createEditor(key);
        editor->setObjectName(key.name);
        editor->setAccessibleName(key.label);
        editor->setToolTip(plainToolTip(key.help + u'\n' + table + u'.' + key.name));
        m_layout->addRow(key.label, editor);
        m_fields.append({key, editor});
        const Qt::FocusPolicy policy = previous->focusPolicy();
        previous->setFocusPolicy(Qt::TabFocus);
        setTabOrder(previous, editor);
        std::exchange(previous, editor)->setFocusPolicy(policy);
    }
    showValues();
}

QWidget *SettingsForm::createEditor(const SettingInfo &key)
{
    if (key.type == SettingInfo::Type::Flag) {
        auto *box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this,
                [this, key](bool on) { commit(key, on ? u"true"_s : u"false"_s); });
        return box;
    }
    if (key.type == SettingInfo::Type::Word) {
        auto *box = new QComboBox;
        box->addItems(QStringList(QString()) + key.words);
        connect(box, &QComboBox::activated, this,
                [this, key](int index) { commit(key, key.words.value(index - 1)); });
        return box;
    }
    auto *edit = new QLineEdit;
    connect(edit, &QLineEdit::editingFinished, this, [this, key, edit] {
        if (edit->isModified() && !m_fields.isEmpty()) {
            commit(key, edit->text().trimmed());
            edit->setModified(!m_problem->isHidden());
        }
    });
    return edit;
}

void SettingsForm::commit(const SettingInfo &key, const QString &text)
{
    if (!m_run)
        return;
    const QString problem =
        m_run->set(m_table + u'.' + key.name,
                   text.isEmpty() ? std::nullopt : std::optional(tomlText(key, text)));
    m_problem->setText(tr("Not changed: %1.").arg(problem));
    m_problem->setVisible(!problem.isEmpty());
}

void SettingsForm::showValues()
{
    if (!m_run || !isVisible())
        return;
    const Session *session = &m_run->session();
    const auto own = settingValues(session->settings());
    const auto full = settingValues(session->settingsWithDefaults());
    const auto defaults = settingValues(Settings{
        .control = {session->settings().control.backend, session->settings().control.layout}}
                                            .withDefaults());
    for (const Field &field : std::as_const(m_fields)) {
        const auto valueIn = [&](const auto &values, const QString &table) {
            const auto found = values.find(table + u'.' + field.key.name);
            return found == values.end() ? QString() : fieldText(field.key, found->second);
        };
        const QString value = valueIn(own, m_table);
        const QString inherited =
            m_outer.isEmpty() ? valueIn(defaults, m_table) : valueIn(full, m_outer);
        if (auto *flag = qobject_cast<QCheckBox *>(field.editor)) {
            flag->setChecked(value == "true"_L1);
        } else if (auto *box = qobject_cast<QComboBox *>(field.editor)) {
            box->setItemText(0, tr("%1 (inherited)").arg(inherited));
            box->setCurrentIndex(int(field.key.words.indexOf(value)) + 1);
        } else if (auto *edit = qobject_cast<QLineEdit *>(field.editor)) {
            edit->setPlaceholderText(inherited.isEmpty()
                                             && field.key.type == SettingInfo::Type::Answers
                                         ? tr("such as: fail, hang, ok")
                                         : inherited);
            if (!edit->isModified() || !edit->hasFocus())
                edit->setText(value);
        }
    }
}

void SettingsForm::showEvent(QShowEvent * /*event*/)
{
    showValues();
}

} // namespace cue
