#include "scenariowording.h"

#include <cuewatch/wording.h>

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace cue {

using KeyType = SettingInfo::Type;

QString ScenarioWording::quoted(QString text)
{
    static const QRegularExpression special(uR"((["\\]))"_s);
    static const QRegularExpression control(uR"([\x00-\x1f\x7f])"_s);
    return u'"' + text.replace(special, uR"(\\1)"_s).replace(control, u" "_s) + u'"';
}

QString ScenarioWording::unquoted(const QString &toml)
{
    static const QRegularExpression escaped(uR"(\\(["\\]))"_s);
    return toml.mid(1, toml.size() - 2).replace(escaped, u"\\1"_s);
}

// In a list, a name needs quotes only if it holds a comma or a quote.
static QString namesAsField(const QString &toml)
{
    static const QRegularExpression entry(uR"re((?:(\d+) = )?("(?:[^"\\]|\\.)*"))re"_s);
    static const QRegularExpression needsQuotes(uR"([,，、\\]|^"\s|\s"$)"_s);
    QStringList entries;
    for (const auto &match : entry.globalMatch(toml)) {
        const QString name = match.captured(2);
        entries.append((match.capturedLength(1) > 0 ? match.captured(1) + ": "_L1 : QString())
                       + (name.contains(needsQuotes) ? name : ScenarioWording::unquoted(name)));
    }
    return entries.join(", "_L1);
}

static QString namesAsToml(const QString &text, bool hasWindows)
{
    static const QString name = uR"re((?:("(?:[^"\\]|\\.)*")|([^,，、\s][^,，、]*)))re"_s;
    static const QRegularExpression plain(u"()"_s + name);
    static const QRegularExpression placed(uR"((?:(\d+)\s*[:：=]\s*)?)"_s + name);
    QStringList entries;
    for (const auto &match : (hasWindows ? placed : plain).globalMatch(text)) {
        const QString value = ScenarioWording::quoted(
            match.capturedLength(2) > 0 ? ScenarioWording::unquoted(match.captured(2))
                                        : match.captured(3).trimmed());
        const QString window =
            match.capturedLength(1) > 0 ? match.captured(1) : QString::number(entries.size() + 1);
        entries.append(hasWindows ? window + " = "_L1 + value : value);
    }
    return (hasWindows ? u"{ %1 }"_s : u"[%1]"_s).arg(entries.join(", "_L1));
}

static QString integerAsToml(const QString &text)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    return isNumber ? QString::number(number) : ScenarioWording::quoted(text);
}

QString ScenarioWording::word(const QString &word)
{
    const std::map<QStringView, QString> words{{u"play", tr("Play")},
                                               {u"close", tr("Close")},
                                               {u"play_batch", tr("Play as a batch")},
                                               {u"close_batch", tr("Close as a batch")},
                                               {u"work", tr("Other work")},
                                               {u"cancel", tr("Cancel a task")},
                                               {u"retry", tr("Retry a task")},
                                               {u"touch", tr("Touch a task")},
                                               {u"jump", tr("Jump the queue")},
                                               {u"limit", tr("Change the limit")},
                                               {u"pause", tr("Pause the queue")},
                                               {u"resume", tr("Resume the queue")},
                                               {u"clear", tr("Clear the queue")},
                                               {u"disconnect", tr("Drop the connection")},
                                               {u"init", tr("Ask for init again")},
                                               {u"answer", tr("Answer a call")},
                                               {u"fault", tr("Decide one call")},
                                               {u"set", tr("Change a setting")},
                                               {u"fail_next", tr("Fail the next calls")},
                                               {u"stop", tr("Stop the run")},
                                               {u"ok", tr("succeed")},
                                               {u"fail", tr("fail")},
                                               {u"refuse", tr("refuse")},
                                               {u"hang", tr("hang")},
                                               {u"keep", tr("keeps its place")},
                                               {u"back", tr("goes to the back")},
                                               {u"drop-oldest", tr("drops the oldest")},
                                               {u"reject", tr("drops the new task")},
                                               {u"opening", tr("opening")},
                                               {u"open", tr("open")}};
    if (const auto found = words.find(word); found != words.end())
        return found->second;
    for (int state = 0; state <= int(TaskState::Dropped); ++state) {
        if (cue::word(TaskState(state)) == word)
            return Wording::state(TaskState(state));
    }
    return word;
}

