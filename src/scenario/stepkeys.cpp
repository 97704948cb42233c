#include "stepkeys.h"

#include "keyinfo.h"
#include "valuewriter.h"

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

static ReadResult readWithTable(const Scenario &scenario, const QString &header,
                                const KeyValues &values)
{
    QString text = formatScenario(scenario, scenario.directory) + header;
    for (const auto &[name, value] : values)
        text += u'\n' + name + " = "_L1 + value;
    return parseScenario(text.toUtf8());
}

QList<SettingInfo> stepKeyInfo(const Action &action)
{
    QList<SettingInfo> keys =
        visitStepTable({action}, [](const auto &table) { return keyInfoOf(table); });
    keys.removeIf([](const SettingInfo &key) { return key.name == "do"_L1; });
    return keys;
}

QList<SettingInfo> runExpectationInfo()
{
    return keyInfoOf(RunExpectation());
}

KeyValues stepValues(const Step &step)
{
    KeyValues values = visitStepTable(step, [](const auto &table) { return valuesOf(table); });
    values.erase(u"do"_s);
    return values;
}

KeyValues runExpectationValues(const RunExpectation &expect)
{
    return valuesOf(expect);
}

QStringList keysSetBy(const QString &key, const std::optional<QString> &text)
{
    if (!text)
        return {key};
    Settings alone;
    assignSetting(alone, key, text);
    QStringList keys;
    for (const auto &entry : valuesOf(alone))
        keys.append(entry.first);
    return keys;
}

ReadResult readWithStep(const Scenario &scenario, const Action &action, const KeyValues &values)
{
    return readWithTable(scenario, "\n[[step]]\ndo = "_L1 + toToml(Step{action}.word()), values);
}

ReadResult readWithRunExpectation(Scenario scenario, const KeyValues &values)
{
    scenario.expect = {};
    return readWithTable(scenario, u"\n[expect]"_s, values);
}

QString whyUnreadable(const Scenario &scenario)
{
    return readWithTable(scenario, {}, {}).error.message;
}

} // namespace cue
