#include "camerarows.h"
#include "wallwidget.h"
#include "windowfixture.h"

#include <cuewatch/monitorwidget.h>

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>

// The table of cameras, and the rows that are pasted into it.
class CameraTableTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pastedRows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cameras");
        QTest::addColumn<QString>("badRows");
        const char *two = "door rtsp://u@h/1 s3cret; yard rtsp://h/2 ";
        QTest::newRow("Excel") << "door\trtsp://u:s3cret@h/1\r\n\t\r\nyard\trtsp://h/2\r\n"
                               << two << "";
        QTest::newRow("LibreOffice, with a header")
            << "\nRTSP URL\tNotes\tCamera "
               "Name\tUser\tPassword\nrtsp://h/1\t\"two\nlines\"\tdoor\tu\ts3cret\nrtsp://h/"
               "2\t\tyard\n"
            << two << "";
        QTest::newRow("CSV")
            << "\ufeffName;URL\n\"door\";\"rtsp://u:s3cret@h/1\"\n;\nyard;rtsp://h/2" << two << "";
        QTest::newRow("numbered")
            << "1\t door\u00a0\trtsp://u:s3cret@h/1\n2\tyard\u3000\trtsp：//h/2" << two << "";
        QTest::newRow("a message") << "door：rtsp://u:s3cret@h/1\nyard rtsp://h/2" << two << "";
        QTest::newRow("a Chinese sheet")
            << "一号店监控点位表\t\t\t\t\r\n序号\t监控点名称\tIP地址\t通道号\t用户名\t密码（必填）"
               "\r\n"
               "1\t门口\t１９２。０。２。１\t2\tu\t\"s3cret\"\r\n2\t后院\t待定\t\tu\ts3cret\r\n"
            << "门口 rtsp://u@192.0.2.1:554/Streaming/Channels/201 \"s3cret\""
            << "1 4";
        QTest::newRow("only names") << "Name\r\nCam 1\r\nCam 2\r\nCam 1\r\n"
                                    << "Cam 1  ; Cam 2  "
                                    << "4";
        QTest::newRow("only URLs") << "rtsp://u:s3cret@h/1,2\nrtsp://h/2"
                                   << "h rtsp://u@h/1,2 s3cret; h (2) rtsp://h/2 "
                                   << "";
        QTest::newRow("a comma in a password")
            << "Name,URL\na,rtsp://u:1234,s3cret@h\nb,\"rtsp://u:1,2@h/1\",\n"
            << "b rtsp://u@h/1 1,2"
            << "2";
        QTest::newRow("the same, with room for it") << "Name,URL,Notes\na,rtsp://u:1234,s3cret@h/1"
                                                    << ""
                                                    << "2";
        QTest::newRow("addresses under unknown headings")
            << "Name, Stream, Location\na, 192.0.2.1, hall\nb, 192.0.2.2, 192.0.2.3"
            << "a rtsp://192.0.2.1:554/Streaming/Channels/101 "
            << "3";
        for (const char *text :
             {"Camera,Name,IP,Port,RTSP Port\n7,a,192.0.2.1,8000,555",
              "RTSP Port,Port,Address,IP,Name,Camera\n555,8000,hall,192.0.2.1,a,7"})
            QTest::newRow(text) << text << "a rtsp://192.0.2.1:555/Streaming/Channels/101 "
                                << "";
        QTest::newRow("secrets out of place")
            << "door\ts3cret\nrtsp://h/1\ts3cret\nu:s3cret@h/1\nyard\tftp://u:s3cret@h\nx\trtsp://"
               "h/\tu\ts3cret\ny\tu:s3cret@h/a.mp4"
            << ""
            << "1 2 3 4 5 6";
    }
    void pastedRows()
    {
        QFETCH(QString, text);
        const CameraRows rows = CameraRows::parse(text);
        QStringList cameras;
        for (const CameraRows::Camera &camera : rows.cameras)
            cameras.append(camera.name + u' ' + camera.source.url + u' ' + camera.source.password);
        QTEST(cameras.join(u"; "), "cameras");
        QStringList badRows;
        for (const QList<int> &numbers : rows.rowsByProblem) {
            for (const int number : numbers)
                badRows.append(QString::number(number));
        }
        badRows.sort();
        QTEST(badRows.join(u' '), "badRows");
        QVERIFY(!rows.describeProblems().contains(u"s3cret"));
    }

#ifdef CUEWATCH_HAS_STREAMS
    // Nothing is played, so nothing is contacted.
    void aPastedPasswordIsNeverShownOrSaved()
    {
        WindowFixture f;
        QGuiApplication::clipboard()->setText(u"a\trtsp://u:s3cret@127.0.0.1:9/1\nb\ts3cret\n\nc\n"
                                              "d\thttp://127.0.0.1:9/live?token=s3cret"_s);
        f.press("Ctrl+V");
        QVERIFY2(f.problem().contains(u"Row 2: ") && f.problem().contains(u"Row 4: "),
                 qPrintable(f.problem()));
        f.clickRow("cameraList", 0);
        f.press("F2");
        f.type(f.find("nameEdit"), u"gate"_s);
        QCOMPARE(f.run().cameraNames().join(u' '), u"d gate"_s);
        QCOMPARE(f.run().setup().camera(u"gate"_s).password, u"s3cret"_s);
        f.willChooseFile(f.path(u"a.toml"_s));
        f.press("Ctrl+S");
        QFile file(f.path(u"a.toml"_s));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString all =
            QString::fromUtf8(file.readAll()) + f.rowsOf("cameraList") + f.problem();
        QVERIFY2(all.count(u"rtsp://u@127.0.0.1:9/1") == 2 && !all.contains(u"s3cret"),
                 qPrintable(all));
        f.press("Ctrl+Z");
        QCOMPARE(f.run().setup().camera(u"a"_s).password, u"s3cret"_s);
    }
