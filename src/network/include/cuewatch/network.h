#pragma once

// With this header, work may return a new QNetworkReply for each attempt:
//
//     queue.submit(this, [this, request] { return m_network.get(request); }, options)
//
// The queue owns the reply. It aborts the reply when the attempt is given up on, and always frees
// it. Network errors and the statuses 408, 429 and 5xx are retried, and other 4xx are refused.

#include <cuewatch/detail/work.h>

#include <QNetworkReply>

namespace cue {

/// The result of a task whose work returns a QNetworkReply.
struct HttpResponse
{
    /// The longest wait that a server can ask for with Retry-After.
    static constexpr std::chrono::minutes longestRetryAfter{10};

    int status = 0; ///< Zero if no status came, or if the URL is not one of HTTP.
    QByteArray body;
    QList<QNetworkReply::RawHeaderPair> headers;

    /// The value of the header \a name, in any letter case; or an empty one.
    QByteArray header(QByteArrayView name) const;
};

/// The TaskError::cause() of a request that failed. Its text holds no part of the URL.
class HttpError : public std::runtime_error
{
public:
    HttpError(QNetworkReply::NetworkError code, HttpResponse response);

    QNetworkReply::NetworkError code() const { return m_code; }
    /// As much as had come.
    const HttpResponse &response() const { return m_response; }

private:
    QNetworkReply::NetworkError m_code;
    HttpResponse m_response;
};

template<>
struct detail::WorkAdapter<QNetworkReply *>
{
    using Value = HttpResponse;
    static void follow(QNetworkReply *reply, const Attempt &attempt);
};

} // namespace cue
