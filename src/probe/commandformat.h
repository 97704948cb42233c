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

/// \a line may hold any bytes at all.
CommandLine readCommand(const QByteArray &line);
/// The result ends in a line break.
QByteArray writeCommand(const Command &command);

// Messages describe a fault with the same members as commands do.
QJsonObject writeFault(const Fault &fault);
std::optional<Fault> readFault(const QJsonObject &object);
QLatin1StringView wordOf(Hold hold);

} // namespace cue::wire
