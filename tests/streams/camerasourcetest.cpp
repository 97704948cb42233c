#include "streamrig.h"

namespace cue::test {

class CameraSourceTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsThePassword_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("password");
        QTest::addColumn<QString>("stored");
        const auto row = [](const char *url, const char *password, const char *stored) {
            QTest::newRow(url) << QString::fromUtf8(url) << QString::fromUtf8(password)
                               << QString::fromUtf8(stored);
        };
        row("rtsp://cam/live", "", "rtsp://cam/live");
        row("rtsp://ann@cam/live", "", "rtsp://ann@cam/live");
        row("rtsp://ann:pw@cam:554/live", "pw", "rtsp://ann@cam:554/live");
        row(" rtsp://ann:pw@[::1]:554/a ", "pw", "rtsp://ann@[::1]:554/a");
        row("rtsp://ann:p%40s%2Fs@cam", "p@s/s", "rtsp://ann@cam");
        row("rtsp://ann:p@s:/w?o#r d+@cam/live", "p@s:/w?o#r d+", "rtsp://ann@cam/live");
        row("rtsp://ann:123/45@cam/live", "123/45", "rtsp://ann@cam/live");
        row("rtsp://a.b:123#4@cam/live", "123#4", "rtsp://a.b@cam/live");
        row("rtsp://ann:100%@cam/", "100%", "rtsp://ann@cam/");
        row("rtsp://ann:@cam/", "", "rtsp://ann:@cam/");
        row("rtsp://ann:芝麻@cam/", "芝麻", "rtsp://ann@cam/");
        row("rtsp://ann@shop.example:pw@cam/", "pw", "rtsp://ann@shop.example@cam/");
        row("rtsp://10.0.0.1:554/a@b", "", "rtsp://10.0.0.1:554/a@b");
        row("rtsp://ann:pw@10.0.0.1/a@b", "pw", "rtsp://ann@10.0.0.1/a@b");
        row("http://cam:81/v?user=ann&PWD=p@s&n=1", "p@s", "http://cam:81/v?user=ann&PWD=&n=1");
        row("http://cam/v?password=a%26b", "a&b", "http://cam/v?password=");
        row("http://cam/v?bypass=1", "", "http://cam/v?bypass=1");
        row("rtsp://cam/user=a_password=p_w_channel=1", "p_w",
            "rtsp://cam/user=a_password=_channel=1");
        row("ftp://ann:pw@cam/a", "pw", "ftp://ann@cam/a");
        row("ann:pw@cam/a", "pw", "ann@cam/a");
        row("C:/clips/a:b@c.mp4", "", "C:/clips/a:b@c.mp4");
    }

    void findsThePassword()
    {
        QFETCH(QString, url);
        QFETCH(QString, password);
        QFETCH(QString, stored);
        QCOMPARE(passwordIn(url), password);
        QCOMPARE(withoutPassword(url), stored);
        QCOMPARE(passwordIn(redacted(url)), password.isEmpty() ? QString() : u"***"_s);
        QCOMPARE(withoutPassword(redacted(url)), stored);
        if (urlProblem(url).isEmpty()) {
            QCOMPARE(withPassword(stored, password), withPassword(url));
            QCOMPARE(passwordIn(withPassword(url)), password);
        }
    }

    void encodesForOpening()
    {
        QCOMPARE(withPassword(u"RTSP://a@b:old@cam/x"_s, u"p@/ %41"_s),
                 u"rtsp://a%40b:p%40%2F%20%2541@cam/x"_s);
        QCOMPARE(withPassword(u"rtsp://cam/x"_s, u"pw"_s), u"rtsp://cam/x"_s);
        for (const QString &url : {u"http://cam:81/v?PWD=p@s&s&n=1"_s, u"rtsp://ann:50%DEf@cam/"_s,
                                   u"rtsp://ann:pw@cam/v?user=a@b.c"_s}) {
            QCOMPARE(withPassword(url), url);
        }
        QCOMPARE(withPassword(u"http://cam/v?pwd=a#b c"_s), u"http://cam/v?pwd=a%23b%20c"_s);
    }

    void keepsTwoDifferentPasswordsApart()
    {
        const QString url = u"http://ann:one@cam/v?pwd=two"_s;
        QCOMPARE(withPassword(url), url);
        QCOMPARE(redacted(url), u"http://ann:***@cam/v?pwd=***"_s);
    }

    void allowsOnlyRtspHttpAndFiles()
    {
        for (const auto *url :
             {"rtsp://cam", "RTSPS://cam:322/a", "http://cam?a", "https://[::1]/a", "a.mp4",
              "/a.mp4", "C:\\a.mp4", "file:///a.mp4", ":/a.mp4"}) {
            QVERIFY2(urlProblem(QString::fromUtf8(url)).isEmpty(), url);
        }
        for (const auto *url : {"", "ftp://cam/a", "concat:a|b", "pipe:0", "udp://cam:1",
                                "rtsp:cam", "rtsp://", "rtsp://ann:pw/a", "rtsp://cam:70000/",
                                "x://cam", "rtsp://cam/a\r\nHeader: 1", "subfile,,:http://cam"}) {
            QVERIFY2(!urlProblem(QString::fromUtf8(url)).isEmpty(), url);
        }
    }

    void allowsOnlyOurOwnVariables()
    {
        QCOMPARE(passwordVariableProblem(u"CUEWATCH_DOOR_2"_s), QString());
        for (const QString &name : {u"HOME"_s, u"cuewatch_a"_s, u"CUEWATCH_"_s, u"CUEWATCH_A=B"_s})
            QVERIFY(passwordVariableProblem(name).contains(u"CUEWATCH_"));
    }

    void buildsHikvisionUrls()
    {
        QCOMPARE(hikvisionUrl(u"cam"_s, 1, HikvisionStream::Main),
                 u"rtsp://cam:554/Streaming/Channels/101"_s);
        QCOMPARE(hikvisionUrl(u"::1"_s, 17, HikvisionStream::Sub, u"a b"_s, 8554),
                 u"rtsp://a%20b@[::1]:8554/Streaming/Channels/1702"_s);
    }
};

CUEWATCH_TEST(CameraSourceTest)

} // namespace cue::test

#include "camerasourcetest.moc"
