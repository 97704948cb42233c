#pragma once

#include <QByteArray>
#include <QHostAddress>

#include <optional>

namespace cue::streams {

/// An absolute RTSP or HTTP URL, split as RFC 3986 says. Its path is never re-encoded.
struct ServerUrl
{
    static std::optional<ServerUrl> parse(const QByteArray &url);

    bool isRtsp() const { return scheme.startsWith("rtsp"); }
    bool isEncrypted() const { return scheme.endsWith('s'); }
    /// `scheme://host:port`, which is the same for all URLs of one server.
    QByteArray origin() const;
    /// The host, with the port unless that is the default.
    QByteArray hostHeader() const;
    /// Without the brackets of an IPv6 address.
    QString hostName() const;
    /// Asks the name server, which can block for a long time. IPv4 addresses come first.
    QList<QHostAddress> lookUp() const;

    QByteArray scheme;
    QByteArray user;                    ///< Decoded.
    std::optional<QByteArray> password; ///< Decoded.
    QByteArray host;
    quint16 port = 0;
    QByteArray path; ///< With the query.
};

} // namespace cue::streams
