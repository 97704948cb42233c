#include <cuewatch/network.h>

#include <QDateTime>
#include <QMetaEnum>
#include <QPointer>

using namespace std::chrono_literals;

namespace cue {

namespace {

constexpr int firstErrorStatus = 400;

// QNetworkReply::errorString() is not used, because it quotes the URL with its tokens.
std::string describe(QNetworkReply::NetworkError code, int status)
{
    if (status >= firstErrorStatus)
        return "HTTP " + std::to_string(status);
    const char *name = QMetaEnum::fromType<QNetworkReply::NetworkError>().valueToKey(code);
    return name ? name : "UnknownNetworkError";
}

bool isWorthRetrying(QNetworkReply::NetworkError code, int status)
{
    if (status >= firstErrorStatus)
        return status == 408 || status == 429 || status >= 500;
    return code != QNetworkReply::ProtocolUnknownError;
}

// Qt has no public parser for HTTP's three forms of a date, but applies its own to this header.
QDateTime httpDate(const QByteArray &text)
{
    QNetworkRequest request;
    request.setRawHeader("Last-Modified", text);
    return request.header(QNetworkRequest::LastModifiedHeader).toDateTime();
}

std::chrono::milliseconds retryAfter(const HttpResponse &response)
{
    const QByteArray text = response.header("Retry-After");
    bool isNumber = false;
    double seconds = text.toDouble(&isNumber);
    if (!isNumber) {
        // A device's clock is often wrong, so the wait is counted from the date of the response.
        const QDateTime sent = httpDate(response.header("Date"));
        const QDateTime now = sent.isValid() ? sent : QDateTime::currentDateTimeUtc();
        seconds = double(now.msecsTo(httpDate(text))) / 1000;
    }
    if (!(seconds > 0))
        return 0ms;
    using Seconds = std::chrono::duration<double>;
    return std::chrono::round<std::chrono::milliseconds>(
        std::min<Seconds>(Seconds(seconds), HttpResponse::longestRetryAfter));
}

Answer answerFrom(QNetworkReply &reply)
{
    const HttpResponse response{reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                                reply.isOpen() ? reply.readAll() : QByteArray(),
                                reply.rawHeaderPairs()};
    if (reply.error() == QNetworkReply::NoError && response.status < firstErrorStatus)
        return {.result = detail::Result<HttpResponse>{
                    {}, [response] { return HttpResponse(response); }}};
    const HttpError error(reply.error(), response);
    return {.outcome =
                isWorthRetrying(reply.error(), response.status) ? Outcome::Error : Outcome::Refused,
            .error = QString::fromUtf8(error.what()),
            .cause = std::make_exception_ptr(error),
            .retryAfter = retryAfter(response)};
}

} // namespace

QByteArray HttpResponse::header(QByteArrayView name) const
{
    for (const auto &[itsName, value] : headers) {
        if (itsName.compare(name, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

HttpError::HttpError(QNetworkReply::NetworkError code, HttpResponse response)
    : std::runtime_error(describe(code, response.status)), m_code(code),
      m_response(std::move(response))
{}

void detail::WorkAdapter<QNetworkReply *>::follow(QNetworkReply *reply, const Attempt &attempt)
{
    const auto failAsGone = [attempt] {
        if (!attempt.isAborted())
            attempt.fail(QStringLiteral(QT_TRANSLATE_NOOP("cue::Error", "the reply was deleted")));
    };
    if (!reply)
        return failAsGone();
    const auto finish = [reply, attempt] {
        reply->deleteLater();
        if (!attempt.isAborted())
            attempt.answer(answerFrom(*reply));
    };
    if (reply->isFinished())
        return finish();
    QObject::connect(reply, &QNetworkReply::finished, reply, finish);
    QObject::connect(reply, &QObject::destroyed, failAsGone);

    const auto progress = std::make_shared<QPromise<void>>();
    progress->start();
    attempt.watch(progress->future());
    QObject::connect(reply, &QNetworkReply::downloadProgress, reply,
                     [progress](qint64 received, qint64 total) {
                         if (total <= 0)
                             return;
                         constexpr int steps = 100;
                         if (progress->future().progressMaximum() == 0)
                             progress->setProgressRange(0, steps);
                         progress->setProgressValue(int(received * steps / total));
                     });

    attempt.onAbort([reply = QPointer(reply)] {
        if (!reply)
            return;
        reply->deleteLater();
        QMetaObject::invokeMethod(reply, &QNetworkReply::abort);
    });
}

} // namespace cue