QString ScenarioWording::fieldText(const SettingInfo &key, QString toml)
{
    static const QRegularExpression range(uR"(^{(?=.*min = (\d+))(?=.*max = (\d+)).*}$)"_s);
    static const QRegularExpression punctuation(u"[\\[\\]\"]|\\.0$"_s);
    if (toml == "[]"_L1 || toml == "{}"_L1)
        return tr("none");
    if (key.type == KeyType::Text)
        return unquoted(toml);
    if (key.type == KeyType::Texts || key.type == KeyType::Windows)
        return namesAsField(toml);
    return toml.replace(range, u"\\1-\\2"_s).remove(punctuation);
}

QString ScenarioWording::tomlText(const SettingInfo &key, const QString &text)
{
    static const QRegularExpression range(u"^(\\d+) *(?:-|–|~|\\.\\.) *(\\d+)$"_s);
    static const QRegularExpression separator(u"[,、 ]+"_s);
    // A Chinese keyboard gives full-width digits and commas.
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    QStringList parts = plain.split(separator, Qt::SkipEmptyParts);
    const auto listOf = [&parts](QString (*convert)(const QString &)) -> QString {
        std::ranges::transform(parts, parts.begin(), convert);
        return u'[' + parts.join(", "_L1) + u']';
    };
    const bool isNone = text == tr("none");
    switch (key.type) {
    case KeyType::Flag:
        return text == "true"_L1 || text == "false"_L1 ? text : quoted(text);
    case KeyType::Word:
    case KeyType::Text:
    case KeyType::Any:
        return quoted(text);
    case KeyType::Texts:
        return namesAsToml(text, false);
    case KeyType::Windows:
        return namesAsToml(isNone ? QString() : text, true);
    case KeyType::Answers:
        return listOf([](const QString &answer) { return quoted(answer); });
    case KeyType::Integers:
        return isNone ? u"[]"_s : listOf(integerAsToml);
    case KeyType::Latency:
        if (const auto match = range.match(plain); match.hasMatch()) {
            return u"{ min = %1, max = %2 }"_s.arg(integerAsToml(match.captured(1)),
                                                   integerAsToml(match.captured(2)));
        }
        return parts.size() > 1 ? listOf(integerAsToml) : integerAsToml(plain);
    case KeyType::Integer:
        return integerAsToml(plain);
    case KeyType::Number:
        break;
    }
    const bool isPercent = plain.endsWith(u'%');
    bool isNumber = false;
    const double number = plain.chopped(isPercent).replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? QString::number(isPercent ? number / 100 : number, 'g', 15) : quoted(text);
}

QString ScenarioWording::withLabels(QString message, const QList<SettingInfo> &keys)
{
    for (const SettingInfo &key : keys) {
        if (key.name.contains(u'.'))
            message.replace(QRegularExpression(QRegularExpression::escape(key.name) + uR"(\b)"_s),
                            key.label);
        message.replace(quoted(key.name.section(u'.', -1)), quoted(key.label));
    }
    return message;
}

QStringList ScenarioWording::callTables()
{
    return {u"control.play"_s, u"control.close"_s, u"control.work"_s, u"control.init"_s};
}

QList<SettingInfo> ScenarioWording::settings()
{
    QList<SettingInfo> all;
    const auto add = [&all](const QString &table, const QList<SettingInfo> &keys) {
        for (const SettingInfo &key : keys)
            all.append(setting(table + u'.' + key.name));
    };
    add(u"queue"_s, policySettingInfo() + queueSettingInfo());
    for (const QString &table : callTables())
        add(table, behaviourSettingInfo());
    all.append(setting(u"control.layout"_s));
    all.append(setting(u"control.by_hand"_s));
    return all;
}

