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
    visitStepTable(step, [&](const auto &table) { forEachValue(table, {}, write); });
    if (!expectations.isEmpty())
        out += "expect = "_L1 + inlineTable(expectations) + u'\n';
}

static QString storableUrl(const QString &camera, const CameraSource &source, const QString &from,
                           const QString &to)
{
    const QString &url = source.url;
    // The name of a file that exists holds no password, even if it looks like a mistyped URL.
    if (sourceKind(url) != SourceKind::File || !QDir(from).exists(url)) {
        QString stored = withSecretsApart(source, camera).url;
        if (sourceKind(url) != SourceKind::File || stored.startsWith("${"_L1))
            return stored;
    }
    if (!QDir::isRelativePath(url) || url.startsWith("file:"_L1, Qt::CaseInsensitive))
        return url;
    return QDir(to).relativeFilePath(QDir(from).absoluteFilePath(url));
}

// Calls goesOn with the share that is done and the text so far, and stops if it returns false.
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
    bool isCancelled = false;
    const auto reportProgress = [&](double share) {
        isCancelled = isCancelled || (progress && !progress(share));
        return !isCancelled;
    };
    // Once the text is past the limit of a file, the reader refuses it, so the rest is not needed.
    const auto goesOn = [&](double share, const QString &text) {
        return reportProgress(share / 2) && text.size() <= limits::fileBytes;
    };
    const QByteArray bytes = formatWhile(scenario, QFileInfo(file).absolutePath(), goesOn).toUtf8();
    ReadResult read =
        parseScenario(bytes, file, [&](double share) { return reportProgress(0.5 + share / 2); });
    if (!reportProgress(1))
        return {nullptr, {.file = file, .message = OutputFile::tr("Cancelled")}};
    if (!read.scenario)
        return read;
    if (const QString error = writeFile(file, scenarioFormat, bytes); !error.isEmpty())
        return {nullptr, {.file = file, .message = error}};
    return read;
}

} // namespace cue
