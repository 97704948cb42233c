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

static void spellCommand(const Command &command, Action action, int copy, StepKeys &keys)
{
    const TaskReference task = command.taskOf(copy);
    keys.task = unlessDefault(task.name);
    keys.taskId = unlessDefault(task.number);
    keys.before = unlessDefault(command.before.name);
    keys.beforeId = unlessDefault(command.before.number);
    keys.key = unlessDefault(command.key);
    if (command.text)
        keys.to = {*command.text};
    if (action == Action::Limit || action == Action::FailNext)
        keys.value = command.value;
    if (action == Action::Answer) {
        keys.attempt = command.attempt;
        keys.answer = command.reply;
    }
}

static StepKeys spell(const Step &step, int copy)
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
    keys.policy = step.policy ? *step.policy : PolicySettings();
    keys.behaviour = step.behaviour ? *step.behaviour : BehaviourSettings();
    keys.expect = step.expect ? *step.expect : TaskExpectation();
    if (step.command)
        spellCommand(*step.command, step.action, copy, keys);
    return keys;
}

static void writeStep(const Step &step, int copy, QString &out)
{
    out += "\n[[step]]\n"_L1;
    QStringList expectations;
    forEachValue(spell(step, copy), {},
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

// Stops where it is once \a goesOn, which hears the share done and the text so far, says no.
static QString formatWhile(const Scenario &scenario, const QString &directory,
                           const std::function<bool(double, const QString &)> &goesOn)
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
    qint64 written = 0;
    for (size_t index = 0; index < scenario.steps.size(); ++index) {
        const Step &step = scenario.steps[index];
        const qsizetype tasks = step.command ? std::ssize(step.command->furtherTasks) + 1 : 1;
        for (int copy = 1; copy <= tasks; ++copy) {
            writeStep(step, copy, out);
            if (++written % 1024 == 0
                && !goesOn(double(index) / double(scenario.steps.size()), out))
                return out;
        }
    }
    forEachValue(scenario.expect, u"expect"_s, write);
    return out;
}

QString formatScenario(const Scenario &scenario, const QString &directory)
{
    return formatWhile(scenario, directory, [](double, const QString &) { return true; });
}

static QString writeFile(const QString &file, const QByteArray &bytes)
{
    OutputFile out(file);
    out.buffer() = bytes.toStdString();
    return out.commit();
}

QString saveScenario(const Scenario &scenario, const QString &file)
{
    return writeFile(file, formatScenario(scenario, QFileInfo(file).absolutePath()).toUtf8());
}

ReadResult saveAndReadScenario(const Scenario &scenario, const QString &file,
                               const ReadProgress &progress)
{
    bool isWanted = true;
    const auto reach = [&](double share) {
        return isWanted = isWanted && (!progress || progress(share));
    };
    // What is cut off for its size is too large as it is, and the reader says so.
    const QByteArray bytes =
        formatWhile(scenario, QFileInfo(file).absolutePath(),
                    [&](double share, const QString &text) {
                        return reach(share / 2) && text.size() <= limits::fileBytes;
                    })
            .toUtf8();
    ReadResult read =
        parseScenario(bytes, file, [&](double share) { return reach(0.5 + share / 2); });
    if (!reach(1))
        return {nullptr, {.file = file, .message = OutputFile::tr("Cancelled")}};
    if (const QString error = read.scenario ? writeFile(file, bytes) : QString(); !error.isEmpty())
        return {nullptr, {.file = file, .message = error}};
    return read;
}

} // namespace cue
