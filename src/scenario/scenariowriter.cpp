#include "io/outputfile.h"
#include "valuewriter.h"

#include <cuewatch/camerasecrets.h>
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

static void writeStep(const Step &step, QString &out)
{
    out += "\n[[step]]\n"_L1;
    QStringList expectations;
    const auto write = [&](const QString &table, const QString &name, const QString &text) {
        if (table.isEmpty())
            out += name + " = "_L1 + text + u'\n';
        else
            expectations.append(name + " = "_L1 + text);
    };
    std::visit(
        [&]<typename T>(const T &action) {
            const auto index = ActionIndex(step.action.index());
            forEachValue(StepTable<T>{step.at, step.round, index, action, step.submission()}, {},
                         write);
        },
        step.action);
    if (!expectations.isEmpty())
        out += "expect = "_L1 + inlineTable(expectations) + u'\n';
}

static QString storableUrl(const QString &camera, const CameraSource &source, const QString &from,
                           const QString &to)
{
    const QString &url = source.url;
    // A file that exists is no mistyped URL, whatever its name.
    if (sourceKind(url) != SourceKind::File || !QDir(from).exists(url)) {
        QString stored = withSecretsApart(source, camera).url;
        if (sourceKind(url) != SourceKind::File || stored.startsWith("${"_L1))
            return stored;
    }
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
            camera.url = storableUrl(name, camera.source(), scenario.directory, directory);
    }

    if (!keys.settings.cameraWithoutBackend().isEmpty())
        keys.settings.control.backend = Backend::Simulated;

    QString out;
    QString openTable;
    const auto write = [&](const QString &table, const QString &name, const QString &text) {
        if (std::exchange(openTable, table) != table)
            out += "\n["_L1 + table + "]\n"_L1;
        out += name + " = "_L1 + text + u'\n';
    };
    forEachValue(keys, {}, write);
    for (const auto &[name, camera] : keys.settings.cameras) {
        if (!hasValues(camera))
            out += "\n[cameras."_L1 + keyText(name) + "]\n"_L1;
    }
    for (size_t index = 0; index < scenario.steps.size(); ++index) {
        writeStep(scenario.steps[index], out);
        if (index % 1024 == 1023 && !goesOn(double(index) / double(scenario.steps.size()), out))
            return out;
    }
    forEachValue(scenario.expect, u"expect"_s, write);
    return out;
}

QString formatScenario(const Scenario &scenario, const QString &directory)
{
    return formatWhile(scenario, directory, [](double, const QString &) { return true; });
}

constexpr FileFormat scenarioFormat{"toml"};

QString saveScenario(const Scenario &scenario, const QString &file)
{
    return writeFile(file, scenarioFormat,
                     formatScenario(scenario, QFileInfo(file).absolutePath()).toUtf8());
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
    if (const QString error = read.scenario ? writeFile(file, scenarioFormat, bytes) : QString();
        !error.isEmpty())
        return {nullptr, {.file = file, .message = error}};
    return read;
}

} // namespace cue