SettingInfo ScenarioWording::setting(const QString &key)
{
    if (key == "control.layout"_L1)
        return {key, tr("Layout"), {}, KeyType::Text};
    if (key == "control.by_hand"_L1)
        return {key, tr("Answer by hand"), {}, KeyType::Flag};
    const QList<SettingInfo> keys =
        policySettingInfo() + queueSettingInfo() + behaviourSettingInfo();
    const auto found = std::ranges::find(keys, key.section(u'.', -1), &SettingInfo::name);
    if (found == keys.end())
        return {key, key, {}, KeyType::Any};

    SettingInfo info = *found;
    info.name = key;
    if (const QString where = scope(key.section(u'.', 0, -2)); !where.isEmpty())
        info.label = tr("%1: %2").arg(where, info.label);
    return info;
}

QString ScenarioWording::scope(const QString &table)
{
    const std::map<QStringView, QString> scopes{{u"play", tr("Plays")},
                                                {u"close", tr("Closes")},
                                                {u"play_batch", tr("Batch plays")},
                                                {u"close_batch", tr("Batch closes")},
                                                {u"work", tr("Other work")},
                                                {u"init", tr("Init")}};
    const auto found = scopes.find(table.section(u'.', -1));
    const bool isOfCamera = table.startsWith("cameras."_L1);
    const bool hasCalls = found != scopes.end() && (!isOfCamera || table.count(u'.') > 1);
    if (!isOfCamera)
        return hasCalls ? found->second : QString();
    QString camera = table.section(u'.', 1, hasCalls ? -2 : -1);
    camera = camera.startsWith(u'"') ? unquoted(camera) : camera;
    return hasCalls ? tr("%1 of %2").arg(found->second, camera) : camera;
}

QString ScenarioWording::values(const QList<SettingInfo> &keys, const KeyValues &values)
{
    static const QRegularExpression unit(uR"([,，(（]\s*(ms|毫秒)[)）]?$)"_s);
    QStringList parts;
    for (const SettingInfo &key : keys) {
        const auto found = values.find(key.name);
        if (found == values.end())
            continue;
        QString text = fieldText(key, found->second);
        if (key.type == KeyType::Flag)
            text = text == "true"_L1 ? tr("on") : tr("off");
        else if (key.type == KeyType::Word)
            text = word(text);
        if (const auto match = unit.match(key.label); match.hasMatch())
            text += u' ' + match.captured(1);
        parts.append(QString(key.label).remove(unit) + u' ' + text);
    }
    return parts.join(u" · ");
}

QString ScenarioWording::settingValues(const KeyValues &values)
{
    QList<SettingInfo> keys;
    for (const auto &[key, value] : values)
        keys.append(setting(key));
    return ScenarioWording::values(keys, values);
}

QString ScenarioWording::step(const Step &step)
{
    if (const auto *set = step.as<steps::Set>()) {
        if (!set->text)
            return tr("%1 goes back to its default").arg(setting(set->key).label);
        // One step may set a whole table.
        Settings alone;
        assignSetting(alone, set->key, set->text);
        return settingValues(cue::settingValues(alone));
    }
    const Submission &task = step.submission();
    QString head = (word(step.word()) + u' ' + step.request().cameras.join(u", ")).trimmed();
    KeyValues rest = stepValues(step);
    for (const char *said : {"at_ms", "round", "name", "repeat", "every_ms", "cameras"})
        rest.erase(QLatin1StringView(said));
    if (step.makesTask())
        rest.erase(u"camera"_s);
    if (const auto *answer = step.as<steps::Answer>()) {
        head = (answer->task.isSet() ? tr("Let a call %1") : tr("Let init %1"))
                   .arg(word(unquoted(rest.extract(u"answer"_s).mapped())));
    }

    QStringList parts{task.name.isEmpty() ? head : tr("%1: %2").arg(task.name, head)};
    if (task.copies() > 1 && task.every.count() > 0)
        parts += tr("%L1 times, every %2").arg(task.copies()).arg(Wording::duration(task.every));
    else if (task.copies() > 1)
        parts += tr("%L1 times").arg(task.copies());
    parts += values(stepKeyInfo(step.action), rest);
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace cue
