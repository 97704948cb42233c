#pragma once

#include "relayport.h"

#include <QUrl>

namespace cue::streams {

/// Rewrites the RTSP or HTTP messages of one connection, and reports their results to the relay. It
/// reads a server's bytes as leniently as FFmpeg does, line by line.
class MessageRewriter
{
public:
    explicit MessageRewriter(RelayPort &port) : m_port(port), m_localOrigin(port.localOrigin()) {}

    /// Takes bytes from FFmpeg, and returns what to send to the server.
    QByteArray fromPlayer(const QByteArray &bytes);
    /// Takes bytes from the server, whose address is \a peer, and returns what to give to FFmpeg.
    QByteArray fromServer(const QByteArray &bytes, const QHostAddress &peer);
    /// The server has closed the connection, perhaps without the empty line that ends a head.
    void serverClosed();
    /// Nothing more may pass in either direction.
    bool isOver() const { return m_isOver; }

private:
    struct Request
    {
        QByteArray method;
        QByteArray target;
        QUrl url;
        bool hasLogin = false;
    };

    struct Response
    {
        bool hasStarted = false;
        int status = 0; // Zero for a request of the server's, and for stray bytes.
        qint64 bodySize = 0;
        QByteArrayList challenges;
        // Held back until it is whole, so that the relay knows the fault before FFmpeg fails.
        QByteArray head;
    };

    QByteArray rewriteRequest(const QByteArray &head);
    QByteArray takeLine(const QByteArray &line, const QHostAddress &peer);
    QByteArray rewriteHeader(const QByteArray &line, const QHostAddress &peer);
    QByteArray redirect(QByteArray location);
    QByteArray endResponse(const Response &response);
    void end(const Fault &fault);

    RelayPort &m_port;
    const QByteArray m_localOrigin;
    QByteArray m_playerBytes;
    QByteArray m_serverBytes;
    qint64 m_bytesToPass = 0; // The rest of a body or of a packet.
    Request m_request;
    Response m_response;
    bool m_hasSentKey = false;
    bool m_hasMedia = false;
    bool m_isPlaying = false;
    bool m_isOver = false;
};

} // namespace cue::streams
