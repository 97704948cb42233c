#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

/// The little HTTP that the plugin's port speaks besides WebSocket.
namespace cue::standin {

struct HttpRequest
{
    /// Reads a request up to its empty line. Nothing, if it is malformed or ambiguous.
    static std::optional<HttpRequest> parse(const QByteArray &head);

    QByteArray method;
    QByteArray path; ///< Without the query.
    QString host;
    std::optional<QString> origin;
    bool upgrades = false;
};

/// A whole response, in plain text.
QByteArray httpError(const QByteArray &status, const QString &text);
/// The whole response to \a request: the probe's image or a file of the example page.
/// \a origin is the request's, normalised and allowed, or empty if it has none.
QByteArray httpResponse(const HttpRequest &request, const QString &origin);

} // namespace cue::standin
