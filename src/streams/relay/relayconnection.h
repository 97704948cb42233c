#pragma once

#include "messagerewriter.h"

#include <QTcpSocket>

namespace cue::streams {

/// Moves bytes between one connection of FFmpeg's and the server, no faster than FFmpeg reads them.
/// It deletes itself when FFmpeg's connection has closed.
class RelayConnection : public QObject
{
public:
    /// Becomes the parent of \a player.
    RelayConnection(RelayPort &port, QTcpSocket &player, QObject *parent);
    ~RelayConnection() override;

    /// Sends on what FFmpeg wrote before it closed its connection, without an event loop.
    void finish();

private:
    void start();
    void passToServer();
    void passToPlayer();
    void closeIfOver();

    Relay &m_relay;
    MessageRewriter m_rewriter;
    QTcpSocket &m_player;
    QTcpSocket *m_server = nullptr;
    QHostAddress m_serverAddress;
    bool m_isReady = false;
};

} // namespace cue::streams
