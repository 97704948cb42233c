#pragma once

#include "wire.h"

#include <QJsonObject>

namespace cue::wire {

struct CommandLine
{
    Command command;
    QString error;
    bool isFatal = false; ///< The line is no command of this protocol at all.
};

/// Reads any bytes.
CommandLine readCommand(const QByteArray &line);
/// With its line end.
QByteArray writeCommand(const Command &command);

// A fault has the same members in a message.
QJsonObject writeFault(const Fault &fault);
std::optional<Fault> readFault(const QJsonObject &object);
QLatin1StringView wordOf(Hold hold);

} // namespace cue::wire
