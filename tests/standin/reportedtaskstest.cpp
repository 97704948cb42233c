#include "testpage.h"
#include "testregistry.h"

#include <QNetworkProxy>

using namespace cue;
using namespace cue::test;
using namespace Qt::StringLiterals;

/// The socket over which a page reports its own queue.
class ReportedTasksTest : public QObject
{
    Q_OBJECT

    static bool opens(QWebSocket &socket, const Rig &rig)
    {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(QUrl(u"ws://127.0.0.1:%1/cuewatch/tasks"_s.arg(rig.standIn.port())));
        const auto isOpen = [&] { return socket.state() == QAbstractSocket::ConnectedState; };
        return eventually(
                   [&] { return isOpen() || socket.state() == QAbstractSocket::UnconnectedState; })
               && isOpen();
    }

    static void report(QWebSocket &socket, int id, const char *event, const char *text = "")
    {
        socket.sendTextMessage(
            json("{'id':%1,'name':'task %1','event':'%2','text':'%3'}")
                .arg(QString::number(id), QLatin1StringView(event), QLatin1StringView(text)));
    }

private Q_SLOTS:
    void tasksAreQueuedRetriedAndEnded()
    {
        Rig rig;
        QWebSocket socket;
        QVERIFY(opens(socket, rig));
        for (const char *junk :
             {"", "[", "{'id':-1,'event':'failed'}", "{'id':'x','event':'queued'}"})
            socket.sendTextMessage(json(junk));
        for (const char *event :
             {"queued", "started", "failed", "failed", "started", "started", "succeeded", "ended"})
            report(socket, 1, event, "secret=47110815");
        for (const char *event : {"queued", "started", "failed", "ended"})
            report(socket, 2, event, "code -1");
        report(socket, 3, "queued");
        QVERIFY(eventually([&] { return rig.seen.tasks.size() == 3; }));
        QCOMPARE(rig.seen.tasks[1].story.join(u','), u"error,timeout,ok"_s);
        QCOMPARE(rig.seen.tasks[2].state, TaskState::Failed);
        QCOMPARE(rig.seen.tasks[2].error, u"code -1"_s);
        QVERIFY(!rig.seen.everyText.contains("47110815"_L1));
        QVERIFY(std::holds_alternative<TaskSubmitted>(rig.standIn.snapshot().back()));
        QCOMPARE(rig.standIn.pageCount(), 0);

        rig.control.dropConnection();
        rig.advance(60'000);
        QCOMPARE(rig.seen.tasks[3].state, TaskState::Queued);
        socket.close();
        QVERIFY(eventually([&] { return rig.seen.tasks[3].state == TaskState::Cancelled; }));
    }

    void unfinishedTasksAreLimited()
    {
        Rig rig;
        QWebSocket socket;
        QVERIFY(opens(socket, rig));
        for (int id = 1; id <= 10'001; ++id)
            report(socket, id, "queued");
        report(socket, 1, "started");
        QVERIFY(
            eventually([&] { return !rig.seen.tasks.empty() && rig.seen.tasks[1].attempts == 1; }));
        QCOMPARE(rig.seen.tasks.size(), 10'000U);
    }

    void anotherOriginIsRefused()
    {
        Rig rig;
        QWebSocket socket(u"http://192.0.2.7"_s);
        QVERIFY(!opens(socket, rig));
    }
};

CUEWATCH_TEST(ReportedTasksTest)
#include "reportedtaskstest.moc"
