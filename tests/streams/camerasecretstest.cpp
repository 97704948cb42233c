#include "streamrig.h"

#include <cuewatch/camerasecrets.h>

namespace cue::test {

class CameraSecretsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void storesNoSecretAndLosesNone_data()
    {
        QTest::addColumn<QString>("stored");
        const auto row = [](const char *url, const char *stored) {
            QTest::newRow(url) << QString::fromUtf8(stored);
        };
        const char *const whole = "${CUEWATCH_DOOR_URL}";
        row("rtsp://ann:S3cret@cam/live", "rtsp://ann@cam/live");
        row("rtsp://:S3cret@cam/live", "rtsp://:${password}@cam/live");
        row("rtsp://ann:S3cret%E4@cam/", "rtsp://ann:${CUEWATCH_DOOR_PASSWORD}@cam/");
        row("http://cam/v?user=ann&pwd=S3cret", "http://cam/v?user=ann&pwd=${password}");
        row("http://cam/v?pwd=S3cret+&x&n=1", "http://cam/v?pwd=${CUEWATCH_DOOR_PWD}&n=1");
        row("http://a:S3cret@cam/v?pwd=S3cret2",
            "http://a:${CUEWATCH_DOOR_PASSWORD}@cam/v?pwd=${CUEWATCH_DOOR_PWD}");
        row("http://cam/v?token=S3cret==&channel=1",
            "http://cam/v?token=${CUEWATCH_DOOR_TOKEN}&channel=1");
        row("http://cam/v?auth=S3cret", "http://cam/v?auth=${CUEWATCH_DOOR_AUTH}");
        row("http://cam/v?userpwd=S3cret", "http://cam/v?userpwd=${CUEWATCH_DOOR_USERPWD}");
        row("http://cam/v?userPassword=S3cret",
            "http://cam/v?userPassword=${CUEWATCH_DOOR_USERPASSWORD}");
        row("http://cam/v?k=S3cret&k=S3cret2",
            "http://cam/v?k=${CUEWATCH_DOOR_K}&k=${CUEWATCH_DOOR_K2}");
        row("http://cam/v?S3cret", "http://cam/v?${CUEWATCH_DOOR_QUERY}");
        row("http://cam/v?src=rtsp://a:S3cret@x/", "http://cam/v?src=${CUEWATCH_DOOR_SRC}");
        row("http://cam/v?src=rtsp%3A%2F%2Fann%3AS3cret%40x",
            "http://cam/v?src=${CUEWATCH_DOOR_SRC}");
        row("http://cam/v?src=ann%3Asesame%40x", "http://cam/v?src=${CUEWATCH_DOOR_SRC}");
        row("http://cam/v?user=ann%26pwd%3Dsesame", "http://cam/v?user=${CUEWATCH_DOOR_USER}");
        row("http://cam/ann%253asesame/v", "http://cam/${CUEWATCH_DOOR_PATH}/v");
        for (const char *url : {"rtsp://ann%3Asesame@cam/", "rtsp://ann：sesame@cam/",
                                "rtsp://ann%EF%BC%9Asesame@cam/", "rtsp://ann％3Asesame@cam/",
                                "rtsp://ann%25252525252525252525253Asesame@cam/"}) {
            row(url, "rtsp://${CUEWATCH_DOOR_USER}@cam/");
        }
        for (const char *url :
             {"rtsp://ann%3AS3cret%40cam/", "rtsp://ann：S3cret＠cam/", "rtsp://cam？pwd＝S3cret",
              "rtsp：//ann：S3cret@cam/live", "rtsp%3A%2F%2Fann%3AS3cret%40cam"}) {
            row(url, whole);
        }
        row("rtsp://cam/live?user=ann,sesame", "rtsp://cam/live?user=${CUEWATCH_DOOR_USER}");
        row("rtsp://cam/password/sesame/live", "rtsp://cam/password/${CUEWATCH_DOOR_PATH}/live");
        row("ann/sesame@10.0.0.1/live", whole);
        row("ann/sesame@cam.example/live", whole);
        row("rtsp://cam/live;sid=S3cret", "rtsp://cam/live;sid=${CUEWATCH_DOOR_SID}");
        row("rtsp://cam/user=a_password=S3cret_channel=1",
            "rtsp://cam/user=a_password=${password}_channel=1");
        row("rtsps://cam:7441/x9QkS3cretT7bW2z?enableSrtp",
            "rtsps://cam:7441/${CUEWATCH_DOOR_PATH}?enableSrtp");
        row("https://x9QkS3cretT7bW2z@cam/v", "https://${CUEWATCH_DOOR_USER}@cam/v");
        row("rtsp://john.doe:2024/S3cret@10.0.0.1/live", "rtsp://john.doe@10.0.0.1/live");
        row("rtsp://john.doe:2024/S3cret@host", whole);
        row("rtsp://ann:p@10.0.0.1:554x/S3cret@host/", "rtsp://ann@host/");
        for (const char *mistyped :
             {"rtsp//ann:S3cret@cam/live", "rtsp:/ann:S3cret@cam", "rtsp;//ann:S3cret@cam",
              "rtps://ann:S3cret@cam", "//ann:S3cret@cam", "ann:S3cret@cam", "cam/v?token=S3cret",
              "rtsp:\\\\ann:S3cret@cam", "rtsp://ann:S3cret/live", "://ann:S3cret@cam",
              "http//cam/S3cret", "rtsp：//ann:S3cret@cam"}) {
            row(mistyped, whole);
        }
    }

