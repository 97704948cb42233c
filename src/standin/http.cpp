#include "http.h"

#include "examplefiles.h"

#include <QCoreApplication>
#include <QHash>

using namespace Qt::StringLiterals;

namespace cue::standin {
namespace {

QByteArray responseHead(const QByteArray &status, const QByteArray &type, qsizetype length,
                        const QByteArray &moreHeaders = {})
{
    return "HTTP/1.1 " + status + "\r\nContent-Type: " + type
           + "\r\nContent-Length: " + QByteArray::number(length)
           + "\r\nCache-Control: no-store\r\nConnection: close\r\nX-Content-Type-Options: nosniff"
             "\r\nContent-Security-Policy: default-src 'self'; connect-src ws://127.0.0.1:*; "
             "frame-ancestors 'none'\r\n"
           + moreHeaders + "\r\n";
}

} // namespace

std::optional<HttpRequest> HttpRequest::parse(const QByteArray &head)
{
    QList<QByteArray> lines = head.trimmed().split('\n');
    const QList<QByteArray> words = lines.takeFirst().trimmed().split(' ');
    if (words.size() != 3 || !words[2].startsWith("HTTP/1."))
        return std::nullopt;

    QMultiHash<QByteArray, QString> headers;
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        if (colon <= 0)
            return std::nullopt;
        headers.insert(line.first(colon).trimmed().toLower(),
                       QString::fromLatin1(line.sliced(colon + 1).trimmed()));
    }
    if (headers.count("host") != 1 || headers.count("origin") > 1)
        return std::nullopt;

    HttpRequest request{words[0], words[1].split('?').first(), headers.value("host")};
    if (headers.contains("origin"))
        request.origin = headers.value("origin");
    request.upgrades = headers.value("upgrade").contains("websocket"_L1, Qt::CaseInsensitive);
    return request;
}

QByteArray httpError(const QByteArray &status, const QString &text)
{
    const QByteArray body = text.toUtf8() + '\n';
    return responseHead(status, "text/plain; charset=utf-8", body.size()) + body;
}

QByteArray httpResponse(const HttpRequest &request, const QString &origin)
{
    static const QHash<QByteArray, QByteArray> aliases{{"/", "/index.html"},
                                                       {"/imghttp/local", "/icon.png"}};
    static const QHash<QByteArray, QByteArray> types{{"css", "text/css; charset=utf-8"},
                                                     {"html", "text/html; charset=utf-8"},
                                                     {"js", "text/javascript; charset=utf-8"},
                                                     {"png", "image/png"}};
    const QByteArray path = aliases.value(request.path, request.path);
    const QByteArray content = exampleFile(path);
    if (content.isEmpty()) {
        return httpError("404 Not Found",
                         QCoreApplication::translate("cue::StandIn", "There is no such page."));
    }
    if (request.method != "GET" && request.method != "HEAD" && request.method != "OPTIONS") {
        return httpError("501 Not Implemented",
                         QCoreApplication::translate("cue::StandIn", "Pages can only be read."));
    }
    // Without an origin the header grants nothing, since a browser that checks it sends one.
    const QByteArray access =
        "Access-Control-Allow-Origin: " + (origin.isEmpty() ? "*"_ba : origin.toLatin1())
        + "\r\nAccess-Control-Allow-Private-Network: true\r\n";
    const QByteArray body = request.method == "OPTIONS" ? QByteArray() : content;
    const QByteArray head =
        responseHead("200 OK", types.value(path.split('.').last()), body.size(), access);
    return request.method == "HEAD" ? head : head + body;
}

} // namespace cue::standin
