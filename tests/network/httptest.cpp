#include "testregistry.h"

#include <cuewatch/network.h>
#include <cuewatch/taskqueue.h>
#include <cuewatch/virtualclock.h>

#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace cue;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// A queue on virtual time, and a server on the loopback address that gives one fixed response.
struct HttpFixture
{
    /// An empty \a head means that the server never answers.
    explicit HttpFixture(const QByteArray &head)
    {
        network->setProxy(QNetworkProxy::NoProxy);
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection, [this, head] {
            QTcpSocket *socket = server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::disconnected, socket, [this] { ++hangUps; });
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, head] {
                ++requests;
                socket->readAll();
                if (!head.isEmpty())
                    socket->write("HTTP/1.1 " + head + "\r\nContent-Length: 4\r\n\r\nbody");
            });
        });
        url = u"http://127.0.0.1:%1/secret?token=secret"_s.arg(server.serverPort());
    }

    Task<HttpResponse> get(const TaskOptions &options = {.timeout = 1s, .retry = {.count = 1}})
    {
        auto task = queue.submit(
            [this] { return (reply = network->get(QNetworkRequest(url))).data(); }, options);
        clock.advance(0ms);
        return task;
    }

    int requests = 0;
    int hangUps = 0;
    QTcpServer server;
    QUrl url;
    QPointer<QNetworkReply> reply;
    VirtualClock clock;
    std::unique_ptr<QNetworkAccessManager> network = std::make_unique<QNetworkAccessManager>();
    TaskQueue queue{clock};
    QSignalSpy ends{&queue, &TaskQueue::attemptEnded};
    QSignalSpy retries{&queue, &TaskQueue::retryScheduled};
    QSignalSpy lateAnswers{&queue, &TaskQueue::lateAnswer};

    AttemptEnded firstEnd() const { return ends.first().first().value<AttemptEnded>(); }
};

} // namespace

class HttpTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theResponseIsTheResultAndTheReplyIsFreed()
    {
        HttpFixture f("200 OK\r\nX-Camera: door");
        const QFuture<HttpResponse> future = f.get().future();
        QTRY_VERIFY(future.isFinished() && !f.reply);
        QCOMPARE(future.result().status, 200);
        QCOMPARE(future.result().body, "body");
        QCOMPARE(future.result().header("x-camera"), "door");
        QCOMPARE(future.progressValue(), 100);
    }

    void statusesAreRetriedOrRefused_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<Outcome>("outcome");
        for (const int status : {408, 429, 500, 503})
            QTest::addRow("%d", status) << status << Outcome::Error;
        for (const int status : {400, 401, 403, 404, 453})
            QTest::addRow("%d", status) << status << Outcome::Refused;
    }
    void statusesAreRetriedOrRefused()
    {
        QFETCH(int, status);
        HttpFixture f(QByteArray::number(status) + " /secret");
        QFuture<HttpResponse> future = f.get({}).future();
        QTRY_VERIFY(future.isFinished() && !f.reply);
        QTEST(f.firstEnd().outcome, "outcome");
        QCOMPARE(f.firstEnd().error, u"HTTP %1"_s.arg(status));
        try {
            try {
                future.waitForFinished();
                QFAIL("The future holds no error.");
            } catch (const TaskError &error) {
                std::rethrow_exception(error.cause());
            }
        } catch (const HttpError &error) {
            QCOMPARE(error.response().status, status);
        }
    }

    void aNetworkErrorIsRetriedAndNamesNoUrl()
    {
        HttpFixture f({});
        f.server.close();
        f.get();
        QTRY_COMPARE(f.retries.size(), 1);
        QCOMPARE(f.firstEnd().error, u"ConnectionRefusedError"_s);
    }

    void retryAfterIsHonoured_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<int>("seconds");
        const QByteArray date = "\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT";
        QTest::newRow("seconds") << QByteArray("120") << 120;
        QTest::newRow("a date") << "Sun, 06 Nov 1994 08:50:07 GMT" + date << 30;
        QTest::newRow("an old form of date") << "Sun Nov  6 08:50:07 1994" + date << 30;
        QTest::newRow("a date without the present")
            << QByteArray("Fri, 01 Jan 2100 00:00:00 GMT") << 600;
        QTest::newRow("a past date") << "Sun, 06 Nov 1994 08:00:00 GMT" + date << 0;
        QTest::newRow("too long") << QByteArray(30, '9') << 600;
        QTest::newRow("negative") << QByteArray("-5") << 0;
        QTest::newRow("nonsense") << QByteArray("soon") << 0;
    }
    void retryAfterIsHonoured()
    {
        QFETCH(QByteArray, value);
        HttpFixture f("503 Busy\r\nRetry-After: " + value);
        f.get();
        QTRY_COMPARE(f.retries.size(), 1);
        QTEST(int(f.retries[0][0].value<RetryScheduled>().due / 1s), "seconds");
    }

    void aTimeOutAbortsTheReplyWithoutALateAnswer()
    {
        HttpFixture f({});
        f.get({.timeout = 1s});
        QTRY_COMPARE(f.requests, 1);
        f.clock.advance(1s);
        QTRY_VERIFY(!f.reply && f.hangUps == 1);
        QCOMPARE(f.firstEnd().outcome, Outcome::Timeout);
        QVERIFY(f.lateAnswers.isEmpty());
    }

    void deletingTheManagerFailsTheAttempt()
    {
        HttpFixture f({});
        f.get({.timeout = 1s});
        f.network.reset();
        QCOMPARE(f.ends.size(), 1);
        QCOMPARE(f.firstEnd().outcome, Outcome::Error);
    }
};

CUEWATCH_TEST(HttpTest)
#include "httptest.moc"