    void storesNoSecretAndLosesNone()
    {
        QFETCH(QString, stored);
        const CameraSource typed{QString::fromUtf8(QTest::currentDataTag())};
        const CameraSource apart = withSecretsApart(typed, u"door"_s);
        QCOMPARE(apart.url, stored);
        QCOMPARE(withSecretsApart(apart, u"door"_s), apart);
        QCOMPARE(completeUrl(apart).url, completeUrl(typed).url);
        QVERIFY(!(redacted(typed.url) + withoutPassword(typed.url)).contains(u"S3cret"));
        // Reopened, it asks before it connects, unless the server itself will ask.
        QCOMPARE(urlProblem(stored), QString());
        QCOMPARE(completeUrl({stored}).need.kind != CameraNeed::Kind::Nothing,
                 stored.contains(u'$'));
    }

    void storesWhatIsHarmless()
    {
        for (const auto *url :
             {"rtsp://ann@cam:554/Streaming/Channels/101?transportmode=unicast",
              "rtsp://ann:@cam/cam/realmonitor?channel=1&subtype=0",
              "rtsp://cam/h264Preview_01_main",
              "rtsp://ann%40shop@[fe80::1%25eth0]:554/back%20yard",
              "rtsp://ann@shop.example@cam/axis-media/media.amp?videocodec=h264&resolution=640x480",
              "rtsp://cam/user=admin&password=&channel=1&stream=0.sdp?real_stream",
              "http://cam/%E9%97%A8%E5%8F%A3/index.m3u8", "http://cam/?action=stream", "a@2x.mp4",
              "clips/date=2024/a.mp4", "C:\\a:b@c.mp4", ":/cuewatch/clips/door.mp4"}) {
            const CameraSource source{QString::fromUtf8(url)};
            QCOMPARE(withSecretsApart(source, u"door"_s).url, source.url);
        }
    }

    void noTwoCamerasShareAVariable()
    {
        QSet<QString> urls;
        const QStringList names{u"door"_s, u"Door"_s, u"do or"_s, u"门口"_s, u"后院"_s};
        for (const QString &name : names)
            urls.insert(withSecretsApart({u"http://cam/v?token=secret"_s}, name).url);
        QCOMPARE(urls.size(), names.size());
    }

    void takesVariablesFromTheEnvironmentOrAPerson()
    {
        CameraSource source{u"http://cam/v?token=${CUEWATCH_TEST_TOKEN}&a=${HOME}"_s};
        QCOMPARE(completeUrl(source).need,
                 CameraNeed({CameraNeed::Kind::Variable, u"CUEWATCH_TEST_TOKEN"_s}));
        qputenv("CUEWATCH_TEST_TOKEN", "a+b");
        QCOMPARE(completeUrl(source).url, u"http://cam/v?token=a+b&a=${HOME}"_s);
        source.secrets.insert(u"CUEWATCH_TEST_TOKEN"_s, u"c\r\nHeader: 1"_s);
        QVERIFY(completeUrl(source).error.contains(u"control characters"));
        QVERIFY(!urlProblem(u"http://${CUEWATCH_TEST_TOKEN}.example/"_s).isEmpty());
    }

    void saysWhichVariablesGoWhere()
    {
        const CameraDestination destination =
            destinationOf({u"RTSP://ann:secret@Cam:554/${CUEWATCH_KEY}"_s, u"CUEWATCH_DOOR"_s});
        QCOMPARE(destination.server, u"rtsp://cam:554"_s);
        QCOMPARE(destination.variables, QStringList({u"CUEWATCH_DOOR"_s, u"CUEWATCH_KEY"_s}));
        QCOMPARE(destinationOf({u"clips/a.mp4"_s}).server, QString());
        QCOMPARE(destinationOf({u"\\\\nas\\clips\\a.mp4"_s}).server, u"file://nas"_s);
    }

    void aLoginIsAServerAndAUser()
    {
        const CameraSource door{u"rtsp://ann@nvr/1"_s};
        QVERIFY(sharesLogin(door, {u"rtsp://ann:old@NVR:554/2"_s}));
        QVERIFY(sharesLogin({u"http://nvr/1?user=ann&pwd="_s}, {u"http://nvr/2?user=ann&pwd="_s}));
        for (const auto *url : {"rtsp://bob@nvr/1", "rtsp://ann@nvr:8554/1", "rtsp://ann@cam/1"})
            QVERIFY(!sharesLogin(door, {QString::fromUtf8(url)}));
    }
};

CUEWATCH_TEST(CameraSecretsTest)

} // namespace cue::test

#include "camerasecretstest.moc"
