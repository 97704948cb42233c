#include "arguments.h"
#include "console.h"

#include <cuewatch/demos.h>

#include <QCoreApplication>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

using namespace Qt::StringLiterals;
using namespace cue::cli;

constexpr std::string_view usage = R"(Usage: cuewatch-cli COMMAND ...

  run FILE...    Run scenarios, and check their expectations.
  report FILE    Describe the run of a scenario, or a recording, in Markdown.
  sweep FILE     Run a scenario over many seeds and settings.
  explore FILE   Find the fewest faults that make a scenario end wrong.
  serve [FILE]   Stand in for the WebControl plugin.
  attach [NAME]  Follow a running program that has a probe, or list those programs.
  list           List the built-in scenarios, whose names can stand for a FILE.
  schema         Print the JSON Schema of scenario files.

"cuewatch-cli COMMAND --help" shows a command's options.
Exit status: 0 no run failed, 1 a run failed, 2 bad input or usage, or no memory or disk.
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
    if (command == "report"_L1)
        return reportCommand(arguments);
    if (command == "sweep"_L1)
        return sweepCommand(arguments);
    if (command == "explore"_L1)
        return exploreCommand(arguments);
    if (command == "serve"_L1)
        return serveCommand(arguments);
    if (command == "attach"_L1)
        return attachCommand(arguments);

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
    return Status::Ok;
}

[[noreturn]] static void exitBecause(const char *cause)
{
    std::fflush(stdout);
    std::fprintf(stderr, "cuewatch-cli: %s\n", cause);
    std::_Exit(int(Status::BadInput));
}

// Ends the program with a cause and a status of its own, on whichever thread it fails.
static void handleFatalErrors()
{
    // An exception could be taken for the failure of a task, and so change a run's result.
    std::set_new_handler([] { exitBecause("out of memory"); });
    // Qt's containers throw without asking that handler, and starting a thread can throw too.
    std::set_terminate([] {
        try {
            if (const std::exception_ptr cause = std::current_exception())
                std::rethrow_exception(cause);
        } catch (const std::bad_alloc &) {
            exitBecause("out of memory");
        } catch (const std::exception &error) {
            exitBecause(error.what());
        }
        std::abort();
    });
#ifdef Q_OS_UNIX
    // A write to a closed pipe, or past the limit of a file's size, then fails like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

int main(int argc, char **argv)
{
    handleFatalErrors();
    const QCoreApplication application(argc, argv);
    Status status = Status::Ok;
    try {
        status = runProgram(QCoreApplication::arguments().mid(1));
    } catch (const Exit &exit) {
        if (!exit.message.isEmpty())
            printError(exit.message);
        status = exit.status;
    }
    flushOutput();
    if (const QString error = outputError(); !error.isEmpty()) {
        printError("cuewatch-cli: cannot write to standard output: "_L1 + error);
        status = Status::BadInput;
    }
    return int(status);
}
