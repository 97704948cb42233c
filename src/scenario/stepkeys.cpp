#include "stepkeys.h"

#include "keyinfo.h"
#include "valuewriter.h"

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

template<typename T>
static StepTable<T> tableOf(const Step &step, const T &action)
{
    return {step.at, step.round, ActionIndex(step.action.index()), action, step.submission()};
}

static KeyValues valuesOfTable(const auto &keys)
{
    KeyValues values;
    forEachValue(keys, {}, [&](const QString &table, const QString &name, const QString &text) {
        values.emplace(table.isEmpty() ? name : table + u'.' + name, text);
    });
    return values;
}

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
    KeyInfoCollector collector;
    std::visit(
        [&](const auto &any) {
            const auto table = tableOf({action}, any);
            forEachKey(table, collector);
        },
        action);
    collector.infos.removeIf([](const SettingInfo &key) { return key.name == "do"_L1; });
    return collector.infos;
}

QList<SettingInfo> runExpectationInfo()
{
    KeyInfoCollector collector;
    const RunExpectation keys;
    forEachKey(keys, collector);
    return collector.infos;
}

KeyValues stepValues(const Step &step)
{
    KeyValues values =
        std::visit([&](const auto &any) { return valuesOfTable(tableOf(step, any)); }, step.action);
    values.erase(u"do"_s);
    return values;
}

KeyValues runExpectationValues(const RunExpectation &expect)
{
    return valuesOfTable(expect);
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
