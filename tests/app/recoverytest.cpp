#include "monitor/bannerwidget.h"
#include "windowfixture.h"

#include <QDir>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

// Unsaved work by hand outlasts a program that ends without asking.
class RecoveryTest : public QObject
{
    Q_OBJECT

    static QStringList copiesIn(const QString &folder)
    {
        return QDir(folder).entryList({u"*.toml"_s});
    }

    static QString folderOf(const WindowFixture &f) { return f.path(u"unsaved"_s); }

    /// Gives \a next the copy of \a last without its lock, as if the program of \a last had died.
    static void abandon(const WindowFixture &last, WindowFixture &next)
    {
        QTRY_COMPARE(copiesIn(folderOf(last)).size(), 1);
        const QString name = u'/' + copiesIn(folderOf(last)).constFirst();
        QVERIFY(QDir().mkpath(folderOf(next))
                && QFile::copy(folderOf(last) + name, folderOf(next) + name));
        next.reopenWindow();
    }

    static BannerWidget *banner(const WindowFixture &f)
    {
        return f.find<BannerWidget>("recoveryBanner");
    }

    static void choose(const WindowFixture &f, int button)
    {
        QVERIFY(banner(f)->isVisible());
        banner(f)->actions().at(button)->trigger();
        f.settle();
    }

private Q_SLOTS:
    void workIsRestoredUpToWhereItWasLeftAndStaysUnsaved()
    {
        WindowFixture last;
        last.press("Ctrl+N");
        last.press("Ctrl+1");
        last.doubleClickCamera(u"door"_s);
        last.press("F10");
        last.workspace.autosave().flush();

        WindowFixture f;
        QVERIFY(!banner(f)->isVisible());
        abandon(last, f);
        choose(f, 0);
        QTRY_COMPARE(f.table(), u"play door|Running|2/6"_s);
        QVERIFY(f.clock().isStopped() && f.window->isWindowModified() && !banner(f)->isVisible());
        QCOMPARE(f.now(), 1s);
        QVERIFY(!f.run().judge().hasExpectations());

        f.press("Ctrl+1");
        f.willAnswer(QMessageBox::Discard);
        f.press("F5");
        QVERIFY(f.window->isWindowModified());
        f.workspace.autosave().flush();
        const QStringList copies = copiesIn(folderOf(f));
        QCOMPARE(copies.size(), 1);
        const auto copy = readScenario(folderOf(f) + u'/' + copies.constFirst()).scenario;
        QVERIFY(copy && std::ranges::any_of(copy->steps, &Step::makesTask));
    }

    void aFailingTestIsRestoredAsItWasWritten_data()
    {
        QTest::addColumn<bool>("isEdited");
        QTest::newRow("commanded") << false;
        QTest::newRow("edited") << true;
    }
    void aFailingTestIsRestoredAsItWasWritten()
    {
        QFETCH(bool, isEdited);
        WindowFixture last;
        last.open(last.write(u"red.toml"_s,
                             "step = [{ do = 'play', camera = 'yard', answers = "
                             "['refuse'], expect.state = 'succeeded' }, { do = 'work' }]"));
        last.clickRow("stepList", 1);
        if (isEdited)
            last.trigger("deleteStepAction");
        else
            last.doubleClickCamera(u"door"_s);
        last.press("F9");
        QTRY_VERIFY(last.run().judge().isConcluded());
        last.workspace.autosave().flush();

        WindowFixture f;
        abandon(last, f);
        choose(f, 0);
        QTRY_VERIFY(f.run().judge().isConcluded());
        QVERIFY(f.run().judge().verdict() == Verdict::Failed);
        QCOMPARE(f.rowsOf("stepList"), last.rowsOf("stepList"));
        QCOMPARE(f.run().setup().isEdited, isEdited);
        QCOMPARE(f.window->windowTitle(), u"red.toml[*]"_s);
    }

    void anOfferStaysUntilItIsDiscarded()
    {
        WindowFixture last;
        last.doubleClickCamera(u"door"_s);
        WindowFixture f;
        abandon(last, f);
        f.press("Ctrl+N");
        f.reopenWindow();
        choose(f, 1);
        QVERIFY(!banner(f)->isVisible());
        QCOMPARE(copiesIn(folderOf(f)), QStringList());
    }

