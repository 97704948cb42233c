#include "valuewriter.h"

#include <cuewatch/camerasource.h>
#include <cuewatch/outputfile.h>
#include <cuewatch/scenariofile.h>

#include <QDir>

using namespace Qt::StringLiterals;

namespace cue {

using namespace format;

template<typename T>
static std::optional<T> unlessDefault(const T &value)
{
    return value == T() ? std::nullopt : std::optional(value);
}

static void spellCommand(const Command &command, Action action, StepKeys &keys)
{
    keys.task = unlessDefault(command.task.name);
    keys.taskId = unlessDefault(command.task.number);
    keys.before = unlessDefault(command.before.name);
    keys.beforeId = unlessDefault(command.before.number);
    keys.key = unlessDefault(command.key);
    if (command.text)
        keys.to = {*command.text};
    if (action == Action::Limit || action == Action::FailNext)
        keys.value = command.value;
    if (action == Action::Answer) {
        keys.attempt = command.attempt;
        keys.answer = command.verdict;
    }
}

static StepKeys spell(const Step &step)
{
    StepKeys keys{.at = step.at, .round = unlessDefault(step.round), .action = step.action};
    keys.name = unlessDefault(step.name);
    keys.keys = unlessDefault(step.keys);
    keys.repeat = unlessDefault(step.repeat);
    keys.every = unlessDefault(step.every);
    if (step.action == Action::PlayBatch || step.action == Action::CloseBatch) {
        keys.cameras = unlessDefault(step.cameras);
        keys.windows = unlessDefault(step.windows);
    } else {
        keys.camera = unlessDefault(step.cameras.value(0));
        keys.window = unlessDefault(step.windows.value(0));
    }
    keys.policy = step.policy ? *step.policy : PolicyKeys();
    keys.behaviour = step.behaviour ? *step.behaviour : BehaviourKeys();
    keys.expect = step.expect ? *step.expect : TaskExpectation();
    if (step.command)
        spellCommand(*step.command, step.action, keys);
    return keys;
}

static void writeStep(const Step &step, QString &out)
{
    out += "\n[[step]]\n"_L1;
    QStringList expectations;
    forEachValue(spell(step), {},
                 [&](const QString &table, const QString &name, const QString &text) {
                     if (table.isEmpty())
                         out += name + " = "_L1 + text + u'\n';
                     else
                         expectations.append(name + " = "_L1 + text);
                 });
    if (!expectations.isEmpty())
        out += "expect = "_L1 + inlineTable(expectations) + u'\n';
}

static QString storableUrl(const QString &url, const QString &from, const QString &to)
{
    if (sourceKind(url) != SourceKind::File)
        return withoutPassword(url);
    if (!QDir::isRelativePath(url) || url.startsWith("file:"_L1, Qt::CaseInsensitive))
        return url;
    return QDir(to).relativeFilePath(QDir(from).absoluteFilePath(url));
}

QString formatScenario(const Scenario &scenario, const QString &directory)
{
    FileKeys keys{unlessDefault(scenario.title), unlessDefault(scenario.about), scenario.seed,
                  scenario.settings};
    for (auto &[name, camera] : keys.settings.cameras) {
        if (camera.url)
            camera.url = storableUrl(*camera.url, scenario.directory, directory);
    }

    QString out;
    QString openTable;
    const auto write = [&](const QString &table, const QString &name, const QString &text) {
        if (std::exchange(openTable, table) != table)
            out += "\n["_L1 + table + "]\n"_L1;
        out += name + " = "_L1 + text + u'\n';
    };
    forEachValue(keys, {}, write);
    for (const Step &step : scenario.steps)
        writeStep(step, out);
    forEachValue(scenario.expect, u"expect"_s, write);
    return out;
}

QString saveScenario(const Scenario &scenario, const QString &file)
{
    OutputFile out(file);
    out.buffer() = formatScenario(scenario, QFileInfo(file).absolutePath()).toStdString();
    return out.commit();
}

} // namespace cue
