#include "wallwidget.h"
#include "windowfixture.h"

#include <cuewatch/runner.h>
#include <cuewatch/scenariofile.h>

#include <QLineEdit>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSaveFile>
#include <QSettings>
#include <QSlider>

// Opening, reloading, saving and recording.
class DocumentsTest : public QObject
{
    Q_OBJECT

    /// Keeps background work from starting, and clicks Cancel as soon as a progress dialog is up.
    struct ProgressCanceller : QObject
    {
        ProgressCanceller() { qApp->installEventFilter(this); }
        BlockedPool pool;

        bool eventFilter(QObject *watched, QEvent *event) override
        {
            if (event->type() == QEvent::Show && qobject_cast<QProgressDialog *>(watched))
                QMetaObject::invokeMethod(watched->findChild<QPushButton *>(), &QPushButton::click,
                                          Qt::QueuedConnection);
            return false;
        }
    };

    // As many editors do, it puts a new file in the old one's place.
    static void replace(const QString &path, const QByteArray &text)
    {
        const QDateTime later = QFileInfo(path).lastModified().addSecs(2);
        QSaveFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0 && file.flush()
                && file.setFileTime(later, QFile::FileModificationTime) && file.commit());
    }

private Q_SLOTS:
    void aBadFileIsABannerAndTheRunIsKept()
    {
        WindowFixture f(u"ghost-video"_s);
        const QString before = f.table();
        f.open(f.write(u"bad.toml"_s, "\n[queue]\n'<b>' = 1"));
        QVERIFY2(f.problem().contains(u"bad.toml:3:1: unknown key \"<b>\""),
                 qUtf8Printable(f.problem()));
        QCOMPARE(f.table(), before);
    }

    void aLargeDroppedFileOpensInTheBackground()
    {
        WindowFixture f;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            f.write(u"big.toml"_s, QByteArray(300'000, '\n') + "[[step]]\ndo = 'work'"))});
        f.drop(&data, f.window.get(), {5, 5});
        QTRY_COMPARE(f.table(), u"work|Running|1/6"_s);
    }

    void anEditedScenarioReloadsUnlessWorkWouldBeLost()
    {
        WindowFixture f;
        const QString file = f.write(u"a.toml"_s, "[[step]]\ndo = 'work'");
        f.open(file);
        replace(file, "[[step]]\ndo = 'wor");
        QTRY_VERIFY(f.problem().contains(u"a.toml:2:"));
        replace(file, "[[step]]\ndo = 'work'\nretries = 1");
        QTRY_COMPARE(f.table(), u"work|Running|1/2"_s);
        QCOMPARE(f.problem(), QString());

        f.doubleClickCamera(u"door"_s);
        replace(file, "# empty");
        QTRY_VERIFY(f.problem().contains(u"has changed"));
        QVERIFY(f.table().contains(u"door"));
    }

    void aReloadKeepsTheChosenSeed()
    {
        WindowFixture f;
        const QString file = f.write(u"a.toml"_s, "seed = 5");
        f.open(file);
        f.type(f.find("seedEdit"), u"77"_s);
        replace(file, "seed = 5\n[[step]]\ndo = 'work'");
        QTRY_COMPARE(f.table(), u"work|Running|1/6"_s);
        QCOMPARE(f.run().setup().seed, 77);
    }

    void aWrittenTestIsOnlyReplacedOnPurposeAndIsThenWhatRestarts()
    {
        WindowFixture f;
        const QString file = f.write(u"a.toml"_s, "expect.failed = 1");
        f.open(file);
        f.doubleClickCamera(u"door"_s);
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
            f.willChooseFile(file);
            f.willAnswer(answer);
            f.press("Ctrl+S");
            QCOMPARE(f.window->isWindowModified(), answer == QMessageBox::Cancel);
        }
        f.press("F5");
        QCOMPARE(f.table(), u"play door|Running|1/6"_s);
    }

#ifdef CUEWATCH_HAS_STANDIN
    void theStandInsFaultsAreSavedForServe()
    {
        WindowFixture f;
        f.trigger("standInAction");
        f.trigger("seedAction");
        f.type(f.find("seedEdit"), u"77"_s);
        f.showTab(1);
        f.type(f.find("fail"), u"0.25"_s);
        f.willAnswer(QMessageBox::Save);
        f.willChooseFile(f.path(u"faults.toml"_s));
        QVERIFY(f.window->close());
        const auto saved = readScenario(f.path(u"faults.toml"_s)).scenario;
        QVERIFY(saved && saved->settings.control.play.fail == 0.25 && saved->seed == 77);
    }
#endif

    void closingWithUnsavedWorkAsksFirst()
    {
        WindowFixture f;
        f.doubleClickCamera(u"door"_s);
        f.willAnswer(QMessageBox::Cancel);
        QVERIFY(!f.window->close());

        f.willAnswer(QMessageBox::Save);
        f.willChooseFile(f.path(u"kept"_s));
        QVERIFY(f.window->close());
        QVERIFY(f.dialogsAreDone() && QFile::exists(f.path(u"kept.toml"_s)));
    }

    void aLongTestByHandIsSavedInTheBackgroundAndCanBeCancelled()
    {
        WindowFixture f;
        f.open(
            f.write(u"many.toml"_s, "queue.paused = true\n[[step]]\ndo = 'work'\nrepeat = 2500"));
        QTRY_COMPARE(f.run().record().size(), 2500);
        f.settle();
        f.trigger("selectAllAction");
        f.trigger("cancelAction");
        QTRY_VERIFY(f.run().session().queue().isIdle());

        const QString saved = f.write(u"saved.toml"_s, "untouched");
        f.willAnswer(QMessageBox::Save);
        f.willChooseFile(saved);
        {
            const ProgressCanceller canceller;
            QVERIFY(!f.window->close());
        }
        QCOMPARE(QFileInfo(saved).size(), 9);
        QCOMPARE(f.run().unsaved(), ScenarioRun::Unsaved::Steps);

        f.willAnswer(QMessageBox::Save);
        f.willChooseFile(saved);
        QVERIFY(f.window->close());
        const auto scenario = readScenario(saved).scenario;
        QVERIFY(scenario && scenario->steps.size() == 2501 && scenario->expect.cancelled == 2500);
        QCOMPARE(runScenario(scenario).problems, QStringList());
    }

    void aRecordingReopensWithASlider()
    {
        WindowFixture f(u"ghost-video"_s);
        f.press("F10");
        f.willChooseFile(f.path(u"run.jsonl"_s));
        f.trigger("recordAction");
        f.press("F9");
        QTRY_VERIFY(f.clock().isStopped());
        const QString live = f.table();
        f.willChooseFile(f.path(u"saved.jsonl"_s));
        f.press("Ctrl+Shift+S");
        QTRY_VERIFY(f.problem().startsWith(u"Saved"));
        f.willChooseFile(f.path(u"run.jsonl"_s));
        f.press("Ctrl+Shift+S");
        QVERIFY(f.problem().contains(u"being recorded"));
        f.trigger("recordAction");
        QTRY_VERIFY(!f.find<QAction>("recordAction")->isChecked());
        QVERIFY(!f.find("recordingLabel")->isVisible());

        for (const QString &name : {u"saved.jsonl"_s, u"run.jsonl"_s}) {
            f.open(f.path(name));
            QCOMPARE(f.table(), live);
            QVERIFY(!f.find<QAction>("playAction")->isEnabled());
            auto *slider = f.find<QSlider>("slider");
            slider->setValue(4100);
            QTRY_COMPARE(f.tile(1), u"Window 1 shows door: should be empty"_s);
            QTest::keyClick(slider, Qt::Key_Home);
            QTRY_COMPARE(f.table(), u"play door|Running|1/6"_s);
        }

        QFile::resize(f.path(u"run.jsonl"_s), QFileInfo(f.path(u"run.jsonl"_s)).size() - 30);
        f.open(f.path(u"run.jsonl"_s));
        QVERIFY(!f.problem().isEmpty() && f.table().startsWith(u"play door|Succeeded"));
    }

    void setUpIsSavedAsSettingsAndWithItsCameras()
    {
        WindowFixture f;
        f.press("F9");
        f.clock().setSpeed(100);
        f.press("F8");
        QTRY_VERIFY(f.clock().now() > 5s);
        f.click("addButton");
        f.type(f.find("nameEdit"), u"roof"_s);
        f.showTab(2);
        f.type(f.find("retries"), u"2"_s);
        f.press("F8");
        f.doubleClickCamera(u"door"_s);
        f.willChooseFile(f.path(u"a.toml"_s));
        f.press("Ctrl+S");

        f.trigger("reloadAction");
        QVERIFY(f.run().cameraNames().contains(u"roof"_s));
        QVERIFY(f.run().setup().settings.queue.policy.retry.retries == 2);
        QVERIFY(f.run().setup().scenario->steps.front().makesTask());
        QVERIFY(f.run().setup().scenario->steps.front().at < 1s);
    }

    void anAddedCameraIsStillUnsavedAfterARestart()
    {
        WindowFixture f;
        f.click("addButton");
        f.type(f.find("nameEdit"), u"roof"_s);
        f.press("F5");
        QVERIFY(f.run().cameraNames().contains(u"roof"_s) && f.window->isWindowModified());
    }

    void aRecordingIsRememberedThroughAChangeOfLanguage()
    {
        WindowFixture f(u"ghost-video"_s);
        const QString file = f.path(u"run.jsonl"_s);
        f.willChooseFile(file);
        f.trigger("recordAction");
        f.reopenWindow();
        QVERIFY(f.find<QAction>("recordAction")->isChecked());
        QVERIFY(f.find("recordingLabel")->isVisible());
        f.willChooseFile(file);
        f.press("Ctrl+Shift+S");
        QVERIFY(f.problem().contains(u"being recorded"));
        f.press("F5");
        QVERIFY(f.problem().contains(u"The recording ended"));
        QCOMPARE(loadRecording(file).record.size(), 1);
    }

    void aFileOfItsOwnIsKnownThroughAChangeOfLanguage()
    {
        WindowFixture f;
        for (const QString &camera : {u"door"_s, u"till"_s}) {
            f.doubleClickCamera(camera);
            f.willChooseFile(f.path(u"a.toml"_s));
            f.press("Ctrl+S");
            QVERIFY(!f.window->isWindowModified());
            f.reopenWindow();
        }
    }

    void noSaveReplacesAVideoOrAnotherWritersFile_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char *action : {"recordAction", "saveRunAction", "saveScenarioAction"})
            QTest::newRow(action) << QByteArray(action);
    }
    void noSaveReplacesAVideoOrAnotherWritersFile()
    {
        QFETCH(QByteArray, action);
        WindowFixture f(u"ghost-video"_s);
        Recorder other;
        QVERIFY(other.start(f.path(u"other.jsonl"_s), {u"other"_s}));
        const QString video = f.write(u"door.mp4"_s, "frames");
        for (const QString &file : {video, other.path()}) {
            f.willChooseFile(file);
            f.trigger(action.constData());
            QTRY_VERIFY(f.problem().contains(QFileInfo(file).fileName())
                        && !f.problem().startsWith(u"Sav"));
            QVERIFY(!f.find<QAction>("recordAction")->isChecked());
        }
        QCOMPARE(QFileInfo(video).size(), 6);
        QVERIFY(other.finish());
        QCOMPARE(loadRecording(f.path(u"other.jsonl"_s)).header.title, u"other"_s);
    }

    void aSaveAfterEvictionSaysWhatIsMissing()
    {
        WindowFixture f;
        f.workspace.setHistoryCapacity(10);
        f.open(f.write(u"a.toml"_s, "[[step]]\ndo = 'work'\nrepeat = 47"));
        f.press("F9");
        QTRY_VERIFY(f.clock().isStopped());
        f.willChooseFile(f.path(u"recorded.jsonl"_s));
        f.trigger("recordAction");
        QVERIFY2(f.problem().contains(u" 37 "), qUtf8Printable(f.problem()));
        f.willChooseFile(f.path(u"saved.jsonl"_s));
        f.press("Ctrl+Shift+S");
        QTRY_VERIFY(f.problem().startsWith(u"Saved") && f.problem().contains(u" 37 "));
        f.trigger("recordAction");
        f.open(f.path(u"saved.jsonl"_s));
        QVERIFY2(f.problem().contains(u" 37 "), qUtf8Printable(f.problem()));
    }

    void theWindowStaysOpenToSayThatAFileWasNotWritten()
    {
        WindowFixture f(u"ghost-video"_s);
        {
            const BlockedPool pool;
            f.willChooseFile(f.write(u"door.mp4"_s, "frames"));
            f.press("Ctrl+Shift+S");
            QVERIFY(!f.window->close());
            QTRY_VERIFY(f.problem().contains(u"door.mp4") && !f.problem().startsWith(u"Sav"));
        }
        QVERIFY(f.window->close());
    }

    void aRecordingThatLoadsWaitsForTheQuestionAboutUnsavedWork()
    {
        WindowFixture f;
        const QString recording = f.path(u"run.jsonl"_s);
        QCOMPARE(saveRecording(recording, {}, {QString(300'000, u'x')}), QString());
        f.doubleClickCamera(u"door"_s);
        auto pool = std::make_unique<BlockedPool>();
        f.open(recording);
        f.willReply([&](QWidget *question) {
            pool.reset();
            QTest::qWait(50);
            QCOMPARE(QApplication::activeModalWidget(), question);
            static_cast<QMessageBox *>(question)->button(QMessageBox::Save)->click();
        });
        f.willChooseFile(f.path(u"kept.toml"_s));
        QVERIFY(f.window->close());
        QCOMPARE(runScenario(readScenario(f.path(u"kept.toml"_s)).scenario).problems,
                 QStringList());
        QVERIFY(f.table().startsWith(u"play door"));
    }

#ifdef CUEWATCH_HAS_STREAMS
    void aRealCameraIsAddedAndItsPasswordSavedNowhere()
    {
        WindowFixture f(u"camera-wall"_s);
        f.click("addButton");
        QTest::keyClicks(f.find("nameEdit"), u"gate"_s);
        QTest::keyClicks(f.find("hostEdit"), u"127.0.0.1"_s);
        QCOMPARE(f.find<QLineEdit>("urlEdit")->text(),
                 u"rtsp://admin@127.0.0.1:554/Streaming/Channels/101"_s);
        f.type(f.find("urlEdit"), u"rtsp://me:hunter2@127.0.0.1:9/a"_s);
        QCOMPARE(f.run().cameraNames(), QStringList(u"gate"_s));
        QCOMPARE(f.run().setup().camera(u"gate"_s).password, u"hunter2"_s);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

        f.click("addButton");
        QTest::keyClicks(f.find("nameEdit"), u"clip"_s);
        f.type(f.find("urlEdit"), u":/cuewatch/clips/door.mp4"_s);
        f.doubleClickCamera(u"clip"_s);
        QTRY_COMPARE_WITH_TIMEOUT(f.tile(1), u"Window 1 shows clip"_s, 30'000);
        const auto *wall = f.find<WallWidget>("wall");
        QCOMPARE(wall->statisticsOf(1), QString());
        f.trigger("statisticsAction");
        QVERIFY(wall->statisticsOf(1).contains(u"640×360")
                && !wall->statisticsOf(1).contains(u" 0 fps"));
        QCOMPARE(wall->statisticsOf(2), QString());

        f.willChooseFile(f.path(u"site.toml"_s));
        f.press("Ctrl+S");
        f.trigger("reloadAction");
        QCOMPARE(f.run().setup().camera(u"gate"_s).password, u"hunter2"_s);
        QVERIFY(f.window->close());
        QSettings().sync();
        for (const QString &name : {f.path(u"site.toml"_s), QSettings().fileName()}) {
            QFile file(name);
            QVERIFY(file.open(QIODevice::ReadOnly) && !file.readAll().contains("hunter2"));
        }
    }
#endif
};

CUEWATCH_TEST(DocumentsTest)
#include "documentstest.moc"
