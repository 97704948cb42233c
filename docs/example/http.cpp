#include <cuewatch/network.h>
#include <cuewatch/taskqueue.h>

#include <QCoreApplication>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace std::chrono_literals;

class Snapshots : public QObject
{
public:
    QFuture<cue::HttpResponse> fetch(const QUrl &url)
    {
        const auto get = [this, url] { return m_network.get(QNetworkRequest(url)); };
        const cue::TaskOptions options{
            .timeout = 5s, .retry = {.count = 3, .backoff = 200ms}, .group = url.host()};
        return m_queue.submit(this, get, options).future();
    }

private:
    QNetworkAccessManager m_network;
    cue::TaskQueue m_queue;
};

int main(int argc, char **argv)
{
    QCoreApplication app(argc, argv);

    // This server stands for a camera that is busy at first.
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    QTcpServer camera;
    camera.listen(QHostAddress::LocalHost);
    int requests = 0;
    QObject::connect(&camera, &QTcpServer::newConnection, [&] {
        QTcpSocket *socket = camera.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [&, socket] {
            socket->readAll();
            socket->write(++requests == 1 ? "HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n"
                                          : "HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nJPEG");
        });
    });

    const QUrl url(QStringLiteral("http://127.0.0.1:%1/picture").arg(camera.serverPort()));
    Snapshots snapshots;
    snapshots.fetch(url)
        .then([](const cue::HttpResponse &response) {
            qInfo() << "got" << response.body;
            QCoreApplication::quit();
        })
        .onFailed([](const cue::TaskError &error) { qFatal("%s", error.what()); });
    return QCoreApplication::exec();
}
