#pragma once

#include <QCoreApplication>
#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace cue::test {

struct CommandResult
{
    int status = -1;
    QByteArray out;
    QByteArray error;
};

inline QString commandLinePath()
{
    return QCoreApplication::applicationDirPath() + QStringLiteral("/cuewatch-cli");
}

/// Starts cuewatch-cli so that interrupt() can reach it.
inline void startInterruptible(QProcess &process, const QStringList &arguments)
{
#ifdef Q_OS_WIN
    // It gets a console of its own, because Ctrl+C goes to every program on a console.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *start) { start->flags |= CREATE_NO_WINDOW; });
#endif
    process.start(commandLinePath(), arguments);
}

/// Asks a program to end: with SIGTERM, or on Windows with Ctrl+C.
inline void interrupt(QProcess &process)
{
#ifdef Q_OS_WIN
    FreeConsole();
    AttachConsole(DWORD(process.processId()));
    SetConsoleCtrlHandler([](DWORD /*event*/) { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
#else
    process.terminate();
#endif
}

inline CommandResult finishCommand(QProcess &process)
{
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Runs the cuewatch-cli that was built beside the test.
inline CommandResult runCommandLine(const QStringList &arguments)
{
    QProcess process;
    process.start(commandLinePath(), arguments);
    return finishCommand(process);
}

} // namespace cue::test