#endif

    void camerasShowTheirStateAndAreRenamedRemovedAndSearched()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s,
                       "cameras = { a = {}, b.play.answers = ['hang', 'ok'], c = {}, d = {} }\n"
                       "expect.wall = { 1 = 'a', 2 = 'c', 3 = 'b' }\n"
                       "step = [{ do = 'play_batch', cameras = ['a', 'c'] }, { do = 'play', camera "
                       "= 'b', window = 3 }]"));
        f.press("F9");
        QTRY_COMPARE(f.rowsOf("cameraList"),
                     u"a||simulated|Window 1|; b||simulated|Window 3|timed out; "
                     "c||simulated|Window 2|; d||simulated|Not playing|"_s);
        f.reopenWindow();
        QVERIFY(f.rowsOf("cameraList").contains(u"Window 3|timed out"));
        f.clickRow("cameraList", 1);
        f.press("F2");
        f.type(f.find("nameEdit"), u"b 2"_s);
        f.clickRow("cameraList", 0);
        f.press("Del");
        QTRY_COMPARE(
            f.rowsOf("cameraList"),
            u"b 2||simulated|Window 3|timed out; c||simulated|Window 2|; d||simulated|Not playing|"_s);
        QTRY_VERIFY(f.run().judge().verdict() == Verdict::Passed);
        f.press("Ctrl+K");
        f.type(f.find("cameraSearch"), u"TIMED"_s);
        QCOMPARE(f.rowsOf("cameraList"), u"b 2||simulated|Window 3|timed out"_s);
        f.click("undoButton");
        QCOMPARE(f.run().cameraNames().size(), 4);
    }

    void theTableShowsTheMomentThatTheWallShows()
    {
        WindowFixture f(QStringLiteral(CUEWATCH_SOURCE_DIR "/tests/app/ghost.toml"));
        f.press("F9");
        QTRY_VERIFY(f.run().judge().isConcluded());
        const QString present = f.rowsOf("cameraList");
        f.click("nextProblemButton");
        QVERIFY(f.rowsOf("cameraList").startsWith(u"door||simulated|Opening|timed out"));
        for (int problem = 1; problem < 4; ++problem)
            f.click("nextProblemButton");
        QVERIFY(f.rowsOf("cameraList").startsWith(u"door||simulated|Window 1|"));
        f.find<MonitorWidget>("monitor")->showMoment({});
        QCOMPARE(f.rowsOf("cameraList"), present);
    }

    void aFailingCloseIsNotBlamedOnItsBatch()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s,
                       "cameras = { a = {}, b.close.answers = ['hang'], c = {}, d = {} }\n"
                       "step = [{ do = 'play_batch', cameras = ['a', 'b'], windows = [2, 4] },"
                       "{ do = 'close_batch', at_ms = 900, retries = 1 }]"));
        f.press("F9");
        const QString rows = u"a||simulated|Not playing|; b||simulated|Window 4|timed out; c"_s;
        QTRY_VERIFY(f.run().judge().isConcluded());
        QCOMPARE(f.rowsOf("cameraList").left(rows.size()), rows);
        f.reopenWindow();
        QCOMPARE(f.rowsOf("cameraList").left(rows.size()), rows);
    }

    void camerasOfOneGroupShareItsLimit()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "queue = { limit = 4, group_limit = 1 }\n"
                                    "cameras = { a.group = 'nvr 1', b = {}, c = {}, d = {} }"));
        f.clickRow("cameraList", 1);
        f.press("F2");
        f.type(f.find("groupEdit"), u"nvr 1"_s);
        QVERIFY(f.rowsOf("cameraList").contains(u"b|nvr 1|"));
        for (const QString &camera : {u"a"_s, u"b"_s, u"c"_s})
            f.doubleClickCamera(camera);
        QCOMPARE(f.table(), u"play a|Running|1/6; play b|Queued|; play c|Running|1/6"_s);
        for (int i = 0; i < 4; ++i)
            f.press("Ctrl+Z");
        QVERIFY(f.rowsOf("cameraList").contains(u"b||"));
    }

    void aDoubleClickOrEnterEnlargesATile()
    {
        WindowFixture f;
        auto *wall = f.find<WallWidget>("wall");
        const QRect usual = wall->tileRect(4);
        QTest::mouseDClick(wall, Qt::LeftButton, {}, usual.center());
        QVERIFY(wall->tileRect(4).width() > wall->width() - 4 && wall->tileRect(1).isEmpty());
        QTest::keyClick(wall, Qt::Key_Escape);
        QCOMPARE(wall->tileRect(4), usual);
        for (const Qt::Key enter : {Qt::Key_Return, Qt::Key_Enter}) {
            QTest::keyClick(wall, enter);
            QVERIFY(wall->tileRect(1).isEmpty());
            QTest::keyClick(wall, Qt::Key_Escape);
        }
    }

    void onlyAGhostShouldBeEmpty()
    {
        WindowFixture f;
        f.open(f.write(u"a.toml"_s, "step = [{ do = 'play', camera = 'a' }, { do = 'close', camera "
                                    "= 'a', at_ms = 300, fail = 1, retries = 0 }]"));
        QCOMPARE(f.tile(1), u"Window 1 is empty: opening a"_s);
        f.press("F10");
        f.press("F10");
        QCOMPARE(f.tile(1), u"Window 1 shows a: closing"_s);
        f.press("F10");
        QCOMPARE(f.tile(1), u"Window 1 shows a: the close failed"_s);
    }
};

CUEWATCH_TEST(CameraTableTest)
#include "cameratabletest.moc"