    void theCopyGoesWithTheWorkOnceItIsSavedOrDiscarded()
    {
        WindowFixture f;
        const QList<std::function<void()>> ends{[&] {
                                                    f.willChooseFile(f.path(u"a.toml"_s));
                                                    f.press("Ctrl+S");
                                                },
                                                [&] {
                                                    f.willAnswer(QMessageBox::Discard);
                                                    f.press("Ctrl+N");
                                                },
                                                [&] {
                                                    f.willAnswer(QMessageBox::Discard);
                                                    f.window->close();
                                                }};
        for (const auto &end : ends) {
            f.doubleClickCamera(u"door"_s);
            QTRY_COMPARE(copiesIn(folderOf(f)).size(), 1);
            end();
            f.workspace.autosave().flush();
            QCOMPARE(QDir(folderOf(f)).entryList(QDir::Files | QDir::Hidden), QStringList());
        }
    }

    void anotherWindowIsOfferedOnlyWhatNobodyHas()
    {
        const QTemporaryDir folder;
        auto first = std::make_unique<Workspace>(folder.path());
        first->start(RunSetup::of(std::make_shared<Scenario>(), {}));
        first->runAs<ScenarioRun>()->setCamera(u"roof"_s, {});
        QTRY_COMPARE(copiesIn(folder.path()).size(), 1);
        Autosave second(folder.path());
        QCOMPARE(second.claimAbandoned(), QString());

        // What was done in the last moment is kept too.
        first->runAs<ScenarioRun>()->setCamera(u"cellar"_s, {});
        first.reset();
        const auto copy = readScenario(second.claimAbandoned()).scenario;
        QVERIFY(copy && copy->settings.cameras.size() == 2);
        QCOMPARE(Autosave(folder.path()).claimAbandoned(), QString());
    }

    void theCopyHoldsNoPassword()
    {
        WindowFixture f;
        f.run().setCamera(u"a"_s, {u"rtsp://me:hunter2@127.0.0.1:9/a"_s});
        f.run().setCamera(u"b"_s, {.url = u"rtsp://me@127.0.0.1:9/b"_s, .password = u"hunter2"_s});
        f.run().setCamera(u"c"_s, {u"http://127.0.0.1:9/c?user=me&password=hunter2"_s});
        f.workspace.autosave().flush();
        QFile copy(folderOf(f) + u'/' + copiesIn(folderOf(f)).value(0));
        QVERIFY(copy.open(QIODevice::ReadOnly));
        const QByteArray text = copy.readAll();
        QVERIFY2(text.count("127.0.0.1") == 3 && !text.contains("hunter2"), text.constData());
    }

    void aCopyThatCannotBeWrittenIsSaid()
    {
        WindowFixture f;
        f.write(u"unsaved"_s, "a file where the folder should be");
        f.doubleClickCamera(u"door"_s);
        QTRY_VERIFY(banner(f)->text().contains(u"no copy"));
    }

#ifdef Q_OS_LINUX
    void aSignalEndsTheProgramInGoodOrder_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGHUP") << SIGHUP;
    }
    // The program locks the copy that it offers, which shows that it has started.
    void aSignalEndsTheProgramInGoodOrder()
    {
        QFETCH(int, number);
        const QTemporaryDir home;
        const QDir folder(home.filePath(u"cuewatch/cuewatch/unsaved"_s));
        QVERIFY(folder.mkpath(u"."_s));
        QCOMPARE(saveScenario({}, folder.filePath(u"left.toml"_s)), QString());
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_s, home.path());
        environment.insert(u"XDG_CONFIG_HOME"_s, home.path());
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        program.start(QCoreApplication::applicationDirPath() + "/cuewatch"_L1, {u"empty-wall"_s});
        QTRY_VERIFY_WITH_TIMEOUT(folder.exists(u"left.toml.owner"_s), 60'000);

        QCOMPARE(kill(pid_t(program.processId()), number), 0);
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 128 + number);
        QCOMPARE(folder.entryList(QDir::Files), QStringList(u"left.toml"_s));
    }
#endif
};

CUEWATCH_TEST(RecoveryTest)
#include "recoverytest.moc"
