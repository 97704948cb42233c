#include "arguments.h"
#include "console.h"

#include <cuewatch/scenariofile.h>

#include <QCoreApplication>

using namespace Qt::StringLiterals;
using namespace cue::cli;

constexpr std::string_view usage = R"(Usage: cuewatch-cli COMMAND ...

  run FILE...    Run scenarios, and check their expectations.
  sweep FILE     Run a scenario over many seeds and settings.
  serve [FILE]   Stand in for the WebControl plugin.
  list           List the built-in scenarios, whose names can stand for a FILE.
  schema         Print the JSON Schema of scenario files.

"cuewatch-cli COMMAND --help" shows a command's options.
Exit status: 0 all expectations hold, 1 one does not, 2 bad input or usage.
)";

static Status runProgram(QStringList arguments)
{
    if (arguments.isEmpty()) {
        std::fputs(usage.data(), stderr);
        return Status::BadInput;
    }
    const QString command = arguments.takeFirst();
    if (command == "run"_L1)
        return runCommand(arguments);
    if (command == "sweep"_L1)
        return sweepCommand(arguments);
    if (command == "serve"_L1)
        return serveCommand(arguments);

    if (command == "list"_L1) {
        for (const QString &name : cue::builtInScenarios())
            printLine(name.leftJustified(24) + requireScenario(name)->title);
    } else if (command == "schema"_L1) {
        printRaw(cue::scenarioSchema().toStdString());
    } else if (command == "--version"_L1 || command == "-v"_L1) {
        printLine(QLatin1StringView("cuewatch-cli " CUEWATCH_VERSION));
    } else if (command == "--help"_L1 || command == "-h"_L1 || command == "help"_L1) {
        printRaw(usage);
    } else {
        throw Exit{
            Status::BadInput,
            u"cuewatch-cli: unknown command \"%1\" (see cuewatch-cli --help)"_s.arg(command)};
    }
    return Status::Passed;
}

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        const Status status = runProgram(QCoreApplication::arguments().mid(1));
        if (!flushOutput())
            throw Exit{Status::BadInput, u"cuewatch-cli: cannot write to standard output"_s};
        return int(status);
    } catch (const Exit &exit) {
        if (!exit.message.isEmpty())
            printError(exit.message);
        return int(exit.status);
    }
}
