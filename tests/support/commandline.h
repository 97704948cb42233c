#pragma once

#include <QCoreApplication>
#include <QProcess>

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
