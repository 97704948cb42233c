#pragma once

#include "wire.h"

namespace cue::wire {

struct MessageLine
{
    bool isMessage = false;
    std::optional<Message> message; ///< Nothing for a kind that this version does not know.
    qint64 protocol = 0;            ///< Of a Hello.
};

/// Reads any bytes.
MessageLine readMessage(const QByteArray &line);
/// With its line end.
QByteArray writeMessage(const Message &message);

} // namespace cue::wire
