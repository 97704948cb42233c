#include "proberig.h"

#include <QLocalServer>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace cue::test {

class ConnectionTest : public QObject
{
    Q_OBJECT

    ProbeFolder m_folder;

private Q_SLOTS:
    void aLineThatIsNoCommandClosesItsConnection_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("error");
        QTest::newRow("garbage") << QByteArray("GET / HTTP/1.1\r\n\r\n") << u"JSON object"_s;
        QTest::newRow("no command") << QByteArray("{}\n") << u"\"command\""_s;
        QTest::newRow("endless") << QByteArray(1 << 20, '{') << u"64 KiB"_s;
        QTest::newRow("newer") << QByteArray("{\"command\":\"watch\",\"protocol\":2}\n")
                               << u"protocol 2"_s;
    }

    void aLineThatIsNoCommandClosesItsConnection()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, error);
        const Probe probe(u"shop"_s);
        RawWatcher good;
        RawWatcher bad;
        bad.write(bytes);
        QVERIFY(bad.next(u"error"_s)[u"error"].toString().contains(error));
        CUEWATCH_AWAIT(bad.state() == QLocalSocket::UnconnectedState);
        QCOMPARE(good.ask("\r\n{\"command\":\"ping\",\"id\":7}\r")[u"id"].toInt(), 7);
    }

    void aMistakeInACommandGetsAReply_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *line, const char *error) {
            QTest::newRow(line) << QByteArray(line) << QString::fromUtf8(error);
        };
        row(R"({"command":"explode"})", "no command \"explode\"");
        row(R"({"command":"fault","latency":5})", "no member \"latency\"");
        row(R"({"command":"fault","fail":2})", "from 0 to 1");
        row(R"({"command":"fault","latency_ms":{"min":9,"max":1}})", "from 9 to");
        row(R"({"command":"fault","answers":["maybe"]})", "ok, fail, refuse, hang");
        row(R"({"command":"limit"})", "\"limit\" must be");
        row(R"({"command":"cancel","task":9})", "no queue has such a task");
        row(R"({"command":"pause","queue":"x"})", "no such queue");
        row(R"({"command":"answer","call":1})", "not held");
        row(R"({"command":"disconnect"})", "no connection");
    }

    void aMistakeInACommandGetsAReply()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, error);
        Probe probe(u"shop"_s);
        probe.allowControl();
        RawWatcher watcher;
        const QString reply = watcher.ask(line)[u"error"].toString();
        QVERIFY2(reply.contains(error), qPrintable(reply));
        QVERIFY(watcher.ask(R"({"command":"state"})").contains(u"tasks"));
    }

    void anyProgramCanBeWatched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("error");
        const QByteArray start = R"({"format":"cuewatch-recording","version":1})"
                                 "\n"
                                 R"({"us":5,"event":"submitted","task":1,"options":{}})"
                                 "\n";
        QTest::newRow("crash") << start + "{\"us\":6,\"ev" << QString();
        QTest::newRow("unknown message") << start + "{\"message\":\"news\"}\n" << QString();
        QTest::newRow("garbage") << start + "oops\n" << u"line 3"_s;
        QTest::newRow("endless") << start + QByteArray(17 << 20, 'x') << u"16 MiB"_s;
        QTest::newRow("newer protocol") << start + "{\"message\":\"hello\",\"protocol\":2}\n"
                                        << u"protocol 2"_s;
        QTest::newRow("newer format")
            << QByteArray("{\"format\":\"cuewatch-recording\",\"version\":99}\n")
            << u"version 99"_s;
        QTest::newRow("a tunnel to nothing") << QByteArray() << u"without a word"_s;
        QTest::newRow("another service") << QByteArray("SSH-2.0\n") << u"not a Cuewatch"_s;
    }

    void anyProgramCanBeWatched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, error);
        QLocalServer server;
        QCOMPARE(Programs::listen(server, Programs::thisProcess(u"shop"_s)), QString());
        connect(&server, &QLocalServer::newConnection, [&] {
            QLocalSocket *socket = server.nextPendingConnection();
            if (bytes.isEmpty())
                return socket->abort();
            socket->write(bytes.first(bytes.indexOf('\n') + 1));
            connect(socket, &QLocalSocket::readyRead, socket, [socket, &bytes] {
                socket->readAll();
                socket->write(bytes.sliced(bytes.indexOf('\n') + 1));
                socket->disconnectFromServer();
            });
        });
        Watcher watcher;
        CUEWATCH_AWAIT(!watcher.attachment.isConnected());
        QCOMPARE(watcher.attachment.status(),
                 error.isEmpty() ? Attachment::Status::Lost : Attachment::Status::Failed);
        QVERIFY(watcher.attachment.errorString().contains(error));
        QCOMPARE(watcher.run().counts().of(TaskState::Cancelled), bytes.count("submitted"));
    }

    void onlySoManyWatchersAreLetIn()
    {
        const Probe probe(u"shop"_s);
        std::array<QLocalSocket, 8> watchers;
        for (QLocalSocket &watcher : watchers) {
            watcher.connectToServer(Programs::thisProcess(u"shop"_s).address);
            CUEWATCH_AWAIT(watcher.canReadLine());
        }
        Watcher ninth;
        CUEWATCH_AWAIT(ninth.attachment.status() == Attachment::Status::Failed);
        QVERIFY(ninth.attachment.errorString().contains(u"8 watchers"));
    }

    void namesAreMadeSafe()
    {
        const Probe probe(u"../商店 one"_s + QString(100, u'店'));
        QCOMPARE(probe.errorString(), QString());
        QVERIFY(probe.name().startsWith(u".._商店_one店"));
        QCOMPARE(Programs::find(probe.name()).programs.size(), 1);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"Another probe"_s));
        Probe twin(probe.name());
        twin.report({}).succeed();
        QCOMPARE(Programs::find().programs.size(), 1);
    }

    void onlyTheUserCanReachTheSocket()
    {
#ifdef Q_OS_UNIX
        const ProbeFolder outer;
        const auto restore = qScopeGuard(
            [this] { qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(m_folder.path())); });
        const QByteArray folder = QFile::encodeName(outer.filePath(u"probes"_s));
        qputenv("CUEWATCH_PROBE_DIR", folder);
        const Probe probe(u"shop"_s);
        struct stat status = {};
        for (const QByteArray &path :
             {folder, QFile::encodeName(Programs::thisProcess(u"shop"_s).address)}) {
            QCOMPARE(stat(path.constData(), &status), 0);
            QCOMPARE(status.st_mode & 077, 0U);
        }
        // A forwarded socket is named by its path.
        const Watcher byPath(Programs::thisProcess(u"shop"_s).address);
        CUEWATCH_AWAIT(byPath.attachment.header().title == u"shop");
        QCOMPARE(chmod(folder.constData(), 0777), 0);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"only you can write"_s));
        QVERIFY(!Probe(u"till"_s).errorString().isEmpty());
        QVERIFY(!Programs::find().error.isEmpty());
#else
        QSKIP("A named pipe has an access list, and no mode.");
#endif
    }
};

CUEWATCH_TEST(ConnectionTest)

} // namespace cue::test

#include "connectiontest.moc"
