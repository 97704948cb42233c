#pragma once

#include "relayport.h"

#include <QTcpSocket>

#include <functional>

namespace cue::streams {

/// Connects to the server of \a port, by one address after the other and never through a proxy.
///
/// Calls \a ready once the connection may carry secrets: over TLS, that is when the certificate on
/// this very connection has been verified or accepted. Otherwise it calls \a failed.
QTcpSocket *connectToServer(const RelayPort &port, QObject *parent,
                            const std::function<void()> &ready,
                            const std::function<void(const Fault &)> &failed);

} // namespace cue::streams
