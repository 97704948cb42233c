#pragma once

#include "wire.h"

namespace cue::wire {

struct MessageLine
{
    bool isMessage = false;
    std::optional<Message> message; ///< Nothing for a kind that this version does not know.
    qint64 protocol = 0;            ///< Of a Hello.
};

/// \a line may hold any bytes at all.
MessageLine readMessage(const QByteArray &line);
/// The result ends in a line break.
QByteArray writeMessage(const Message &message);

} // namespace cue::wire
