#include "monitor/bannerwidget.h"
#include "wallwidget.h"
#include "windowfixture.h"

#include <cuewatch/streamcontrol.h>

#include <mockcamera.h>

#include <QApplication>
#include <QInputDialog>
#include <QLineEdit>
#include <QTcpSocket>

using test::MockCamera;

// Qt cannot be asked whether a window has been alerted. On Linux, a function of the program takes
// the place of the same one in a shared library, so the test gets the calls.
#if defined(Q_OS_LINUX) && !defined(QT_STATIC)
#define CUEWATCH_SEES_ALERTS
static QWidgetList alertedWindows;

void QApplication::alert(QWidget *widget, int /*duration*/)
{
    alertedWindows.append(widget);
}
#endif

// Real cameras in the window.
class CamerasTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    // Plays the cameras a, b and so on, each in a window of its own.
    static QByteArray scenarioOf(const QStringList &urls, const QByteArray &keys = {})
    {
        QByteArray text = "queue.timeout_ms = 30000\ncontrol.backend = 'streams'\n";
        for (int i = 0; i < urls.size(); ++i) {
            const QByteArray name(1, char('a' + i));
            text += "[cameras." + name + "]\nurl = '" + urls[i].toUtf8() + "'\n" + keys
                    + "\n[[step]]\ndo = 'play'\ncamera = '" + name
                    + "'\nwindow = " + QByteArray::number(i + 1) + '\n';
        }
        return text;
    }

    static void openAndAllow(WindowFixture &f, const QByteArray &scenario)
    {
        f.open(f.write(u"site.toml"_s, scenario));
        f.trigger("allowHostsAction");
    }

    static QString question(const WindowFixture &f)
    {
        return f.find<BannerWidget>("cameraBanner")->text();
    }

    static void answerWith(WindowFixture &f, const QString &secret)
    {
        f.trigger("answerNeedAction");
        auto *dialog = f.window->findChild<QInputDialog *>();
        QVERIFY(dialog && dialog->textEchoMode() == QLineEdit::Password);
        QTest::keyClicks(dialog->findChild<QLineEdit *>(), secret);
        QTest::keyClick(dialog, Qt::Key_Return);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static QByteArray save(WindowFixture &f)
    {
        f.willChooseFile(f.path(u"saved.toml"_s));
        f.window->activateWindow();
        f.trigger("saveScenarioAction");
        QFile file(f.path(u"saved.toml"_s));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void someoneElsesFileContactsNothingUntilItIsAllowed()
    {
        qputenv("CUEWATCH_TEST_DOOR", "sesame");
        MockCamera camera(MockCamera::basic("ann:sesame"));
        const QString url = camera.url(u"rtsp://ann@"_s);
        const QByteArray variable = "password_env = 'CUEWATCH_TEST_DOOR'";
        WindowFixture f;
        const QString file = f.write(u"site.toml"_s, scenarioOf({url}, variable));
        f.open(file);
        QVERIFY(f.problem().contains(camera.url(u"rtsp://"_s, {})));
        QVERIFY(f.problem().contains(u"$CUEWATCH_TEST_DOOR"));
        QVERIFY(!camera.waitForNewConnection(300) && f.run().source() != file);

        f.trigger("allowHostsAction");
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
        f.open(f.write(u"other.toml"_s, "seed = 2"));
        f.open(file);
        QCOMPARE(f.run().source(), file);

        // The file changes while it is open.
        MockCamera other;
        f.write(u"site.toml"_s, scenarioOf({other.url(u"rtsp://ann@"_s)}, variable));
        f.trigger("reloadAction");
        QVERIFY(f.problem().contains(other.url(u"rtsp://"_s, {})));
        QVERIFY(!other.waitForNewConnection(300) && other.requests.isEmpty());
    }

    void aStreamThatDropsInTheBackgroundIsAnnounced()
    {
        MockCamera camera;
        WindowFixture f;
        openAndAllow(f, scenarioOf({camera.url(u"rtsp://"_s)}));
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
        f.changeLanguage(u"en"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!f.run().streams()->frame(1).isNull(), patience);
        f.window->hide();
        QTRY_VERIFY(!QApplication::activeWindow());
        for (QTcpSocket *socket : camera.findChildren<QTcpSocket *>())
            socket->abort();
        const auto *banner = f.find<BannerWidget>("problemBanner");
        QTRY_VERIFY_WITH_TIMEOUT(banner->text().startsWith(u"a lost its video at "), patience);
        QVERIFY(!f.rowsOf("cameraList").endsWith(u'|'));
    }

    void theTaskbarIsAlertedOnlyWhileAnotherProgramIsInUse()
    {
#ifdef CUEWATCH_SEES_ALERTS
        MockCamera camera;
        WindowFixture f;
        const auto dropTheStream = [&](int session) {
            QTRY_VERIFY_WITH_TIMEOUT(camera.sessions == session && f.tile(1) == u"Window 1 shows a",
                                     patience);
            for (QTcpSocket *socket : camera.findChildren<QTcpSocket *>())
                socket->abort();
            QTRY_VERIFY_WITH_TIMEOUT(camera.sessions > session, patience);
        };
        openAndAllow(f, scenarioOf({camera.url(u"rtsp://"_s)}));
        f.window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(f.window.get()));
        alertedWindows.clear();
        dropTheStream(1);
        QCOMPARE(alertedWindows, QWidgetList());

        f.window->hide();
        QTRY_VERIFY(!QApplication::activeWindow());
        dropTheStream(2);
        QCOMPARE(alertedWindows, QWidgetList{f.window.get()});
#else
        QSKIP("Only with a shared Qt on Linux can a test see an alert.");
#endif
    }

    void aLongListOfHostsIsShownInFull()
    {
        QByteArray text = "control.backend = 'streams'\n";
        for (int port = 100; port < 200; ++port)
            text += u"cameras.c%1.url = 'rtsp://127.0.0.1:%1/'\n"_s.arg(port).toUtf8();
        WindowFixture f;
        f.open(f.write(u"site.toml"_s, text));
        QString listed;
        f.willReply([&](QWidget *dialog) {
            listed = qobject_cast<QInputDialog *>(dialog)->textValue();
            dialog->close();
        });
        f.trigger("allowHostsAction");
        QCOMPARE(listed.count(u"rtsp://"_s), 100);
        QCOMPARE(f.run().source(), u"empty-wall"_s);
    }

    void onePasswordServesAllCamerasOfALogin()
    {
        const MockCamera recorder(MockCamera::digest("ann", "sesame"));
        WindowFixture f;
        openAndAllow(f, scenarioOf({recorder.url(u"rtsp://ann@"_s, u"/1"_s),
                                    recorder.url(u"rtsp://ann@"_s, u"/2"_s)}));
        QTRY_VERIFY_WITH_TIMEOUT(f.tile(1).contains(u"a: refused: no password")
                                     && f.tile(2).contains(u"b: refused: no password"),
                                 patience);
        QTRY_VERIFY(question(f).startsWith(u"a, b: "));
        answerWith(f, u"wrong"_s);
        QTRY_VERIFY_WITH_TIMEOUT(f.tile(1).contains(u"wrong password")
                                     && f.tile(2).contains(u"wrong password"),
                                 patience);
        QTRY_VERIFY(question(f).contains(u"rejected"));
        answerWith(f, u"sesame"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1) + f.tile(2), u"Window 1 shows aWindow 2 shows b"_s,
                                  patience);
        QCOMPARE(question(f), QString());
        QVERIFY(!save(f).contains("sesame"));
    }

    void aCertificateIsAcceptedWithAButtonAndSaved()
    {
        SKIP_UNLESS_TLS_CAN_BE_SERVED();
        MockCamera camera;
        camera.tls = test::selfSignedCertificate();
        WindowFixture f;
        openAndAllow(f, scenarioOf({camera.url(u"rtsps://"_s)}));
        QTRY_VERIFY_WITH_TIMEOUT(question(f).contains(camera.fingerprint()), patience);
        QVERIFY(camera.requests.isEmpty());
        f.trigger("answerNeedAction");
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
        QVERIFY(save(f).contains(camera.fingerprint().toUtf8()));
    }

    void aSavedCameraStillPlaysOrAsks()
    {
        const MockCamera camera([](const MockCamera::Request &request) {
            return request.target.endsWith("?token=S3cret") ? QByteArray() : "403 No"_ba;
        });
        WindowFixture f;
        openAndAllow(f, scenarioOf({camera.url(u"http://"_s, u"/live?token=S3cret"_s)}));
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
        const QByteArray saved = save(f);
        QVERIFY(saved.contains("token=${CUEWATCH_A_TOKEN}") && !saved.contains("S3cret"));
        f.trigger("reloadAction");
        QTRY_VERIFY_WITH_TIMEOUT(camera.sessions == 2, patience);

        // The window saved this file, so it does not ask about its hosts.
        f.open(f.write(u"other.toml"_s, "seed = 2"));
        f.open(f.path(u"saved.toml"_s));
        QTRY_VERIFY_WITH_TIMEOUT(question(f).contains(u"CUEWATCH_A_TOKEN"), patience);
        answerWith(f, u"S3cret"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
    }

    void aTileNamesItsCameraAndTheCause()
    {
        MockCamera camera;
        WindowFixture f;
        openAndAllow(f, scenarioOf({camera.url(u"rtsp://"_s), u"missing.mp4"_s}, "stall_ms = 0"));
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows a"_s, patience);
        QTRY_COMPARE(f.tile(2), u"Window 2 is empty: b: refused: no such file"_s);

        camera.isQuiet = true;
        QTRY_VERIFY_WITH_TIMEOUT(f.tile(1).startsWith(u"Window 1 shows a: stale"), patience);
        camera.close();
        qDeleteAll(camera.findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly));
        QTRY_VERIFY_WITH_TIMEOUT(f.tile(1).startsWith(u"Window 1 is empty: a: connection refused"),
                                 patience);
    }

    void aMinimisedWallAsksForNoFrames()
    {
        const MockCamera camera;
        WindowFixture f;
        openAndAllow(f, scenarioOf({camera.url(u"rtsp://"_s)}));
        const StreamControl *streams = f.run().streams();
        QTRY_VERIFY_WITH_TIMEOUT(!streams->frame(1).isNull(), patience);
        f.window->showMinimized();
        QTRY_VERIFY(streams->frame(1).isNull());
        f.window->showNormal();
        QTRY_VERIFY_WITH_TIMEOUT(!streams->frame(1).isNull(), patience);
    }
};

CUEWATCH_TEST(CamerasTest)

#include "camerastest.moc"
