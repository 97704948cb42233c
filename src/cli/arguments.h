#pragma once

#include "commands.h"

#include <cuewatch/scenario.h>

#include <QCommandLineParser>

namespace cue::cli {

/// Ends a command early. The message, if any, goes to standard error.
struct Exit
{
    Status status = Status::BadInput;
    QString message;
};

/// Throws an Exit with \a error as its message, unless that is empty.
void exitOnError(const QString &error);

/// A command's options and files. Whatever is wrong with them throws an Exit.
class Arguments
{
public:
    Arguments(const QString &command, const QString &files, const QString &description,
              const QList<QCommandLineOption> &options, const QStringList &arguments);

    QStringList files(qsizetype least, qsizetype most) const;
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }
    std::optional<qint64> number(const QString &option, qint64 least, qint64 most) const;
    /// The path of an output file, which must not be a scenario; empty if none was asked for.
    QString output(const QString &option) const;
    /// The same for a scenario that is to be written. It may replace any but the one that is read.
    QString scenarioOutput(const QString &option) const;
    void requireDifferentOutputs(const QString &first, const QString &second) const;

    [[noreturn]] void fail(const QString &message) const;

private:
    [[noreturn]] void failAsOverwriting(const QString &option) const;

    QCommandLineParser m_parser;
    QString m_command;
};

/// Throws an Exit if the scenario cannot be read.
std::shared_ptr<const Scenario> requireScenario(const QString &fileOrName);

/// Says on standard error which environment variables a scenario will send to which servers.
void printDestinations(const QString &file, const Scenario &scenario);

} // namespace cue::cli
