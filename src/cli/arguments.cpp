#include "arguments.h"

#include "console.h"

#include <cuewatch/camerasecrets.h>
#include <cuewatch/demos.h>

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace cue::cli {

void exitOnError(const QString &error)
{
    if (!error.isEmpty())
        throw Exit{Status::BadInput, error};
}

Arguments::Arguments(const QString &command, const QString &files, const QString &description,
                     const QList<QCommandLineOption> &options, const QStringList &arguments)
    : m_command("cuewatch-cli "_L1 + command)
{
    m_parser.setApplicationDescription(description);
    m_parser.addOptions(options);
    m_parser.addOption({{u"h"_s, u"help"_s}, u"Show this help."_s});
    if (!m_parser.parse(QStringList(m_command) + arguments))
        fail(m_parser.errorText());
    if (has(u"help"_s)) {
        printLine(u"Usage: %1 %2 [options]"_s.arg(m_command, files));
        printRaw(m_parser.helpText().section(u'\n', 1).toStdString());
        throw Exit{Status::Ok};
    }
}

QStringList Arguments::files(qsizetype least, qsizetype most) const
{
    QStringList files = m_parser.positionalArguments();
    if (files.size() < least)
        fail(u"name a scenario file, or a built-in scenario"_s);
    if (files.size() > most)
        fail(u"name one scenario only"_s);
    return files;
}

std::optional<qint64> Arguments::number(const QString &option, qint64 least, qint64 most) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = value(option).toLongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        fail(u"--%1 must be a whole number from %2 to %3"_s.arg(option).arg(least).arg(most));
    return number;
}

QString Arguments::output(const QString &option) const
{
    // If the name is forgotten, as in "--junit *.toml", the first scenario becomes the output.
    const QFileInfo file(value(option));
    if (file.isFile() && file.suffix().toLower() == "toml"_L1)
        failAsOverwriting(option);
    return scenarioOutput(option);
}

QString Arguments::scenarioOutput(const QString &option) const
{
    QString path = value(option);
    if (has(option) && path.isEmpty())
        fail(u"--%1 needs the name of a file"_s.arg(option));
    const QFileInfo file(path);
    const auto isSame = [&](const QString &input) { return QFileInfo(input) == file; };
    if (file.isFile() && std::ranges::any_of(m_parser.positionalArguments(), isSame))
        failAsOverwriting(option);
    return path;
}

void Arguments::failAsOverwriting(const QString &option) const
{
    fail(u"--%1 would overwrite the scenario %2"_s.arg(option, value(option)));
}

void Arguments::requireDifferentOutputs(const QString &first, const QString &second) const
{
    if (has(first) && has(second)
        && QFileInfo(value(first)).absoluteFilePath()
               == QFileInfo(value(second)).absoluteFilePath())
        fail(u"--%1 and --%2 need a file each"_s.arg(first, second));
}

void Arguments::fail(const QString &message) const
{
    throw Exit{Status::BadInput, u"%1: %2 (see %1 --help)"_s.arg(m_command, message)};
}

std::shared_ptr<const Scenario> requireScenario(const QString &fileOrName)
{
    const ReadResult read = openScenario(fileOrName);
    if (!read.scenario)
        throw Exit{Status::BadInput, read.error.toString()};
    return read.scenario;
}

void printDestinations(const QString &file, const Scenario &scenario)
{
    QStringList lines;
    for (const auto &[name, camera] : scenario.settings.cameras) {
        const CameraDestination destination = destinationOf(camera.source());
        if (scenario.usesStreams() && !destination.variables.isEmpty()) {
            lines.append(u"%1: sends $%2 to %3"_s.arg(file, destination.variables.join(", $"_L1),
                                                      destination.server));
        }
    }
    lines.removeDuplicates();
    std::ranges::for_each(std::as_const(lines), printError);
}

} // namespace cue::cli
