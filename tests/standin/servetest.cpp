#include "commandline.h"
#include "testpage.h"
#include "testregistry.h"

#include <QFile>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>

using namespace cue::test;
using namespace Qt::StringLiterals;

/// The verdict and the reports of `cuewatch-cli serve`.
class ServeTest : public QObject
{
    Q_OBJECT

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QString portIn(const QByteArray &announced)
    {
        return QRegularExpression(u"1:(\\d+)"_s).match(QString::fromUtf8(announced)).captured(1);
    }

    /// Connects, initialises, and plays the door in window 1.
    static void playTheDoor(QWebSocket &page, const QString &port)
    {
        QStringList frames;
        const QObject context;
        connect(&page, &QWebSocket::textMessageReceived, &context,
                [&](const QString &frame) { frames += frame; });
        page.setProxy(QNetworkProxy::NoProxy);
        page.open(QUrl("ws://127.0.0.1:"_L1 + port));
        QVERIFY(eventually([&] { return page.state() == QAbstractSocket::ConnectedState; }));
        page.sendTextMessage(callFrame(u"1"_s, "init", {}));
        QVERIFY(eventually([&] { return frames.size() == 2; }));
        page.sendTextMessage(callFrame(u"2"_s, "startPreview", json("{'cameraIndexCode':'door'}")));
        QVERIFY(eventually([&] { return frames.size() == 4; }));
    }

private Q_SLOTS:
    void verdicts_data()
    {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<int>("pages");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QByteArray>("junitSays");
        QTest::newRow("no page") << "expect.mistakes = 0"_ba << 0 << u"failed"_s
                                 << "no page called"_ba;
        QTest::newRow("nothing expected") << "title = 't'"_ba << 1 << QString() << "<skipped"_ba;
        QTest::newRow("two walls") << "expect.wall = {1 = 'door', 26 = 'door'}"_ba << 2
                                   << u"passed"_s << "failures=\"0\""_ba;
        QTest::newRow("another wall") << "expect.wall = {}"_ba << 1 << u"failed"_s << "<failure"_ba;
        QTest::newRow("an unused fault") << "control.close.fail = 1\nexpect.mistakes = 0"_ba << 1
                                         << u"passed"_s << "close.fail reached no call"_ba;
    }
    void verdicts()
    {
#ifndef Q_OS_UNIX
        QSKIP("There is no SIGHUP here");
#else
        QFETCH(QByteArray, scenario);
        QFETCH(int, pages);
        QFETCH(QString, verdict);
        QFETCH(QByteArray, junitSays);
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"faults.toml"_s));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(scenario) > 0 && file.flush());
        const QString junit = folder.filePath(u"report.xml"_s);

        QProcess server;
        server.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); }); // As without nohup.
        server.setReadChannel(QProcess::StandardError);
        server.start(commandLinePath(), {u"serve"_s, file.fileName(), u"--port=0"_s, u"--json"_s,
                                         u"--junit"_s, junit});
        QVERIFY(server.waitForReadyRead());
        const QString port = portIn(server.readAll());
        QVERIFY(contentOf(junit).contains("<error")); // This is what a killed run would leave.

        std::vector<QWebSocket> sockets(static_cast<size_t>(pages));
        for (QWebSocket &page : sockets)
            playTheDoor(page, port);
        for (QWebSocket &page : sockets) {
            page.close();
            QVERIFY(eventually([&] { return page.state() == QAbstractSocket::UnconnectedState; }));
        }
        QCOMPARE(kill(pid_t(server.processId()), SIGHUP), 0);
        const CommandResult result = finishCommand(server);

        QCOMPARE(result.status, verdict == "failed"_L1 ? 1 : 0);
        const QJsonDocument report = QJsonDocument::fromJson(result.out);
        QVERIFY2(report.isObject(), result.out.constData());
        QCOMPARE(report["passed"_L1],
                 verdict.isEmpty() ? QJsonValue() : QJsonValue(verdict == "passed"_L1));
        QVERIFY2(contentOf(junit).contains(junitSays), contentOf(junit).constData());
#endif
    }

    void itCanBeAttachedTo()
    {
        const QTemporaryDir probes;
        qputenv("CUEWATCH_PROBE_DIR", QFile::encodeName(probes.path()));
        QProcess server;
        QProcess watcher;
        const auto cleanUp = qScopeGuard([&] {
            qunsetenv("CUEWATCH_PROBE_DIR");
            server.kill();
            server.waitForFinished();
            watcher.waitForFinished();
        });
        server.start(commandLinePath(), {u"serve"_s, u"empty-wall"_s, u"--port=0"_s});
        QByteArray announced;
        QVERIFY(eventually([&] { return (announced += server.readAll()).contains("Attach at"); }));
        QWebSocket page;
        playTheDoor(page, portIn(announced));

        watcher.start(commandLinePath(), {u"attach"_s, u"stand-in"_s});
        QByteArray events;
        QVERIFY2(eventually([&] { return (events += watcher.readAll()).contains("door"); }),
                 (events + watcher.readAllStandardError()).constData());
    }
};

CUEWATCH_TEST(ServeTest)
#include "servetest.moc"
